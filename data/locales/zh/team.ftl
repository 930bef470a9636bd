team-undecided = 还没定
team-unaimed = → 还没定
team-aim = → { $doors }号房
team-plan = { $verb ->
        [home] 待在家里
        [visit] 去 { $house } 家串门
        [attack] 用{ $item }{ $house ->
            [none] 随机攻击一家
           *[other] 攻击 { $house } 家
        }
        [burn] 烧 { $house } 家
        [puppet] 操纵 { $target } 攻击 { $house } 家
        [command] 命令 { $target } 对 { $house } 家下手
        [boost] 为凶手叠加伤害
        [revive] 复活 { $target }
       *[other] 发动技能
    }
