command-vk = Village Killer, a game of secret roles
command-start = Open a lobby here
command-start-pace = How fast the game runs
command-quick = quick
command-normal = normal
command-slow = slow, over days
command-daily = daily, at fixed hours
command-start-style = Which house rules and tables
command-original = original: the author's game
command-party = party: even and quick
command-me = My private panel, or the state of the game
command-join = Take a seat
command-leave = Leave, and let the computer play my seat
command-host = The host's controls
command-end = End the game, or ask the others to
command-rules = Look up a role, a card or any word of the game
command-rules-topic = What to look up
command-recap = What really happened in the last game here
command-stats = A player's record and the server's table
command-stats-player = Whose record (yours if left out)
command-notify = Ping me when a lobby opens here, or stop
command-settings = This server's defaults and game channels
command-forget-me = Delete what is stored about me
command-hand-in = Show the village head

## The names of options

command-option-pace = pace
command-option-style = style
command-option-topic = topic
command-option-player = player
