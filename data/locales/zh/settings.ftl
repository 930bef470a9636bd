settings-lobby = 选好即生效。
settings-server = 本服务器的新游戏默认用这些设置。选好即生效。
settings-practice = { $in_dm ->
        [yes] 练习不计时，所以没有节奏和时长可选。
       *[no] 练习不计时，节奏、时长和发言方式要有人加入才生效。
    }练习固定开启“雨来得早”和“亡魂观战”。
settings-style = 玩法
settings-original = 原版玩法
settings-original-hint = 作者的规则。会重置房规和角色
settings-party = 聚会玩法
settings-party-hint = 更均衡、更快。会重置房规和角色
settings-pace = 节奏
settings-quick = 快速
settings-quick-hint = 昼夜都短，适合老手
settings-normal = 标准
settings-normal-hint = 有时间想，也有时间聊
settings-slow = 慢速
settings-slow-hint = 每个阶段半天，一局玩好几天
settings-daily = 每日一轮
settings-daily-hint = 每天定时天亮、投票、唱票
settings-talk = 发言方式
settings-talk-how = 白天怎么发言。无论选哪种，都不会禁言任何人。
settings-free = 自由发言
settings-free-hint = 想说就说
settings-turns = 轮流发言
settings-turns-hint = 每人 30 秒，之后自由讨论。不适用于慢速和每日一轮
settings-by_channel = 跟随频道
settings-by_channel-hint = 语音频道里轮流发言，其他频道自由发言
settings-language = 语言
settings-host = 跟随房主的语言
settings-rules = 房规
settings-early_rain = 雨来得早
settings-early_rain-hint = 前三夜必有一夜下雨
settings-black_majority = 黑方过半即胜
settings-black_majority-hint = 黑方人数多于其余所有人时也获胜
settings-open_team = 黑方互认
settings-open_team-hint = 黑方彼此认识，能密语，还能看到队友的安排
settings-reveal_roles = 死亡亮牌
settings-reveal_roles-hint = 有人出局就公开其角色
settings-free_lies = 自编谎言
settings-free_lies-hint = 情报贩子可以自己写谎言，结束时公开作者
settings-last_words = 遗言
settings-last_words-hint = 出局的人可以留一句遗言
settings-ghosts_watch = 亡魂观战
settings-ghosts_watch-hint = 出局后可以往生，开上帝视角
settings-timers = 自定时长
settings-timer = { $phase ->
        [night] 夜晚
        [day] 白天
       *[vote] 投票
    }（如 90 秒、5 分钟、12 小时）
settings-own-timers = ⏱️ 夜晚 { $night } · 白天 { $day } · 投票 { $vote }
settings-hours = 时间表
settings-hours-title = 每日一轮的时间表
settings-zone = 时区（如北京时间、纽约、UTC+8）
settings-hour = { $hour ->
        [dawn] 天亮
        [vote] 开始投票
       *[count] 唱票
    }（如 09:00、晚上六点）
settings-own-roles = 🎴 自选了 { $count } 张角色牌
settings-roles = 自选角色
settings-pick-roles = 勾选要发的角色牌，空位由电脑补上。
settings-usual-roles = 恢复默认配置
settings-show-out = 移出玩家……
settings-players = 玩家
settings-show-out-how = { $anyone ->
        [yes] 被移出的人不能再加入这一局。
       *[no] 现在只有你一个人，没有可移出的玩家。
    }
settings-a-computer = 一名电脑玩家
settings-channels = 频道
settings-channels-how = 只能在这些频道及其子区里开局。一个都不选，就是不限。
settings-pings = { $on ->
        [yes] 🔔 这里有人开桌我就叫你，每小时最多一次。再用一次 `/vk notify` 即可取消。
       *[no] 🔕 这里再有人开桌，就不叫你了。
    }
settings-forget-what = 这会删除你在所有服务器留下的 ID、名字、头像、写过的话、战绩和成就。正在进行的游戏里，你的座位将永久交给电脑；桌上没有别人的话，游戏就此结束。此操作无法撤销。
settings-forget = 删除我的数据
settings-forgetting = 正在清除磁盘上的最后痕迹……
settings-forgotten = 你的数据已删除，村里没人记得你了。
