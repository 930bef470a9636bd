board-title = { $phase ->
        [day] 第 { $night } 天
        [vote] 第 { $night } 天投票
        [runoff] 第 { $night } 天平票重投
       *[night] 第 { $night } 夜
    }
board-closes = { $when }{ $phase ->
        [day] 开始投票
        [omen] 天亮
       *[other] 截止
    }
board-count = { $phase ->
        [day] { $done } 人想投票（需 { $needed } 人）
       *[other] { $done }/{ $needed } { $everyone ->
            [yes] {""}
           *[no] 名真人
        }{ $phase ->
            [night] 已就绪
           *[other] 已投
        }
    }
board-computers-only = 场上只剩电脑了。点“**继续**”看它们接着玩。
board-paused = 已暂停
board-omen = 各家都拿定了主意，村里静得出奇……
board-first-night = 天黑了，凶手就在你们中间。点“**我的家**”查看身份、安排行动。
board-night = 灯一盏盏灭了。点“**我的家**”安排今晚的行动。
board-vote = { $phase ->
        [runoff] 在平票的人里再选一次。再平票就不放逐。
       *[vote] 该把谁赶出村子？{ $practice ->
            [yes] 你一选定就唱票。
           *[no] 唱票前不公开，随时可以改票。
        }
    }
board-onlooker = 你正在旁观。用 `/vk join` 补上空位，或预约下一局。
board-my-house = 我的家
board-ready = 可以投票了
board-more-time = +{ time-span }
board-host = 房主
board-next = 继续
board-jump = 直接看结局
