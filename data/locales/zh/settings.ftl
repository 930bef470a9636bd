settings-lobby = 选好即生效。
settings-server = 本服务器的新游戏默认用这些设置。选好即生效。
settings-pace = 节奏
settings-quick = 快速
settings-quick-hint = 昼夜都短，适合老手
settings-normal = 标准
settings-normal-hint = 有时间想，也有时间聊
settings-slow = 慢速
settings-slow-hint = 每个阶段半天，一局玩好几天
settings-language = 语言
settings-host = 跟随房主的语言
settings-rules = 自定规则
settings-early_rain = 雨来得早
settings-early_rain-hint = 前三夜必有一夜下雨
settings-black_majority = 黑方过半即胜
settings-black_majority-hint = 黑方人数多于其余所有人时也获胜
settings-open_team = 黑方互认
settings-open_team-hint = 黑方彼此知晓，还能密语，优势很大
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
    }（如 90秒、5分钟、12小时）
settings-own-timers = ⏱️ 夜晚 { $night } · 白天 { $day } · 投票 { $vote }
settings-roles = 自选角色
settings-pick-roles = 勾选要发的角色牌，空位由电脑补上。
settings-usual-roles = 恢复默认配置
settings-show-out = 请出一位……
settings-a-computer = 一名电脑玩家
settings-channels = 可开局的频道（不选即全部）
settings-pings = { $on ->
        [yes] 🔔 这里开局时我会叫你，每小时最多一次。再用一次 `/vk notify` 即可取消。
       *[no] 🔕 这个频道开局时不再叫你。
    }
settings-forget-what = 这会删除你在所有服务器留下的 ID、名字、头像、文字、战绩和成就。正在进行的游戏里，你的座位将永久交给电脑。此操作无法撤销。
settings-forget = 忘记我
settings-forgotten = 村子已经把你忘了。
