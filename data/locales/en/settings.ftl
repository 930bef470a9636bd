settings-lobby = Each choice is saved at once.
settings-server = New lobbies in this server start with these. Each choice is saved at once.
settings-practice = { $in_dm ->
        [yes] Practice has no clock, so it has no pace or timers.
       *[no] Pace, timers and talk count only once somebody joins you: practice has no clock.
    } It always has early rain and watching ghosts.
settings-style = Style
settings-original = Original style
settings-original-hint = The author's game. Resets house rules and roles
settings-party = Party style
settings-party-hint = Even and quick. Resets house rules and roles
settings-pace = Pace
settings-quick = Quick pace
settings-quick-hint = For those who know the game
settings-normal = Normal pace
settings-normal-hint = Time to think and to talk
settings-slow = Slow pace
settings-slow-hint = Half a day for each phase
settings-daily = Daily pace
settings-daily-hint = One round a day, at fixed hours
settings-talk = Talk
settings-talk-how = How the day's talk is run. Nobody is ever muted.
settings-free = Free talk
settings-free-hint = Everybody talks at will
settings-turns = Turns
settings-turns-hint = Each has the floor for 30 s, then free talk. Not at a slow or daily pace
settings-by_channel = By channel
settings-by_channel-hint = Turns in a voice channel's chat, else free
settings-language = Language
settings-host = The host's language
settings-rules = House rules
settings-early_rain = Early rain
settings-early_rain-hint = It rains on one of the first three nights
settings-black_majority = Black majority
settings-black_majority-hint = Black also wins by outnumbering all the rest
settings-open_team = Open Black team
settings-open_team-hint = They all meet, whisper and see each other's plans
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
settings-hours = Hours
settings-hours-title = Hours of a daily game
settings-zone = Time zone (such as London, PST or UTC+8)
settings-hour = { $hour ->
        [dawn] Dawn
        [vote] The vote opens
       *[count] The count
    } (such as 09:00 or 6pm)
settings-own-roles = 🎴 { $count } hand-picked roles
settings-roles = Roles
settings-pick-roles = Tick the cards to deal. Computers fill the seats that are left.
settings-usual-roles = Use the usual roles
settings-show-out = Remove from the lobby…
settings-players = Players
settings-show-out-how = { $anyone ->
        [yes] Whoever you remove cannot come back to this game.
       *[no] Nobody else is here to remove.
    }
settings-a-computer = A computer
settings-channels = Channels
settings-channels-how = Games can be played in these channels and their threads. With none picked, in all.
settings-pings = { $on ->
        [yes] 🔔 I will ping you when a lobby opens here, at most hourly. `/vk notify` again stops it.
       *[no] 🔕 No more pings from this channel.
    }
settings-forget-what = This deletes your id, name, avatar, words, statistics and achievements, in every server. In a running game the computer takes your seat for good, and a game with nobody left in it ends. It cannot be undone.
settings-forget = Forget me
settings-forgetting = Clearing your last traces from the disk…
settings-forgotten = The village has forgotten you.
