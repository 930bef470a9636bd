panel-house = 你是 { $number }号
panel-hush = 嘘……剩下的事，村长来办。
panel-dead = 🪦 **你出局了**。{ $overheard ->
        [yes] 请在频道里保持沉默：你还可能被复活。
       *[no] {""}
    }
panel-hope = { $side ->
        [neutral] 中立要活到最后三人才算赢。
        [black] 只要黑方获胜，你也算赢。
       *[red] 只要红方获胜，你也算赢。
    }
panel-guess = 👻 闲着也是闲着，在下面猜猜谁是黑方。
panel-seated = 这个座位归你了。之前的经历都记在日记里。
panel-welcome-back = 👋 座位还给你了。电脑替你做过什么，日记里都有。
panel-errand = { $errand ->
        [nudge] ⏰ 时间快到了，还剩 { $left }，你还没完成。
       *[stand_in] 🤖 你离开了一阵，电脑正在替你行动。随便点一下就能回来。
    }
panel-teammates = **队友**：{ $crew }
panel-role-in-brief = { $does }。详见❓。
panel-basics = -# 按顺序牌（房号）从小到大行动。每个 ● 能用一次。
panel-half-made = ✏️ **新的选择还没保存**。在下面选完，或点“**返回**”保留上面的安排。
panel-magnifier = 🔍 放大镜能看一个人目前的票数：点“**偷看票数**”。
panel-no-cards = 你手里没有道具。
panel-wounded = 🩸 你中了箭，将在第 { $night } 夜结束时死去。
panel-trapped = 🪞 还要在镜子世界里困 { $nights } 晚
panel-task = 📋 任务（奖励 1 信用点）：{ $task ->
        [go_out] 出一趟门
        [defend] 布置一件防具
        [attack] 发动一次攻击
        [trade] 与邻居交易
        [ballot] 投出一票
        [exile] 投中被放逐的人
       *[skill] 使用一次技能
    }
panel-credits = 🎟️ 信用点：{ $credits }（3 点自动抵消一次放逐）
panel-won = 🏆 你已经获胜。
panel-tonight = **今晚**：{ $order }
panel-in-mirror = 你毫无防备地躺在家里。照样点“完成”，免得被人看出来。
panel-no-ballot-yet = 🗳️ 你还没投票。
panel-offered = 🤝 { $seat } 想把{ $item }给你。
panel-owes =
    🎭 **投票之前，你必须在频道里说出这句话**，而且不能透露是被迫的：
    > { $sentence }
    发出后长按消息 → 应用（APP）→ 交给村长；在语音里说的，就点“我已经说出口了”。不说的话，今天不能投票。
panel-copy = 复制这句话
panel-lie-heard = 我听见了，这句话算你说过了。
panel-lie = 你编的谎言
panel-whisper = 密语
panel-words = 要说的话（不能带链接或 @）
panel-ready = 已记下：你准备好投票了。
panel-more-time = 已加 { time-span }，不会公布是谁加的。
panel-waiting = { $phase ->
        [day] 就等投票了。在那之前你还能行动。
       *[night] 安排好了。截止之前还能改主意。
    }
panel-second-thought = 🔮 天亮之前，你还来得及改主意。
panel-unsent = 你刚才写的是：{ $words }
panel-done = 完成
panel-journal = 日记
panel-more = 更多……
panel-under-more = “**更多……**”里还有：{ $controls }
panel-claims = 自称的身份
panel-nothing-more = 今天没有别的事可做了。
panel-back = 返回
panel-confirm = 确认
panel-remove = 撤销
panel-tip = { $phase ->
        [night] { $step ->
            [trapped] 今晚没什么可选的，点“完成”吧。
            [ordered] 行动已保存。点“完成”，这一夜就过去了。
            [black] 黑方每晚必须出手。选好武器和目标，再点“完成”。
           *[other] 在下面选好，再点“完成”。拿不准就守家。
        }
       *[omen] 现在还可以改主意，然后点“完成”。
    }
panel-tip-vote = 在菜单里选一个人，或者弃权。得票最多的人会被放逐。
panel-tip-dead = { $passed_on ->
        [yes] 点“继续”看电脑接着玩，或者点“直接看结局”。
       *[no] 点“往生”能看到所有人的身份。点“继续”看电脑接着玩，或者点“直接看结局”。
    }
panel-strike-first = { $seats ->
        [none] 没有人比你先行动：只要出门，就不会在自己家里遇袭。
       *[other] 这些人比你先行动，可能赶在你出门之前下手：{ $seats }。
    }
