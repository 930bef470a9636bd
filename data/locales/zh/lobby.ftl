lobby-how =
    🌙 夜里悄悄行动：守家、串门或动手。
    🌅 天亮公布死讯，大家讨论。
    🗳️ 投票放逐一人，揪出😈黑方。
lobby-players = 玩家 { $count }/{ $most }
lobby-computers = 电脑 ×{ $count }
lobby-roles = { $count } 人局角色
lobby-minutes = 约 { $count } 分钟
lobby-hours = 约 { $count } 小时
lobby-days = 约 { $count } 天
lobby-practice = { $in_dm ->
        [yes] 点
       *[no] 等朋友加入，或直接点
    }“开始”和电脑练习：不计时，每步都有提示。
lobby-style = { $style ->
        [party] 🎉 **聚会**：黑方互认，人数过半也算赢；出局即亮牌。
       *[original] 📜 **原版**：作者的规则。
    }
lobby-balance = { $side ->
        [red] 红方{ $much ->
            [yes] 优势很大
           *[no] 占优
        }
        [black] 黑方{ $much ->
            [yes] 优势很大
           *[no] 占优
        }
       *[none] 势均力敌
    }
lobby-sit-out = 只选了 { $roles } 张角色牌，有 { $count } 名电脑玩家不会上场。
lobby-daily = 📅 { $dawn } 天亮 · { $vote } 投票 · { $count } 唱票（{ $zone ->
        [none] 还没定时区
       *[other] { $zone }
    }）
lobby-size = 选人数，空位由电脑补上
lobby-size-of = { $count } 人局
lobby-usual-roles = 改用默认配置，不用自选的角色
lobby-other-language = 这一桌的公开消息不是中文的。你自己的面板仍然是中文。
lobby-both = 改用双语
lobby-join = 加入
lobby-leave = 退出
lobby-add-computer = 添加电脑
lobby-settings = 设置
lobby-begin = 开始
lobby-wish = 练习：选择你的角色
lobby-any-role = 练习的角色：随机
lobby-closed = { $closure ->
        [idle] 久无动静，这桌散了。
       *[other] 这桌散了。
    }用 `/vk start` 再开一局。
lobby-opened = 已经开桌。
lobby-slow-mode = 本频道开着慢速模式，白天讨论会受影响。
lobby-noted = 好了。
lobby-joined = 你已加入。轮到你行动时，我会私信提醒你。
lobby-left = 你已退出。
lobby-next-game = 眼下没有空位，已为你留好下一局的位置。
lobby-handed-over = 已交给电脑托管。点“**我的家**”随时回来。
