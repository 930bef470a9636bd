team-undecided = has not decided yet
team-unaimed = → ?
team-aim = → house { $doors }
team-plan = { $verb ->
        [home] stays home
        [visit] visits { $house }
        [attack] attacks { $house ->
            [none] a random house
           *[other] { $house }
        } with { $item }
        [burn] burns the house of { $house }
        [puppet] makes { $target } attack { $house }
        [command] sends { $target } against { $house }
        [boost] boosts the Killer's blow
        [revive] revives { $target }
       *[other] uses a skill
    }
