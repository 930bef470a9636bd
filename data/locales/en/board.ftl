board-title = { $phase ->
        [day] Day { $night }
        [vote] Day { $night } vote
        [runoff] Day { $night } run-off
       *[night] Night { $night }
    }
board-closes = { $phase ->
        [day] vote opens
        [omen] dawn
       *[other] closes
    } { $when }
board-count = { $done }/{ $needed } { $phase ->
        [night] ready
        [day] ready to vote
       *[other] voted
    }
board-paused = Paused
board-omen = The orders are in. The village holds its breath…
board-first-night = Night falls, and one of you is a killer. Press **My house** to see your role and give your orders.
board-night = The lamps go out. Press **My house** to give your orders.
board-vote = { $phase ->
        [runoff] Choose between the tied. A second tie exiles nobody.
       *[vote] Who must leave the village? Ballots are secret until the count, and can be changed.
    }
board-onlooker = You are watching. `/vk join` takes a free seat, or a place in the next game.
board-my-house = My house
board-ready = Ready to vote
board-more-time = +30 s
board-host = Host
board-next = Next
board-jump = Jump to the ending
