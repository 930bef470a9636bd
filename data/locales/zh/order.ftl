order-home = { $item ->
        [none] 你待在家里，不用防具。
       *[other] 你待在家里，用{ $item }防身。
    }
order-visit = 你去 { $house } 家串门。
order-attack = 你用{ $item }{ $house ->
        [none] 随机攻击一家
       *[other] 攻击 { $house } 家
    }{ $second ->
        [none] {""}
       *[other] ，再去 { $second } 家
    }{ $pierce ->
        [yes] ，无视一切防具
       *[no] {""}
    }。
order-investigate = 你去 { $house } 家查探：{ $detail }。
order-implant = 你消耗{ $item }，去 { $house } 家植入一句“{ $statement }”
order-puppet = 你留在家里，操纵 { $target } 攻击 { $house } 家。
order-burn = 你去 { $house } 家放火。
order-warrant = 通缉 { $target }。
order-vision = 消耗{ $item }，为 { $target } 通灵。
order-fallback = 若有危险：{ $order }
order-hire = 雇 { $target } 当护卫。
order-command = 命令 { $target } { $burn ->
        [yes] 火烧
       *[no] 攻击
    } { $house } 家。
order-boost = 消耗{ $item }，为凶手叠加伤害。
order-revive = 复活 { $target }。
order-examine = 查探 { $house } 家：{ $detail }。
order-claim = 你自称{ $role }。
order-state = “{ $statement }”
order-offer = 你提议把{ $item }给 { $target }。
order-withdraw = 你撤回交易。
order-accept = 你收下 { $target } 的道具{ $item ->
        [none] {""}
       *[other] ，回赠{ $item }
    }。
order-decline = 你拒绝 { $target } 的交易。
order-recite = 你已经说出口了。
order-peek = 你将花掉 1 个信用点。
order-skip_vote = 你将花掉 5 个信用点。
order-vote = 你投给了 { $target }。
order-abstain = 你弃票了。
order-count = 查看 { $target } 的票数。
order-guess = 👻 你猜 { $target } 是黑方。
