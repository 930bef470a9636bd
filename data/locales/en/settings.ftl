settings-lobby = Each choice is saved at once.
settings-server = New lobbies in this server start with these. Each choice is saved at once.
settings-pace = Pace
settings-quick = Quick pace
settings-quick-hint = For those who know the game
settings-normal = Normal pace
settings-normal-hint = Time to think and to talk
settings-slow = Slow pace
settings-slow-hint = Half a day for each phase
settings-language = Language
settings-host = The host's language
settings-rules = House rules
settings-early_rain = Early rain
settings-early_rain-hint = It rains on one of the first three nights
settings-black_majority = Black majority
settings-black_majority-hint = Black also wins by outnumbering all the rest
settings-open_team = Open Black team
settings-open_team-hint = They all meet and whisper: far easier
settings-reveal_roles = Reveal roles at death
settings-reveal_roles-hint = The dead show their roles
settings-free_lies = Free lies
settings-free_lies-hint = The Broker writes it; named at the end
settings-last_words = Last words
settings-last_words-hint = The dead get one last say
settings-ghosts_watch = Ghosts watch
settings-ghosts_watch-hint = The dead may pass on, and see it all
settings-timers = Timers
settings-timer = { $phase ->
        [night] Night
        [day] Day
       *[vote] Vote
    } (such as 90s, 5m or 12h)
settings-own-timers = ⏱️ Night { $night } · day { $day } · vote { $vote }
settings-roles = Roles
settings-pick-roles = Tick the cards to deal. Computers fill the seats that are left.
settings-usual-roles = Use the usual roles
settings-show-out = Remove from the lobby…
settings-a-computer = A computer
settings-channels = Game channels (none = all)
settings-pings = { $on ->
        [yes] 🔔 I will ping you when a lobby opens here, at most hourly. `/vk notify` again stops it.
       *[no] 🔕 No more pings from this channel.
    }
settings-forget-what = This deletes your id, name, avatar, words, statistics and achievements, in every server. In a running game the computer takes your seat for good. It cannot be undone.
settings-forget = Forget me
settings-forgotten = The village has forgotten you.
