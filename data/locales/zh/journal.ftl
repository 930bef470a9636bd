journal-night = 日记 · 第 { $night }/{ $last } 夜
journal-players = 日记 · 按玩家
journal-by-night = 按夜晚
journal-by-player = 按玩家
journal-one-house = 只看一个人……
journal-everyone = 所有人
journal-blank = 还没什么可记的。
journal-private = 只有你知道
journal-public = 全村都知道
journal-asides = 密语和猜测
journal-silent = 📣 没有回答：{ $seats }
journal-late = （补答）

## By player

journal-key = *数字是第几夜。✔ 你能证实 · ✘ 你知道是假的 · ⚡ 点名时说法对不上 · 🪦 这家的屋主当夜死亡*
journal-lead-false = ✘ **被你识破说了谎**：{ $seats }
journal-lead-known = 🪦 **当夜去过死者家**：{ $seats }
journal-lead-said = 🗣️ **据说去过死者家**：{ $seats }
journal-lead-clashed = ⚡ **点名时说法对不上**：{ $seats }
journal-dead = 已出局
journal-you = 你自己
journal-gone = { $exiled ->
        [yes] ☠ 第 { $night } 天被放逐
       *[no] ☠ 第 { $night } 夜死亡
    }
journal-said-nothing = 📣 点名时没有回答。
journal-votes = 🗳️ 投给：{ $votes }
journal-note = { $source ->
        [own_eyes] 👁️ 你能确定
        [footprints] 👣 脚印
        [witness] 🗣️ 据 { $seat } 说
       *[own_words] 📣 自称
    }：{ $facts }
journal-fact = { $seat ->
        [none] {""}
       *[other] { $seat }{" "}
    }{ $matter ->
        [home] 在家
        [out] 出过门
        [disturbed] 家里有人来过
        [saw_nobody] 没看见有人来
        [armed] 手里有{ $trace }
        [struck] 家里有{ $trace }的痕迹
        [track] 从这家通往 { $house } 家，可能是本人的，也可能是小丑的
       *[went] 去了 { $house } 家
    }
