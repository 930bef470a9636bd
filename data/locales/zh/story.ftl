story-outcome = { $outcome ->
        [red] 红方获胜：黑方一个不剩
        [black] 黑方获胜：村子落入他们手中
        [neutral] 红黑未分胜负，中立获胜
        [draw] 平局
        [idle] 人去村空，游戏结束
       *[other] 游戏提前结束
    }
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
        [shown] （打字交给了村长）
        [stated] （当众发言说了）
       *[none] （没说出口）
    }
story-best-guesser = 👻 眼最毒的亡魂：{ $seats }
story-wanted = 📜 警察通缉了 { $seats }。
story-still = 这一夜谁也没动。

story-controlled = { $verb ->
        [command] 👉 { $seat } 向 { $target } 下令
        [puppet] 🧵 { $seat } 操纵 { $target }
       *[hire] 🪙 { $seat } 雇了 { $target }
    }{ $obeyed ->
        [yes] 。
       *[no] ，却没有奏效。
    }
story-walked = { $door ->
        [locked] 🔒 { $seat } 被锁在 { $house } 家门外。
        [mirror] 🪞 { $seat } 被 { $house } 家的镜子困住。
       *[open] 🚪 { $seat } 去了 { $house } 家。
    }
story-blow = { $outcome ->
        [nobody] 🚪 { $seat } 在 { $house } 家扑了个空。
        [absorbed] 🛡️ { $seat } 用{ $item }袭击 { $target }，被挡下了。
        [parried] ⚔️ { $seat } 朝 { $target } 开枪，子弹被一剑劈开。
        [wounded] 🎯 { $seat } 一箭射伤了 { $target }。
       *[killed] 🩸 { $seat } 用{ $item }杀死了 { $target }。
    }
story-fire = 🔥 { $seat } 烧了 { $house } 家，{ $victims ->
        [none] 屋里没人。
       *[other] { $victims } 葬身火海。
    }
story-betrayed = 🩸 { $seat } 受雇当护卫，却杀了雇主 { $target }。
story-counted = { $verdict ->
        [pardoned] 🎟️ { $seats } 得票最多，却用信用点留了下来。
       *[exiled] 🗳️ 大家放逐了 { $seats }。
    }
story-bled = 🩸 { $seat } 箭伤发作而死。
story-revived = ✨ { $seat } 复活了 { $target }。
story-lie-planted = 🎭 { $seat } 逼 { $target } 说“{ $statement }”
story-lie-told = 🗣️ { $seat } 把那句谎话说了出来。
