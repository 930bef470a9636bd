## Pages that `/vk rules` has beside the roles, cards and phases

rules-red = The Red team is the honest side. Its players do not know each other. It wins when the last of the Black team has been exiled or killed, and its dead win too.

rules-black = The Killer, and any Accomplice, Clown or Arsonist. Each must attack every night. The Killer knows them all and they know only the Killer, unless the team is open. A player who truly claims a role is exposed to them at dusk.

rules-neutral = The Merchant and the Information Broker belong to neither team. Each wins alone, by being alive when three or fewer players remain, and the game goes on.

name-cards = Cards
rules-cards = You start with a few cards, and draw one at each dawn that you live to see. A weapon attacks, a defence works only while you stay home with it, and some skills cost a card. Each ● is one use left. Once a day you may offer a card to a neighbour, under **More…**.

name-weather = Weather
rules-weather = Each night is sunny, rainy or foggy, and nobody knows which until dawn. Rain shows everybody's footprints. Fog leads every walk one house too far.

name-talk = Talk and claims
rules-talk = By day, talk in the channel as you like. **Speak** has me say a sentence in everyone's language, which computers understand too, and **Ask**, inside it, puts a question to a player. **Claim a role** sets a role beside your name. You may lie. Truly naming your role, sword or pistol exposes you to the Black team.

name-head = The village head
rules-head = That is me. I deal the cards, take your orders in secret, settle each night and count the votes. I never lie, and take no side. **My house** is your private panel, and `/vk me` opens it from anywhere.

name-journal = Journal
rules-journal = In **My house**, the Journal keeps all that you have learned: night by night, or **By player**, with ✔ and ✘ where you know a story to be true or false. After the game, **Story** or `/vk recap` tells what really happened.

name-host = The host
rules-host = Whoever opens the lobby picks the settings and presses **Begin**. In a game, **Host** can pause, add time, make the last call, kick a player or end the game. A host who plays sees no secret, and needs most of the living to agree to a kick or an end.

name-house_rules = House rules
rules-house_rules = The original style is the author's game, with none of these. The party style turns on most of them, and has its own tables. A host can change each in **Settings**.

name-pace = Pace
rules-pace = How long a phase lasts. A host picks one in **Settings**, or sets the timers by hand. Except in a daily game, a phase closes early once everyone has acted.

name-practice = Computers and practice
rules-practice = Computers (🤖) fill empty seats, and know only what their seat knows. One plays for you if you leave or go quiet; press **My house** to take your seat back. Alone with computers you are in practice: no clock, tips as you go, and no statistics.
