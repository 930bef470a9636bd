lobby-how =
    🌙 By night, secretly stay home, visit or attack.
    🌅 At dawn, learn who died, and talk.
    🗳️ Vote someone out. Find the 😈 killers before they find you.
lobby-players = Players { $count }/{ $most }
lobby-computers = { $count ->
        [one] 1 computer
       *[other] { $count } computers
    }
lobby-roles = Roles for { $count }
lobby-minutes = about { $count } min
lobby-hours = about { $count } hours
lobby-days = about { $count ->
        [one] a day
       *[other] { $count } days
    }
lobby-practice = { $in_dm ->
        [yes] Press
       *[no] Wait for friends to Join, or press
    } Begin to practise with computers: no clock, and tips as you go.
lobby-style = { $style ->
        [party] 🎉 **Party**: Black plans together, and also wins by outnumbering the rest. The dead show their roles.
       *[original] 📜 **Original**: the author's game.
    }
lobby-balance = { $side ->
        [red] Favours Red{ $much ->
            [yes] , by far
           *[no] {""}
        }
        [black] Favours Black{ $much ->
            [yes] , by far
           *[no] {""}
        }
       *[none] An even game
    }
lobby-sit-out = Only { $roles } roles are picked, so { $count ->
        [one] 1 computer
       *[other] { $count } computers
    } will sit out.
lobby-daily = 📅 Dawn { $dawn } · vote { $vote } · count { $count } ({ $zone ->
        [none] no time zone yet
       *[other] { $zone }
    })
lobby-size = Table size: computers fill it
lobby-size-of = { $count } players
lobby-usual-roles = With the usual roles, not the picked ones
lobby-other-language = This table's posts are not in English. Your own panel will be.
lobby-both = Post in both languages
lobby-join = Join
lobby-leave = Leave
lobby-add-computer = Add computer
lobby-settings = Settings
lobby-begin = Begin
lobby-wish = Practice: choose your role
lobby-any-role = Your role in practice: any
lobby-closed = { $closure ->
        [idle] Nobody came, so the lobby has closed.
       *[other] The lobby has closed.
    } `/vk start` opens another.
lobby-opened = The lobby is open.
lobby-slow-mode = Slow mode is on here, and will hold up the day's talk.
lobby-noted = Done.
lobby-joined = You are in. I will DM you when the game needs you.
lobby-left = You have left.
lobby-next-game = No seat is free now. You have a place in the next game here.
lobby-handed-over = The computer plays for you. Press **My house** to take your seat back.
