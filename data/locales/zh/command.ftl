command-vk = 村庄杀手：隐藏身份的推理游戏
command-start = 在这里开一局
command-start-pace = 游戏节奏
command-quick = 快速
command-normal = 标准
command-slow = 慢速（持续数天）
command-daily = 每日一轮（固定时间）
command-start-style = 游戏玩法
command-original = 原版（作者的规则）
command-party = 聚会（更均衡、更快）
command-me = 查看我的面板，或当前局势
command-join = 入座
command-leave = 离席，交给电脑托管
command-host = 房主操作
command-end = 结束游戏，或发起结束表决
command-rules = 查角色、道具和各种术语
command-rules-topic = 想查什么
command-recap = 复盘这里的上一局
command-stats = 个人战绩和本服排行
command-stats-player = 查谁（不填就是自己）
command-notify = 这里有人开桌就提醒我（再用一次取消）
command-settings = 本服务器的默认设置和游戏频道
command-forget-me = 删除与我有关的全部数据
command-hand-in = 交给村长

## The names of options

command-option-pace = 节奏
command-option-style = 玩法
command-option-topic = 条目
command-option-player = 玩家
