## Each verb: its control, its hint, and the sentence for a complete move

form-home = { $item ->
        [none] 待在家里
       *[other] 用{ $item }守家
    }
form-home-hint = 不用防具，能看见谁去了隔壁
order-home = { $item ->
        [none] 你待在家里，不用防具。
       *[other] 你待在家里，用{ $item }防身。
    }

form-visit = 串门……
form-visit-hint = 去别人家过夜，没有防具保护
order-visit = 你去 { $house } 家串门。

form-attack = 用{ $item }攻击……
order-attack = 你用{ $item }{ $house ->
        [none] 随机攻击一家
       *[other] 攻击 { $house } 家
    }{ $second ->
        [none] {""}
       *[other] ，再去 { $second } 家
    }{ $pierce ->
        [yes] ，无视一切防具
       *[no] {""}
    }。

form-investigate = 🔎 查探……
form-investigate-hint = 亲自上门，天亮时得到线索
order-investigate = 你去 { $house } 家查探：{ $detail }。

form-implant = 🎭 植入记忆……
form-implant-hint = 消耗一件道具，逼人说出你指定的话
order-implant = 你消耗{ $item }，去 { $house } 家植入记忆：“{ $statement }”

form-puppet = 🤡 操纵傀儡……
form-puppet-hint = 你留在家里，让别人替你动手
order-puppet = 你留在家里，操纵 { $target } 攻击 { $house } 家。

form-burn = 🔥 放火……
form-burn-hint = 无视防具，烧死屋里所有人
order-burn = 你去 { $house } 家放火。

form-warrant = 通缉令
form-warrant-hint = 通缉一个人。明天只要有人投他，我就再给他加一票。
order-warrant = 通缉 { $target }。

form-vision = 通灵
form-vision-hint = 消耗一件道具，得知今晚是否有人要袭击某人的家。答案在大家动身之前揭晓，你还来得及改主意。
order-vision = 消耗{ $item }，为 { $target } 通灵。

form-fallback = 若有危险……
form-fallback-hint = 如果通灵的答案是“有危险”，就改用这个行动。
order-fallback = 若有危险：{ $order }

form-hire = 雇佣保护者
form-hire-hint = 花一枚金币，请人来你家过夜；他原本要用来守家的防具也会带来。要是请到黑方，你必死无疑。
order-hire = 雇 { $target } 当保护者。

form-command = 命令
form-command-hint = 让一名队友攻击你指定的房子。
order-command = 命令 { $target } { $burn ->
        [yes] 火烧
       *[no] 攻击
    } { $house } 家。

form-boost = 叠加伤害
form-boost-hint = 消耗一件道具，凶手今晚的伤害就加 1，足以击穿盾牌。每种道具限一件。
order-boost = 消耗{ $item }，为凶手叠加伤害。

form-revive = 复活
form-revive-hint = 选一名死者。只要轮到你时你还活着，他天亮就回来。
order-revive = 复活 { $target }。

form-examine = 查探
form-examine-hint = 每天一次，查一间房子的情况。
order-examine = 查探 { $house } 家：{ $detail }。

form-claim = 声明身份
form-claim-hint = 声明会显示在你的名字旁。⚠️ 如果是真的，黑方今晚就会知道。
order-claim = 你自称{ $role }。

form-state = 发言
form-state-hint = 选一句话，我替你说：电脑听得懂，双语局还会自动翻译。真假随你，每天三次。⚠️ 如实说出自己的身份，或自己有剑、有手枪，就会暴露。
order-state = “{ $statement }”

form-recite = 我已经说出口了
order-recite = 你已经说出口了。

form-offer = 交易
form-offer-hint = 每天一次，私下把一件道具给邻居，对方可能回赠。
order-offer = 你提议把{ $item }给 { $target }。

form-withdraw = 撤回交易
order-withdraw = 你撤回交易。

form-accept = 接受交易
form-accept-hint = 收下道具，可以回赠一件。
order-accept = 你收下 { $target } 的道具{ $item ->
        [none] {""}
       *[other] ，回赠{ $item }
    }。

form-decline = 拒绝交易
form-decline-hint = 回绝对方。
order-decline = 你拒绝 { $target } 的交易。

form-peek = 看牌堆（1 点）
form-peek-hint = 查看牌堆最上面的一张道具。
order-peek = 你将花掉 1 个信用点。

form-skip_vote = 跳过投票（5 点）
form-skip_vote-hint = 今天不再投票，没人知道是谁出的点数。
order-skip_vote = 你将花掉 5 个信用点。

order-vote = 你投给了 { $target }。

form-abstain = 弃权
order-abstain = 你弃权了。

form-count = 偷看票数
form-count-hint = 每轮投票一次，查看某人目前的票数。
order-count = 查看 { $target } 的票数。

order-guess = 👻 你猜 { $target } 是黑方。

form-last_words = 遗言
form-last_words-hint = 最后再说一句，真假随你。也可以在频道里发一次言。
order-last_words = “{ $statement }”

form-pass_on = 往生
form-pass_on-hint = 开上帝视角：看到所有身份和每晚的经过，还能和其他亡魂密语。全村都会知道，且不能反悔：不能再被复活，不能猜黑方，也没有遗言。
order-pass_on = 你就此往生，不再在频道里发言。

## Questions

form-ask-defence = 用哪件防具？
form-ask-weapon = 用哪件武器？
form-ask-payment = 消耗哪件道具？
form-ask-gift = 给出哪件道具？
form-ask-target = { $verb ->
        [guess] 你猜谁是黑方？
        [accept] 和谁交易？
        [decline] 拒绝谁？
        [hire] 雇谁？
        [command] 命令谁？
        [puppet] 让谁当傀儡？
        [offer] 给哪位邻居？
       *[other] 选谁？
    }
form-ask-house = { $verb ->
        [puppet] 让他攻击谁家？
        [command] 让他攻击谁家？
       *[other] 谁家？
    }
form-ask-second = 再去第二家？
form-ask-pierce = 要无视防具吗？
form-ask-burn = 攻击还是放火？
form-ask-detail = 想查什么？
form-ask-second_detail = 还想查什么？
form-ask-role = 哪个角色？
form-ask-own_role = 哪个角色？
form-ask-then = 到时改做什么？
form-ask-saying = 说哪句话？
form-ask-about = 说的是谁？
form-ask-where = 哪间房子？
form-ask-trace = 哪种凶器？
form-ask-grounds = 理由是？
form-ask-alibi = 你昨晚在哪？
form-ask-seen = 你看到了谁？
form-ask-seen_at = 去了谁家？
form-ask-also_seen = 还看到了谁？
form-ask-also_seen_at = 去了谁家？

## Answers

form-order = 今晚做什么？
form-ballot = 放逐谁？
form-card = { $ask ->
        [payment] 消耗：{ $name }
        [gift] 给出：{ $name }
       *[other] { $name }
    }
form-nothing = { $ask ->
        [alibi] 我在家
        [seen] 不提隔壁的事
        [also_seen] 不再补充
        [second] 不去第二家
        [second_detail] 不查第二项
        [gift] 不回赠
       *[defence] 不用防具
    }
form-then = { $verb ->
        [home] 待在家里
        [visit] 串门
       *[attack] 攻击
    }
form-pierce-choice = { $on ->
        [yes] 无视一切防具（每局一次）
       *[no] 普通攻击
    }
form-burn-choice = { $on ->
        [yes] 能放火就放火
       *[no] 用武器攻击
    }
form-nobody-came = 我一直看着，隔壁没来人
form-turn = { $earlier ->
        [yes] 比你先行动
       *[no] 比你后行动
    }
form-exposed = 🎯 身份已暴露
form-teammate = 你的队友，{ $role }
form-outing = 屋主是否出过门
form-items = 屋主的道具
form-traces = 凶器的痕迹
form-visitors = 有几个人来过
form-saying-suspect = 我怀疑……
form-saying-trust = 我相信……
form-saying-saw = 我看到某人去了某家
form-saying-was_out = 某人昨晚出过门
form-saying-was_in = 某人昨晚在家
form-saying-armed = 某人手里有武器
form-saying-trace = 某家有凶器的痕迹
form-saying-stayed = 我昨晚在家
form-saying-went = 我昨晚去了某家
form-saying-disturbed = 昨晚有人来过我家
form-saying-i_am = 我是……
form-saying-free = 情报贩子自编的话
form-grounds-hunch = 只是直觉
form-grounds-footprints = 脚印可疑
form-grounds-outing = 夜里出过门
form-grounds-weapon = 凶器对得上
form-grounds-lied = 说了谎
form-grounds-ballot = 票型可疑
form-grounds-claim = 跳的身份可疑

## What a player is told

told-dealt = 你是{ $role }，起手道具：{ $items }。
told-exposure = 🎯 { $seat } 身份已暴露，确实是{ $role }。
told-ordered = 📝 { $move }
told-paid = 你消耗了{ $item }。
told-foresaw = 🔮 { $omen ->
        [yes] 有危险：有人要袭击 { $target } 今夜所在的房子。
        [no] 没有人要袭击 { $target } 今夜所在的房子；但出了门就不好说了。
       *[clouded] { $target } 带着十字架，你什么也看不清。
    }
told-replaced = 你身不由己，原定的行动被人改掉了。
told-stayed-home = 你留在了家里。
told-stood-guard = 你在 { $house } 家当了一夜保护者。
told-strayed = 🌫️ 雾太大，你走过了头，没找到 { $house } 家。
told-turned-back = 你在雾里绕回了自己家，这一趟没走成。
told-entered = 你进了 { $house } 家，屋主{ $householder_in ->
        [yes] 在家
       *[no] 不在
    }。
told-locked-out = 🔒 { $house } 家上了锁，你只好回家。
told-trapped = 🪞 { $house } 家的镜子困住了你，接下来 { $nights } 晚无法行动。
# A bolt may be shot from home, with no line before it to say where it went.
told-struck = { $kind ->
        [crossbow] 你瞄准了 { $house } 家。
       *[other] {""}
    }{ $outcome ->
        [nobody] 你的{ $item }扑了个空。
        [absorbed] 你的{ $item }被防具挡下了。
        [parried] 你的子弹被一剑劈成两半。
        [wounded] 弩箭射伤了屋里的人。
       *[killed] 你用{ $item }杀了一个人。
    }
told-burned = 🔥 你烧了 { $house } 家，然后回了家。
told-implanted = { $heard ->
        [yes] 🎭 植入成功：屋里那个人得替你说出这句谎言。
       *[no] 🎭 屋里没人，记忆没能植入。
    }
told-defended = { $kind ->
        [dog] 🐕 你的看门犬叫了：有人来过。
        [lock] 🔒 你的铁锁把人挡在了门外。
       *[mirror] 🪞 你的镜子困住了来人。
    }
told-absorbed = 你的{ $item }挡下了一次伤害。
told-survived = { $outcome ->
        [parried] ⚔️ 有人朝你开枪，你一剑劈开了子弹。这招只能用一次。
        [wounded] 🩸 你中了一支弩箭。
       *[absorbed] 有人对你下手，好在你毫发无伤。
    }
told-died = 🪦 你在{ $house ->
        [none] 镜中
       *[other] { $at_home ->
            [yes] 自己家里
           *[no] {" "}{ $house } 家
        }
    }{ $cause ->
        [burn] 被火烧死。
        [none] 伤重而死。
        [hire] 被自己雇来的保护者杀死。
        [attack] 死于{ $item }。
       *[other] 遇害。
    }{ $fate ->
        [forestalled] 你的行动还没来得及执行。
        [replaced] 你原定的行动被人改掉了，没有执行。
        [trapped] 你当晚被困，没有行动。
       *[carried_out] 你的行动已经执行。
    }
told-saw = 👁️ { $seats ->
        [none] { $house } 家整夜没人上门。
       *[other] 你看见 **{ $seats }** 去了 { $house } 家。
    }
told-blinded = { $fog ->
        [yes] 🌫️ 雾太大，你看不见隔壁的动静。
       *[no] 家里用了铁锁或镜子，你看不见隔壁的动静。
    }
told-worn-out = { $kind ->
        [elixir] { $item }用掉了。
        [pistol] { $item }的子弹打光了，洗回牌堆。
        [dog] { $item }的耐久耗尽了。
       *[other] 你的{ $item }耐久耗尽了。
    }
told-found = 🔎 { $detail ->
        [items] { $items ->
            [none] { $house } 手里没有道具。
           *[other] { $house } 手里有：{ $items }。
        }
        [traces] { $traces ->
            [none] { $house } 家没有凶器的痕迹。
           *[other] { $house } 家留下的痕迹：{ $traces }。
        }
        [visitors] 有 { $visitors } 人到过 { $house } 家门口。
       *[outing] { $outing ->
            [yes] { $house } 夜里出过门。
           *[no] { $house } 夜里没出门。
        }
    }
told-lie-owed = 🎭 你被植入了记忆，要说的话是：“{ $statement }”
told-silenced = 🎭 你没说那句谎话，失去了当天的投票权。
told-returned = ✨ 回魂水把你救了回来。原来的道具没了，但你又能发言和投票了。
told-inherited = 你继承了凶手的道具：{ $items }。
told-drew = 新道具：{ $item }。
told-task-done = 📋 任务完成，获得 1 个信用点。
told-peeked = 👀 牌堆最上面是{ $item }。
told-vote-bought = ⏭️ 你花信用点跳过了投票。
told-traded = 🤝 你和 { $partner } 完成了交易：{ $gave ->
        [none] 没给东西
       *[other] 给出{ $gave }
    }，{ $got ->
        [none] 没有回礼
       *[other] 得到{ $got }
    }。
told-declined = ✋ { $partner } 拒绝了你的交易。
told-glimpsed = 🔍 { $target } 目前有 { $votes } 票。
told-neutral-won = 🏆 你活到了最后三人。无论结局如何，你都赢了。
told-carried-out = 📝 实际的行动：{ $move }
told-task-set = { panel-task }

## A skill's line on its holder's panel

status-hire = 🪙 金币：{ $coins }
status-command = 👉 还能下令 { $commands } 次
status-pierce = 无视防具的一击：{ $pierced ->
        [yes] 已用
       *[no] 可用
    }
status-puppet = ⌛ 第 { $ready } 夜才能再操纵傀儡。
status-burn = ⌛ 第 { $ready } 夜才能再放火。
