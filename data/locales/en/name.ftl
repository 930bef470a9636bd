name-game = Village Killer
name-red = Red
name-black = Black
name-neutral = Neutral
name-red-goal = Red team: exile or kill all the ⚫ killers
name-black-goal = Black team: kill everyone else
name-neutral-goal = Neutral: be among the last three alive

name-villager = Villager
name-swordsman = Swordsman
name-police = Police
name-detective = Detective
name-medium = Medium
name-killer = Killer
name-accomplice = Accomplice
name-clown = Clown
name-arsonist = Arsonist
name-merchant = Merchant
name-broker = Information Broker

name-sword = Sword
name-pistol = Pistol
name-axe = Axe
name-machete = Machete
name-knife = Knife
name-crossbow = Crossbow
name-shield = Shield
name-dog = Dog
name-lock = Lock
name-mirror = Mirror
name-magnifier = Magnifier
name-cross = Cross
name-elixir = Elixir
name-task_list = Task list
name-fire = Fire
name-casing = a shell casing

name-sunny = Sunny
name-rain = Rain
name-fog = Fog

name-night = Night
name-omen = Omen
name-day = Day
name-vote = Vote
name-winning = Winning
name-ghost = The dead

# A player, for whoever has to type them.
name-number = { $number }

# One for each house, in order.
name-computers = Pine Plum Reed Moss Elm Fern Oak Ivy Ash Rye Yew Fig Birch Hazel Sage Maple Holly Cedar Wren
