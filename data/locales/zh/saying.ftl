# 真人的话是 plain。电脑的话按性格（$voice）措辞，$phrasing 是 0、1 或 2。
# 欠下的谎话按 plain 的措辞核对，它的 $phrasing 是 0。

saying-suspect = { $voice ->
        [blunt] { $phrasing ->
            [1] 要我说，该出的就是 { $about }
            [2] 我盯上 { $about } 了
           *[0] 我就直说了，我踩 { $about }
        }
        [wary] { $phrasing ->
            [1] 不想冤枉人，可我有点怀疑 { $about }
            [2] { $about } 在我这儿不太做好
           *[0] 我不太放心 { $about }
        }
        [curious] { $phrasing ->
            [1] 我想重点盘一下 { $about }
            [2] 我想听 { $about } 解释一下
           *[0] 我想来想去，还是觉得 { $about } 不对劲
        }
       *[plain] 我怀疑 { $about }
    }{ $grounds ->
        [footprints] { $phrasing ->
            [1] ，泥地上的脚印可不会撒谎。
            [2] ，脚印大家都看到了。
           *[0] ，脚印明摆着呢。
        }
        [outing] { $phrasing ->
            [1] ，大半夜的不在家待着。
            [2] ，好端端的出门干什么？
           *[0] ，这人夜里出过门。
        }
        [weapon] ，凶器对得上。
        [lied] { $phrasing ->
            [1] ，这人的话对不上。
            [2] ，这人的发言有漏洞。
           *[0] ，这人的说法站不住脚。
        }
        [ballot] ，看票型就不像好人。
        [claim] { $phrasing ->
            [1] ，我看这人是悍跳。
            [2] ，这人多半在穿别人的衣服。
           *[0] ，这人跳的身份我不认。
        }
        [witnessed] ，我亲眼看见这人去了 { $where }号房。
        [seen] ，有人看见这人去了 { $where }号房，本人却没交代。
        [doorstep] ，{ $where }号房出了人命，这人偏偏去过。
        [away] ，我上门的时候这人不在家。
        [door] ，昨晚有人动过我家的门，这人却说自己没出门。
        [slander] { $phrasing ->
            [1] ，这人往我身上泼脏水。
            [2] ，这人说我的那些全是假的。
           *[0] ，这人在编我的行踪。
        }
        [silent] ，点名的时候一声不吭。
        [elimination] ，排了一圈坑，想不出还能是谁。
        [agreed] { $phrasing ->
            [1] ，不止我一个人这么想。
            [2] ，前面也有人点过了。
           *[0] ，理由前面都说了。
        }
       *[hunch] { $phrasing ->
            [1] ，说不上为什么。
            [2] ，不过我还没有证据。
           *[0] ，就凭直觉。
        }
    }
saying-trust = { $voice ->
        [blunt] { $phrasing ->
            [1] { $about } 我认好。
            [2] 票别浪费在 { $about } 身上。
           *[0] 别踩 { $about }，这人我保了。
        }
        [wary] { $phrasing ->
            [1] 我先不踩人，不过 { $about } 我敢保。
            [2] 非要信一个人的话，我信 { $about }。
           *[0] 大家别急着下结论。{ $about } 我是信得过的。
        }
        [curious] { $phrasing ->
            [1] 有人怀疑 { $about } 吗？反正我不怀疑。
            [2] 听下来，{ $about } 像个好人。
           *[0] { $about } 的话我琢磨过了，挑不出毛病。
        }
       *[plain] 我相信 { $about }。
    }
saying-saw = { $voice ->
        [blunt] { $about } 去了 { $where }号房，我看得清清楚楚。
        [wary] 天是黑了点，但我确定 { $about } 去过 { $where }号房。
        [curious] 我看见 { $about } 去了 { $where }号房，去干什么呢？
       *[plain] 我昨晚看到 { $about } 去了 { $where }号房。
    }
saying-was_out = { $voice ->
        [blunt] { $about } 昨晚没在家睡，错不了。
        [wary] 有件事得告诉大家：{ $about } 昨晚不在家。
        [curious] { $about } 昨晚出过门，这是去哪儿了？
       *[plain] { $about } 昨晚出过门。
    }
saying-was_in = { $voice ->
        [blunt] { $about } 昨晚在家，别瞎怀疑了。
        [wary] 说句公道话，{ $about } 昨晚确实在家。
        [curious] 我留意过 { $about }，还真在家。
       *[plain] { $about } 昨晚在家。
    }
saying-armed = { $voice ->
        [blunt] 当心 { $about }，这人有{ $trace }。
        [curious] { $about } 藏着{ $trace }做什么？
       *[plain] { $about } 手里有{ $trace }。
    }
saying-trace = { $voice ->
        [blunt] 我在 { $where }号房发现了{ $trace }的痕迹。
        [curious] 去 { $where }号房看看，那儿怎么会有{ $trace }的痕迹？
       *[plain] { $where }号房有{ $trace }的痕迹。
    }
saying-stayed = { $voice ->
        [blunt] 我一步也没出门。
        [wary] 我一整晚都在家，真的。
        [curious] 我？我在家呀。
       *[plain] 我昨晚一直在家。
    }
saying-went = { $voice ->
        [blunt] 我是去了 { $where }号房，怎么了？
        [wary] 我确实去过 { $where }号房，没什么好瞒的。
        [curious] 我就是去 { $where }号房瞧了一眼。
       *[plain] 我昨晚去了 { $where }号房。
    }
saying-disturbed = { $voice ->
        [blunt] 昨晚有人打我家的主意。
        [wary] 半夜我家门口有动静，吓得我没睡好。
        [curious] 昨晚有人来过我家，是哪位？
       *[plain] 昨晚有人来过我家。
    }
saying-i_am = { $voice ->
        [blunt] 我是{ $role }，还有什么要问的？
        [wary] 实话说了吧，我是{ $role }。
        [curious] 我是{ $role }，你呢？
       *[plain] 我是{ $role }。
    }

# 只用于回话。
saying-saw_nothing = { $voice ->
        [blunt] 谁也没看见。
        [wary] 抱歉，我谁也没看见。
        [curious] 我倒是想看见点什么，可惜没有。
       *[plain] 我昨晚谁也没看见。
    }
saying-no_comment = { $voice ->
        [blunt] 这不关你的事。
        [wary] 黑方也听着呢，我先不说。
        [curious] 你打听这个做什么？
       *[plain] 我不想说。
    }
saying-denial = { $voice ->
        [blunt] 胡扯，你踩错人了。
        [wary] 你真的误会我了。
        [curious] 怀疑我？你再把大家的话对一遍。
       *[plain] 你找错人了。
    }
saying-plea = { $voice ->
        [blunt] { $phrasing ->
            [1] 把我票出去，黑方做梦都要笑醒。
            [2] 我是好人，别在我身上浪费轮次。
           *[0] 今天出了我，明早你们就得后悔。
        }
        [wary] { $phrasing ->
            [1] 我没害过村里任何人，别赶我走。
            [2] 我知道我不好解释，可我真是好人。
           *[0] 投票前请再想想，真的不是我。
        }
        [curious] { $phrasing ->
            [1] 这么快就拿我抗推，不觉得奇怪吗？
            [2] 出了我，夜里照样死人，你们怎么办？
           *[0] 投我之前先想想，我出局对谁有好处？
        }
       *[plain] 别放逐我，不是我。
    }

# 说的正是自己的时候，比如被植入的谎话。
saying-suspect-own = 该怀疑的人是我。
saying-trust-own = 大家可以相信我。
saying-saw-own = { saying-went }
saying-was_out-own = 我昨晚出过门。
saying-was_in-own = { saying-stayed }
saying-armed-own = 我有{ $trace }。

question-whereabouts = 你昨晚在哪？
question-sighting = 你看到了什么？
question-role = 你是什么身份？
question-suspect = 你怀疑谁？为什么？
question-waiting = **{ $seat } 问你**：{ $question }

form-ask = 提问
form-ask-hint = 当众向任何人提一个问题。电脑马上回答，真人会在面板上看到。每天两次。
form-ask-query = 问什么？
order-ask = 问 { $target }：“{ $query }”
form-reply = 回答
form-reply-hint = 你的回答全村都听得到。真假随你，不占每天三次发言。
order-reply = { order-state }

form-saying-saw_nothing = 我谁也没看见
form-saying-no_comment = 我不想说
form-grounds-witnessed = 我亲眼看到这人上门
form-grounds-seen = 被人看到却没交代
form-grounds-doorstep = 去过死者家
form-grounds-away = 我上门时这人不在家
form-grounds-door = 有人动过我家的门
form-grounds-slander = 在编我的行踪
form-grounds-silent = 点名时不作声
form-grounds-elimination = 排除法
form-grounds-agreed = 同意前面的人
