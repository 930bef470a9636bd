## Sides

name-red = Red
name-red-goal = Red team: exile or kill all the 😈 killers

name-black = Black
name-black-goal = Black team: { $majority ->
        [yes] outnumber everyone else
       *[no] kill everyone else
    }

name-neutral = Neutral
name-neutral-goal = Neutral: be among the last three alive

## Roles

name-villager = Villager
hint-villager = just your cards and your wits
rules-villager = You have no skill, but your cards kill and protect like anyone's, and your vote counts.

name-swordsman = Swordsman
hint-swordsman = a sword that can cut a bullet
rules-swordsman = Your sword never wears out and never leaves you. Once a game you cut down a bullet that is fired at you.

name-police = Police
hint-police = a pistol and nightly warrants
rules-police = Your pistol has six bullets, which shields and dogs cannot stop. Each night you may also issue a warrant: if anyone votes against that player the next day, I add one more vote.

name-detective = Detective
hint-detective = searches houses for clues
rules-detective = Each day, learn one thing about a house: its cards, weapon marks, how many came, or whether its owner went out. At night you can go and learn another. The magnifier doubles both.

name-medium = Medium
hint-medium = foresees attacks
rules-medium = Each night you may pay a card to learn whether an attack is headed for a player's house, perhaps your own. The answer comes in time to change your order.

name-killer = Killer
hint-killer = leads the Black team
rules-killer = You lead the Black team, and must attack every night. Three times a game you can pick a teammate's target. Once, your blow can pierce every defence.

name-accomplice = Accomplice
hint-accomplice = strengthens the Killer's blow
rules-accomplice = You know the Killer, and must attack every night. You can also give up a card to strengthen the Killer's blow. If the Killer falls, the lowest-numbered Accomplice inherits their cards.

name-clown = Clown
hint-clown = makes a puppet attack
rules-clown = You know the Killer, and must attack every night. Or make another player attack for you; that trick then rests for two nights. With an axe you can strike two houses in a night.

name-arsonist = Arsonist
hint-arsonist = burns a house with all inside
rules-arsonist = You know the Killer, and must attack every night. Or burn a house, killing everyone inside, whatever the defences; the fire then rests for four nights.

name-merchant = Merchant
hint-merchant = hires guards
rules-merchant = You gain a coin on nights 1, 3, 5… On those nights you can stay home and hire a guard for each coin. A guard's defence protects you too, but a guard from the Black team kills you.

name-broker = Information Broker
hint-broker = makes someone tell a lie
rules-broker = At night you can pay a card to visit a house and plant a lie, which whoever is there must say in public. If they do not, they cannot vote that day, and I tell the village who you are.

## Items

name-sword = Sword
hint-sword = kills the undefended; never wears out
rules-sword = The Swordsman's own. It cannot be traded, paid or lost.

name-pistol = Pistol
hint-pistol = kills through shields and dogs
rules-pistol = Shields and dogs do not stop a bullet, but locks and mirrors stop its bearer, and the Swordsman cuts down one. It leaves a shell casing. Once empty it goes back into the deck, reloaded.

name-axe = Axe
hint-axe = kills the undefended
rules-axe = One blow kills, unless a defence stops it. A Clown can take an axe with two uses left to two houses in one night.

name-machete = Machete
hint-machete = kills the undefended
rules-machete = One blow kills, unless a defence stops it. It wears only when it strikes at someone.

name-knife = Knife
hint-knife = kills the undefended
rules-knife = One blow kills, unless a defence stops it. It is spent only when it strikes at someone.

name-crossbow = Crossbow
hint-crossbow = kills a night later
rules-crossbow = Whoever it hits dies at the end of the next night. Aimed next door, it is shot from home: no footprints, fog, bark, lock or mirror. Shields and dogs stop a bolt.

name-shield = Shield
hint-shield = stops one blow, not a bullet
rules-shield = Absorbs 1 damage, so a boosted blow gets past one. It does not stop a bullet, a fire or the Killer's piercing blow.

name-dog = Dog
hint-dog = { $left ->
        [1] only barks now
        [2] barks; stops one more blow, not a bullet
       *[other] barks; stops two blows, not a bullet
    }
rules-dog = Barks when someone comes, and you are told at dawn. It absorbs 2 damage in all, but not a bullet, a fire or the Killer's piercing blow. After that it only barks, for one more night.

name-lock = Lock
hint-lock = safe and blind: turns most callers away
rules-lock = Turns callers away, and wears once for each night that it does. Behind it you see nothing of next door. It does not stop a fire, the Killer's piercing blow or a bolt from next door.

name-mirror = Mirror
hint-mirror = safe and blind: traps most callers
rules-mirror = Traps that night's callers, who can then give no orders for 1 to 3 nights. Behind it you see nothing of next door. It does not stop a fire, the Killer's piercing blow or a bolt from next door.

name-magnifier = Magnifier
hint-magnifier = peeks at one player's votes
rules-magnifier = Once in each ballot, see how many votes one player has so far. A Detective who holds it learns two things at a time.

name-cross = Cross
hint-cross = clouds visions; red ignores the Clown, black a command
rules-cross = Works by itself. The Medium cannot see its holder. On the Red team you ignore the Clown; on the Black team, the Killer's command.

name-elixir = Elixir
hint-elixir = brings back a dead player
rules-elixir = Use it at night on a dead player. If you live until your turn, they are back at dawn, with the same role and without their old cards (the Swordsman keeps the sword).

name-task_list = Task list
hint-task_list = gives tasks that pay credits
rules-task_list = Gives you a task at every dusk and dawn, worth a credit. 1 credit: see the deck's top card. 3: cancel your exile, automatically. 5: skip a vote.

## Weather

name-sunny = Sunny
rules-sunny = Nothing special happens.

name-rain = Rain
rules-rain = Every walk leaves footprints, which the whole village sees at dawn.

name-fog = Fog
rules-fog = Every walk ends one house further on: whoever sets out for 2 arrives at 3. Nobody sees who comes next door.

## Chapters of the rules

name-language = English
name-comma = { ", " }
name-pair = { $first }: { $second }
name-listed = { $first } · { $second }
name-aside = { " " }({ $words })
name-game = Village Killer
rules-game =
    Everyone has a secret role, a house and some cards.
    🔴 The Red team wins when the killers are gone.
    😈 The killers, the Black team, must attack every night, and win when only they are left.
    ⚪ Neutrals win by being among the last three.
    Each round is a night of secret orders, a day of talk, and a vote to exile someone. **My house** always shows what you can do.

name-night = Night
rules-night =
    Give one order and any extras, then press Done. You can change them until the night closes.
    Houses act in number order, and whoever goes out stays there until dawn. A blow falls on the householder, or if they are out, on the first visitor. One blow kills, unless a defence stops it.
    Stay in with no lock or mirror, and you see who comes to the houses next door (under seven players, only the next house up).
    With no order, the Black team attacks and everyone else stays home.

name-omen = Omen
rules-omen = A short pause after the orders are in. A Medium who paid for a vision hears the answer, and may change their order. If the set-up has a Medium, the pause always comes, so it tells nothing.

name-day = Day
rules-day = At dawn you learn who died, but never how, and every survivor draws a card. Answer the roll call in **My house**, and then talk: you may lie. **Speak** says a sentence in everyone's language; under **More…** you can trade with a neighbour or claim a role. The vote opens early once two thirds are ready.

name-window = The window
rules-window = Make no walk, and you see who comes to the two houses next door, by name (under seven players, only the next house up). An empty doorstep is news too. A lock or a mirror at your house blinds you, and so do fog and being trapped. A bolt that is shot from next door is never seen.

name-roll_call = Roll call
rules-roll_call =
    At dawn everyone tells the village where they were and, from home, up to two things that they saw. **Tell the truth**, say **I was home**, make up **Something else…**, or say nothing.
    Answers are sealed, and can be changed until all are read out together. After that you may still answer once, marked late.
    ⚡ marks stories that cannot both be true, or one that the rain disproves. It uses no secret, and does not say which is the lie. Dashed arrows in the picture are only what was said.

name-turns = Talk in turns
rules-turns = A setting, and the default in a voice channel's chat. After the roll call each living person has the floor for 30 seconds, in house order, starting one house further on each day. **Pass** hands it on. Free talk follows. Before a run-off the tied have the floor. Nobody is muted.

name-vote = Vote
rules-vote = Vote for another living player, or abstain. Whoever gets the most votes is exiled; a tie goes to one run-off. You can change your ballot until the count, and then all ballots are shown.

name-winning = Winning
rules-winning = Red wins when the Black team is gone; Black wins when nobody else is left, or under the house rule **Black majority** when it outnumbers the rest. The dead share their side's win. A neutral wins by being alive when three or fewer remain, and the game goes on. Six dawns in a row with no death or exile end it with no winning side.

name-ghost = The dead
rules-ghost =
    The dead keep silent, because the elixir can bring them back. Each round, unless you were Black, you may secretly name a living player you think is on the Black team. A right name scores a point and a wrong one loses a point; the ending names the best guesser.
    With the house rule **Last words**, you may speak once in the phase after your death. With **Ghosts watch**, and in practice, you may **Pass on**: you give up the elixir and guessing, see every role and each night's story, and can whisper with other ghosts.

## Other names

name-fire = Fire
name-casing = a shell casing
# A role, card or weather within a sentence.
name-badge = { $emoji } { $name }
# What stands before a player's name, and alone for whoever has to type it.
name-number = { $number }
# One for each house, in order.
name-computers = Pine Plum Reed Moss Elm Fern Oak Ivy Ash Rye Yew Fig Birch Hazel Sage Maple Holly Cedar Wren

## Looking rules up

rules-roles = Roles and teams…
rules-items = Cards…
rules-chapters = Phases and weather…
rules-table = The head, the host and settings…
rules-item = { $use ->
        [weapon] Weapon
        [defence] Defence: stay home to set it
       *[special] Special
    } · { $durability ->
        [none] endless
       *[other] durability { $durability }
    } · { $copies } in the game
rules-odds = { $copies } of every { $all } nights. Nobody knows the weather until dawn.
