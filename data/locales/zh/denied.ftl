denied-no_game = 这里没有游戏。用 `/vk start` 开一局。
denied-which_game = 你同时在好几局里。请到那一局的频道使用这条命令。
denied-set_aside = 那一局的记录我读不出来了，请告诉机器人的运行者。用 `/vk start` 可以另开一局。
denied-game_gone = 那一局的记录已经不在了。用 `/vk start` 再开一局。
denied-game_over = 那一局已经结束。用 `/vk recap` 复盘。
denied-channel_busy = 这个频道已经有一局了。用 `/vk join` 加入，或在子区里另开一局。
denied-channel_barred = 本服务器只能在 { $channels } 开局。
denied-needs_permissions = 我缺少这些权限，没法在这里主持：{ $permissions }。
denied-too_many_lobbies = 本服务器已有 { $most } 桌在等人。去加入一桌，或等其中一桌开局。
denied-too_many_hosted = 你已经在 { $channels } 开着桌了。先用 `/vk end` 结束一桌，再开新的。
denied-left_server = 你已不在那一局所在的服务器，不能继续参与。
denied-too_fast = 点得太快了，稍等一秒。
denied-too_slow = 我反应慢了，输入框没能打开。请再试一次。
denied-not_saved = 这次操作没有保存：我暂时写不了记录。一切照旧，请再试一次。
denied-broken = 我这边出了点差错。点“**我的家**”看看现在的情况。
denied-unknown_control = 我不认得这个按钮或选项。用 `/vk me` 打开你的面板。
denied-not_playing = 你不在这一局里。用 `/vk join` 入座。
denied-not_host = 只有房主能这么做。
denied-not_lobby_host = 只有房主能这么做。入座后等了很久、房主一直没动静的话，你也可以接手。
denied-not_manager = 这需要“管理服务器”权限。
denied-server_only = 这只能在服务器里用。
denied-already_in = 你已经入座了。
denied-full = 村子住满了，一共只有 19 户。
denied-barred = 这一局你不能再入座了。
denied-begun = 游戏已经开始了。
denied-not_begun = 游戏还没开始。
denied-too_few_roles = 只选了 { $roles } 张角色牌，不够 { $players } 个人分。请在“设置”里补上。
denied-flawed_roles = 这套配置没法玩：{ $flaw ->
        [no_killer] 必须有凶手。
        [no_red] 至少要有一名红方。
        [too_few] 至少要 4 张角色牌。
       *[too_many] 没有那么多角色牌。
    }
denied-bad_timer = { $phase ->
        [night] 夜晚
        [day] 白天
       *[vote] 投票
    }的时长要在 10 秒到 72 小时之间，比如 90 秒、5 分钟、12 小时。
denied-unclear_timer = 没看懂“{ $typed }”是多久，{ $phase ->
        [night] 夜晚
        [day] 白天
       *[vote] 投票
    }的时长没有改。可以写 90 秒、五分钟、半小时。
denied-unclear_hour = 没看懂“{ $typed }”是几点，{ $hour ->
        [dawn] 天亮
        [vote] 投票
       *[count] 唱票
    }的时间没有改。可以写 09:00、晚上六点。
denied-unclear_zone = 没认出“{ $typed }”是哪个时区。可以写北京时间、Asia/Taipei 或 UTC+8。
denied-bad_hours = 时间没有改。天亮、投票、唱票要按这个顺序来，至少各隔 1 小时，夜晚至少 4 小时。傍晚六点请写 18:00 或“晚上六点”。
denied-no_zone = 每日一轮要先定时区。在设置的“**时间表**”里填好，再点“**开始**”。
denied-fixed_hours = 每日一轮按固定时间进行，不能提前，也不能加时。
denied-table_too_small = 已经有 { $players } 人入座，人数不能再少了。
denied-bad_text = 请写 1 到 { $most } 个字。
denied-no_links = 不能带链接，也不能 @ 人。
denied-old_phase = 那是之前阶段的按钮，没有生效。
denied-vote_closed = 那轮投票已经结束。
denied-own_name = 不能投给自己。
denied-not_now = 现在不能这么做。
denied-no_more_time = 这个阶段不能再加时了。
denied-paused_once = 参与游戏的房主每个阶段只能暂停一次。
denied-no_cutting_short = 参与游戏的房主不能提前结束夜晚或投票。
denied-too_early = 参与游戏的房主要等白天只剩四分之一才能催促投票，有人加过时就不能再催。可以先点“**可以投票了**”。
denied-one_motion = 你上一次移出玩家的提议还没有结果。
denied-motion_closed = 那项提议已经失效。
denied-no_say = 只有存活玩家能表态。
denied-nobody_to_agree = 移出玩家需要第三位存活玩家同意，可现在没有人在。
denied-own_case = 这项提议针对的是你，你不能表态。
denied-came_first = 不能移出比你先来的人，也只有最先来的人能解散这一桌。你可以自己退出。
denied-whispered_out = 这个阶段你的密语次数用完了。
denied-not_your_turn = 还没轮到你发言，或者你已经说过了。
denied-not_all_heard = 点名和轮流发言结束后，才能催促投票。
denied-no_lie = 你现在没有必须说的谎言。
denied-not_your_message = 只能把你自己在游戏频道里发的消息交给我。
denied-not_the_lie = 这条消息里没有那句话。可以到“**我的家**”复制。
denied-no_story = 这里没有可以复盘的对局。
denied-no_topic = 没有这个条目。输入 `/vk rules`，从列表里选吧。

denied-dead = 出局的人不能这么做。
denied-trapped = 你被困在镜子世界里，无法行动。
denied-wrong_phase = 这个阶段不能这么做。
denied-not_open = 你现在不能这么做。
denied-not_a_choice = 没有这个选项。
denied-already_read = 点名已经宣读，不能再改了。想补充，可以点“**发言**”。
denied-no_ballot = 你没把那句谎话说出口，今天只能弃权。

denied-view_channel = 查看频道
denied-send_messages = 发送消息
denied-send_messages_in_threads = 在子区内发送消息
denied-embed_links = 嵌入链接
denied-attach_files = 添加附件
denied-read_message_history = 阅读消息历史记录
denied-connect = 连接
