notice-restored = ⏪ 我的记录已从备份恢复。本局以下面这条消息为准，备份之后发生的事一律作废。
notice-last_call = 🔔 抓紧发言，{ time-span }内开始投票。
notice-back_online = 我刚才打了个盹。大家的行动都还在，{ $daily ->
        [yes] 时间表不变；本阶段耽误超过四分之一的话，顺延到次日同一时间。
       *[no] 耽误的时间也补上了。
    }
notice-can_post_again = 我有一阵子没法在这里说话，游戏一直等着大家。
notice-stand_in = 🤖 { $seats } 改由电脑托管。
notice-took_back = { $seats } 回来了。
notice-latecomer = { $seats } 接替电脑，住进了村子。
notice-new_host = 👑 { $by } 成了新房主。
notice-shown_out = { $by } 移出了一位玩家。
notice-paused = ⏸️ { $by } 暂停了游戏。任意两名玩家点“恢复”即可继续。
notice-resumed = ▶️ { $by } 恢复了游戏。
notice-pause_lifted = ▶️ 玩家们解除了暂停。
notice-more_time = ⏳ { $by } 加时 { time-span }。
notice-called_last = 🔔 { $by } 催促投票：还剩 { time-span }。
notice-move_to_end = 🛑 { $by } 提议结束游戏。其余存活玩家过半同意就结束。
notice-move_to_kick = 🛑 { $by } 提议移出 { $seats }。除这两人外，存活玩家过半同意就生效。
notice-kicked = 经 { $by } 提议，{ $seats } 被移出了，座位交给电脑。
notice-kicked_by = { $by } 移出了 { $seats }，座位交给电脑。
notice-ended_by = 🛑 应 { $by } 的要求，游戏结束。
notice-played_out = ⏭️ { $by } 提议结束，场上已没有其他存活玩家可以表态。剩下的由电脑打完，战绩照记。
notice-deserted = ⏭️ 玩家都已离开。剩下的由电脑打完，战绩照记。
notice-refused = Discord 拒收了我的消息。点“**我的家**”或用 `/vk me` 查看局势。
notice-hello = 我是《**村庄杀手**》的村长。输入 `/vk start` 开一局，一个人也能玩。
