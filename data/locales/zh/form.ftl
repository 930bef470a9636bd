form-order = 今晚做什么？
form-home = { $item ->
        [none] 待在家里
       *[other] 用{ $item }守家
    }
form-home-hint = 不用防具
form-attack = 用{ $item }攻击……
form-visit = 串门……
form-visit-hint = 去别人家过夜，没有防具保护
form-investigate = 🔎 查探……
form-investigate-hint = 亲自上门，天亮时得到线索
form-implant = 🎭 植入记忆……
form-implant-hint = 消耗一件道具，逼人说出你指定的话
form-puppet = 🤡 操纵傀儡……
form-puppet-hint = 你留在家里，让别人替你动手
form-burn = 🔥 放火……
form-burn-hint = 无视防具，烧死屋里所有人

form-warrant = 通缉令
form-warrant-hint = 通缉一个人。明天只要有人投他，我就再给他加一票。
form-vision = 通灵
form-vision-hint = 消耗一件道具，得知某人今晚是否会遇袭。答案在大家动身之前揭晓，你还来得及改主意。
form-fallback = 若有危险……
form-fallback-hint = 如果通灵的答案是“会遇袭”，就改做这件事。
form-hire = 雇佣护卫
form-hire-hint = 花一枚金币，请人带着防具来你家过夜。要是请到黑方，你必死无疑。
form-command = 下令
form-command-hint = 让一名同伙攻击你指定的房子。
form-boost = 叠加伤害
form-boost-hint = 消耗一件道具，凶手今晚的伤害就加 1，足以击穿盾牌。每种道具限一件。
form-revive = 复活
form-revive-hint = 选一名死者。只要轮到你时你还活着，他天亮就回来。

form-recite = 我已经说出口了
form-accept = 接受交易
form-accept-hint = 收下道具，可以回赠一件。
form-decline = 拒绝交易
form-decline-hint = 回绝对方。
form-examine = 查探
form-examine-hint = 每天一次，查看一间房子。
form-state = 发言
form-state-hint = 电脑只听得懂这里的发言，真假随你。每天三次。
form-claim = 声明身份
form-claim-hint = 声明会显示在你的名字旁。⚠️ 如果是真的，黑方今晚就会知道。
form-offer = 交易
form-offer-hint = 每天一次，私下把一件道具给邻居，对方可能回赠。
form-withdraw = 撤回交易
form-peek = 看牌堆（1 点）
form-peek-hint = 查看牌堆最上面的一张道具。
form-skip_vote = 跳过投票（5 点）
form-skip_vote-hint = 今天不再投票，没人知道是谁出的点数。
form-count = 偷看票数
form-count-hint = 每轮投票一次，查看某人目前的票数。
form-ballot = 放逐谁？
form-abstain = 弃票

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

form-card = { $ask ->
        [payment] 消耗：{ $name }
        [gift] 给出：{ $name }
       *[other] { $name }
    }
form-nothing = { $ask ->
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
form-exposed = 🎯 身份已暴露
form-teammate = 你的同伙，{ $role }

form-outing = 屋主是否出过门
form-items = 屋主的道具
form-traces = 凶器的痕迹
form-visitors = 有几个人来过

form-saying-suspect = 我怀疑……
form-saying-trust = 我相信……
form-saying-saw = 我看到……去了……号房
form-saying-was_out = ……昨晚出过门
form-saying-was_in = ……昨晚在家
form-saying-armed = ……手里有武器
form-saying-trace = ……号房有凶器的痕迹
form-saying-stayed = 我昨晚在家
form-saying-went = 我昨晚去了……号房
form-saying-disturbed = 昨晚有人来过我家
form-saying-i_am = 我是……
form-saying-free = 情报贩子自编的话

form-grounds-hunch = 只是直觉
form-grounds-footprints = 脚印可疑
form-grounds-outing = 夜里出过门
form-grounds-weapon = 凶器对得上
form-grounds-lied = 说了谎
form-grounds-ballot = 投票可疑
form-grounds-claim = 身份声明可疑
