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
board-count = { $phase ->
        [day] { $done } ready to vote ({ $needed } needed)
       *[other] { $done }/{ $needed } { $everyone ->
            [yes] {""}
           *[no] people{" "}
        }{ $phase ->
            [night] ready
           *[other] voted
        }
    }
board-computers-only = Only computers are left alive. Press **Next** to watch them play on.
board-paused = Paused
board-omen = The orders are in. The village holds its breath…
board-first-night = Night falls, and a killer is among you. Press **My house** to see who you are.
board-night = The lamps go out. Press **My house** to plan your night.
board-vote = { $phase ->
        [runoff] Vote again. If it is still a tie, nobody is exiled.
       *[vote] Who must leave the village? { $practice ->
            [yes] The votes are counted as soon as you pick.
           *[no] Until the count, your vote is secret and you may change it.
        }
    }
board-onlooker = You are watching. `/vk join` takes a free seat, or a place in the next game.
board-my-house = My house
board-ready = Ready to vote
board-more-time = +{ $count } { $unit ->
        [both] h { $minutes } min
        [hours] h
        [minutes] min
       *[seconds] s
    }
board-host = Host
board-next = Next
board-jump = Jump to the ending
