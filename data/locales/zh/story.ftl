story-outcome = { $outcome ->
        [red] 红方获胜：黑方一个不剩
        [black] 黑方获胜：村子落入他们手中
        [neutral] 红黑未分胜负，中立获胜
        [draw] 平局
        [idle] 人去村空，游戏结束
       *[other] 游戏提前结束
    }
story-over = 🏁 这一局已经结束了。
story-story = 复盘
story-play-again = 再来一局
story-turn = { $night ->
        [0] 总览
       *[other] 第 { $night } 夜
    }
story-highlights = 精彩瞬间
story-lies = 谎言
story-more-lies = 其余的请看复盘。
story-manner = { $manner ->
        [aloud] （口头说了）
        [shown] （打字说了，村长已核对）
        [stated] （用“发言”说了）
       *[none] （没说出口）
    }
story-best-guesser = 👻 猜得最准的亡魂：{ $seats }
story-wanted = 📜 警察通缉了 { $seats }。
story-still = 这一夜谁也没动。

story-controlled = { $verb ->
        [command] 👉 { $seat } 向 { $target } 下令
        [puppet] 🧵 { $seat } 操纵 { $target }
        [hire] 🪙 { $seat } 雇了 { $target }
       *[other] 👉 { $seat } 改掉了 { $target } 的行动
    }{ $obeyed ->
        [yes] 。
       *[no] ，却没有奏效。
    }
story-walked = { $door ->
        [locked] 🔒 { $seat } 被锁在 { $house } 家门外
        [mirror] 🪞 { $seat } 被 { $house } 家的镜子困住
       *[open] 🚪 { $seat } 去了 { $house } 家
    }{ $start ->
        [none] 。
       *[other] （从 { $start } 家过来）。
    }
story-blow = { $outcome ->
        [nobody] 💨
        [absorbed] 🛡️
        [parried] ⚔️
        [wounded] 🎯
       *[killed] 🩸
    } { $seat } { $at_home ->
        [yes] {""}
       *[no] 在 { $house } 家
    }{ $outcome ->
        [nobody] 扑了个空，{ $item }没派上用场。
        [absorbed] 用{ $item }袭击 { $target }，被挡下了。
        [parried] 朝 { $target } 开枪，子弹被一剑劈开。
        [wounded] 一箭射伤了 { $target }。
       *[killed] 用{ $item }杀死了 { $target }。
    }
story-fire = 🔥 { $seat } 烧了 { $house } 家，{ $victims ->
        [none] 屋里没人。
       *[other] { $victims } 葬身火海。
    }
story-betrayed = 🩸 { $seat } 受雇做保护者，却杀了雇主 { $target }。
story-counted = { $verdict ->
        [pardoned] 🎟️ { $seats } 得票最多，却用信用点留了下来。
       *[exiled] 🗳️ 大家放逐了 { $seats }。
    }
story-bled = 🩸 { $seat } 箭伤发作而死。
story-revived = ✨ { $seat } 复活了 { $target }。
story-lie-planted = 🎭 { $seat } 逼 { $target } 说“{ $statement }”
story-lie-told = 🗣️ { $seat } 把那句谎话说了出来。
story-won = 获胜
story-lost = 落败
story-result = { $result ->
        [side_won] 🏆 **你赢了**：{ $side ->
            [black] 黑方
           *[red] 红方
        }获胜。
        [side_lost] **你输了**：{ $side ->
            [black] 红方
           *[red] 黑方
        }获胜。
        [last_three] 🏆 **你赢了**：你活到了最后三人。
        [gone_too_soon] **你没能获胜**：你没活到最后三人。
        [too_many_left] **你没能获胜**：你活了下来，但场上还有 { $left } 人，要不超过三人才算赢。
       *[no_side_won] **你没能获胜**：红黑双方都没有赢。
    }
story-neutral = ⚪ { $result ->
        [last_three] { $seat } 活到了最后三人，获胜。
        [gone_too_soon] { $seat } 没活到最后三人，没能获胜。
       *[too_many_left] { $seat } 没能获胜：结束时还有 { $left } 人存活，中立要活到不超过三人才算赢。
    }
story-move = { $verb ->
        [home] 守家
        [visit] 去 { $house } 家串门
        [attack] 攻击 { $house } 家
        [burn] 去 { $house } 家放火
        [investigate] 去 { $house } 家查探
        [implant] 去 { $house } 家植入记忆
        [puppet] 操纵 { $target } 攻击 { $house } 家
        [warrant] 通缉 { $target }
        [revive] 复活 { $target }
        [boost] 为凶手叠加伤害
       *[other] 使用技能
    }
story-ordered = 💪 { $seat } 消耗一件道具，{ $move }。
story-foresaw = 🔮 { $seat } 为 { $target } 通灵：{ $omen ->
        [yes] 有人要来袭击。
        [no] 没有人要来袭击。
       *[clouded] 被十字架挡住了。
    }
story-rethought = ↪️ { $seat } 在预兆阶段改了主意：{ $move }。
story-unplayed = 🚫 { $seat } 本想{ $move }，{ $replaced ->
        [yes] 行动却被人改掉了。
       *[no] 还没轮到就死了。
    }
story-astray = 🌫️ { $seat } 本想去 { $house } 家，{ $turned_back ->
        [yes] 却被大雾带回了自己家。
       *[no] 却在雾里走过了头。
    }
