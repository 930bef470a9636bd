host-seated = Each use is announced by name. Kick and End need most of the other living players to agree.
host-umpire = You moderate here and hold no seat, so these work at once. Each use is announced by name.
host-practice = Practice has no clock to pause or hurry: it waits for its player.
host-guest = { $seat } is the host. Any living player may call a vote to end the game.
host-lobby = The game has not begun.
host-pause = Pause
host-resume = Resume
host-add-time = More time
host-last-call = Last call
host-kick = Kick…
host-end = End the game
host-agree = Agree
host-announced = Done, and announced in the channel.
host-counted = You have been counted.
host-one-more = The game goes on when one more player presses Resume. If the pause drags on, press it again.
host-ended = The game has ended.
host-moved = The game ends once most of the other living players agree.

time-span = { $unit ->
        [both] { $count } h { $minutes } min
        [hours] { $count ->
            [one] 1 hour
           *[other] { $count } hours
        }
        [minutes] { $count ->
            [one] a minute
           *[other] { $count } minutes
        }
       *[seconds] { $count } seconds
    }
