saying-suspect = { $phrasing ->
        [1] 大家盯紧 { $about }
        [2] 我想投 { $about }
       *[0] 我怀疑 { $about }
    }{ $grounds ->
        [footprints] ，看看那些脚印。
        [outing] ，这人夜里出过门。
        [weapon] ，凶器对得上。
        [lied] ，这人的话前后对不上。
        [ballot] ，那一票投得蹊跷。
        [claim] ，那个身份我不信。
       *[hunch] ，就凭直觉。
    }
saying-trust = { $phrasing ->
        [1] 我敢替 { $about } 担保。
        [2] 别为难 { $about }，是个老实人。
       *[0] 我相信 { $about }。
    }
saying-saw = { $phrasing ->
        [1] { $about } 昨晚去了 { $where } 号房。
        [2] 错不了，{ $about } 去过 { $where } 号房。
       *[0] 我昨晚看到 { $about } 去了 { $where } 号房。
    }
saying-was_out = { $phrasing ->
        [1] { $about } 昨晚没在家睡。
        [2] 问问 { $about } 昨晚出门干什么去了。
       *[0] { $about } 昨晚出过门。
    }
saying-was_in = { $phrasing ->
        [1] { $about } 昨晚是在家睡的。
        [2] 我知道 { $about } 昨晚在家。
       *[0] { $about } 昨晚在家。
    }
saying-armed = { $phrasing ->
        [1] 当心 { $about }，这人有{ $trace }。
        [2] { $about } 家藏着{ $trace }。
       *[0] { $about } 手里有{ $trace }。
    }
saying-trace = { $phrasing ->
        [1] { $where } 号房出事，用的是{ $trace }。
        [2] { $where } 号房的痕迹是{ $trace }留下的。
       *[0] { $where } 号房有{ $trace }的痕迹。
    }
saying-stayed = { $phrasing ->
        [1] 我一步也没出门。
        [2] 我在家一觉睡到天亮。
       *[0] 我昨晚一直在家。
    }
saying-went = { $phrasing ->
        [1] 我不过是去 { $where } 号房走了一趟。
        [2] 我承认，我去过 { $where } 号房。
       *[0] 我昨晚去了 { $where } 号房。
    }
saying-disturbed = { $phrasing ->
        [1] 半夜里我家门口有动静。
        [2] 昨晚有人打我家的主意。
       *[0] 昨晚有人来过我家。
    }
saying-i_am = { $phrasing ->
        [1] 信我，我是{ $role }。
        [2] 实话说了吧，我是{ $role }。
       *[0] 我是{ $role }。
    }
