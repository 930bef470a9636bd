## A story, as it follows its teller's name

roll-alibi = { $house ->
        [none] 在家
       *[other] 去了 { $house } 家
    }
roll-sighting = 看到 { $seat } 去了 { $house } 家
roll-saw-nobody = { $doors }号房整夜没人上门
roll-silent = 保持沉默
roll-late = 补答
roll-clash = { $against ->
        [rain] 和脚印对不上
        [sighting] 和 { $seats } 的目击对不上
        [empty_door] { $seats } 说那家没人去过
       *[story] 和 { $seats } 对不上
    }

## In the channel

roll-due = 📣 点名：{ $read } 前到“**我的家**”交代行踪 · { $vote } 开始投票
roll-title = 第 { $night } 天点名
roll-legend = ⚡ 表示和别人的说法或脚印对不上。谁在撒谎，你们自己判断。
roll-picture = { $walks ->
        [none] 没有人提到出门的事。
       *[other] 虚线箭头只是大家的说法：{ $walks }。
    }
roll-floor = 🎙️ **{ $seat } 发言中**{ $when ->
        [none] {""}
       *[other] ，{ $when }结束
    } · { $target ->
        [none] 最后一位
       *[other] 下一位：{ $target }
    }
roll-timetable = 🎙️ 按下面的时间轮流发言，说完请点“**过**”。
roll-pass = 过
roll-passed = 你的发言结束了。

## On the panel

roll-question = 点名：昨晚的行踪，你怎么交代？
roll-the-truth = 实情：{ $seat } { $story }
roll-saw-more = 点名只能报两条目击，其余的用“**发言**”补充。
roll-unanswered = 可以撒谎，也可以不答。所有回答一起宣读{ $when ->
        [none] {""}
       *[other] （{ $when }）
    }，之后再答会直接公布，标明是补答。
roll-sealed = ✉️ 你的回答：**{ $story }**。宣读之前还能改{ $when ->
        [none] {""}
       *[other] ，最迟{ $when }宣读
    }。
roll-confirm-by = ⏱️ { $when }宣读。在那之前点“确认”，否则算补答。
roll-too-late = 点名已经宣读。你还能补答一次：点了就公布，不能再改。
roll-rain-warning = ⚡ 这和脚印对不上，大家都会看出来。
roll-fog = 🌫️ 雾里出门会多走一家，所以{ $hired ->
        [yes] 除非被雇去当保护者，否则
       *[no] {""}
    }你到不了 { $house } 家。窗外也什么都看不到。
roll-truth = 说实话
roll-home = 我在家
roll-say-nothing = 不回答
roll-choice = { $ask ->
        [alibi] 我去了 { $name }家
        [seen] 我看到 { $name }……
        [also_seen] 我还看到 { $name }……
       *[other] ……去了 { $name }家
    }
form-answer = 换个说法……
form-answer-hint = 说说你在哪；如果在家，还可以说看到谁去了隔壁。宣读时和实话没有任何区别。

## Tips in practice

tip-window = 🪟 留在家里，能看到谁去了 { $seats } 家；用了铁锁或镜子就看不到。
tip-earlier-house = 🚪 试试去 { $seat } 家串门，这家比你先行动。屋主不在就是出了门，而黑方几乎每晚都出门。
tip-watched = 🪟 目标的邻居如果在家，可能会看到你。
tip-roll-call = { $side ->
        [tracked] 你的脚印大家都看见了，说“我在家”会被当场拆穿。“说实话”只交代去了哪家，不说去干什么。
        [black] 说实话就露馅了。一般都说“我在家”，只要没被邻居看到就不会穿帮。
       *[other] 点“说实话”。黑方不得不撒谎，你看到的事也许正好能拆穿他们。
    }
tip-reading = { $marks ->
        [mine] 你的说法被标了 ⚡。点“发言”为自己辩解，然后点“可以投票了”。
        [some] 看看频道里的点名：有 ⚡ 的地方就有人撒谎。点“发言”指出来，然后点“可以投票了”。
       *[none] 点名里没有矛盾，但撒谎的人可能只是没被看到。“日记”里的“按玩家”会拿你知道的事来核对。然后点“可以投票了”。
    }
