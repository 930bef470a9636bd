## Each verb: its control, its hint, and the sentence for a complete move

form-home = { $item ->
        [none] Stay home
       *[other] Stay home with { $item }
    }
form-home-hint = no defence; you see who comes next door
order-home = { $item ->
        [none] You stay home, with no defence.
       *[other] You stay home with your { $item }.
    }

form-visit = Visit…
form-visit-hint = sleep elsewhere, with no defence
order-visit = You visit { $house }.

form-attack = Attack with { $item }…
order-attack = You attack { $house ->
        [none] a random house
       *[other] { $house }
    }{ $second ->
        [none] {""}
       *[other] {" "}and then { $second }
    } with your { $item }{ $pierce ->
        [yes] , piercing every defence
       *[no] {""}
    }.

form-investigate = 🔎 Investigate…
form-investigate-hint = go and look for a clue
order-investigate = You walk to { $house } to learn { $detail }.

form-implant = 🎭 Implant a lie…
form-implant-hint = pay a card; they must say it
order-implant = You pay your { $item } and go to { $house } with the lie “{ $statement }”

form-puppet = 🤡 Make a puppet…
form-puppet-hint = someone else attacks for you
order-puppet = You stay home, and make { $target } attack { $house }.

form-burn = 🔥 Burn a house…
form-burn-hint = kills all inside; no defence helps
order-burn = You burn { $house }'s house.

form-warrant = Warrant
form-warrant-hint = Name a suspect. If anyone votes against them tomorrow, I add one more vote.
order-warrant = A warrant for { $target }.

form-vision = Vision
form-vision-hint = Pay a card to learn whether an attack is headed for a player's house. You hear in time to change your plan.
order-vision = A vision of { $target }, paid with your { $item }.

form-fallback = If yes…
form-fallback-hint = If the vision says yes, you do this instead of your order.
order-fallback = If the vision says yes: { $order }

form-hire = Hire a guard
form-hire-hint = For a coin, a player spends the night with you, and brings any defence that they would have set at home. A guard from the Black team kills you.
order-hire = You hire { $target } as a guard.

form-command = Command
form-command-hint = A teammate must attack the house that you name.
order-command = You command { $target } to { $burn ->
        [yes] burn the house of
       *[no] attack
    } { $house }.

form-boost = Boost
form-boost-hint = Give up a card, and the Killer's blow tonight does 1 more damage: enough to get past a shield. One card of each kind.
order-boost = You pay your { $item } to boost the Killer's blow.

form-revive = Revive
form-revive-hint = Name a dead player. If you live until your turn, they are back at dawn.
order-revive = You revive { $target }.

form-examine = Investigate
form-examine-hint = Once a day, learn about a house.
order-examine = You search { $house }'s house to learn { $detail }.

form-claim = Claim a role
form-claim-hint = Everyone sees it beside your name. ⚠️ If it is true, the killers will know tonight.
order-claim = You claim to be { $role }.

form-state = Speak
form-state-hint = I say it in everyone's language, and the computers hear it too. You may lie. Three times a day. ⚠️ Truly naming your role, sword or pistol exposes you.
order-state = “{ $statement }”

form-recite = I said it aloud
order-recite = You have said it aloud.

form-offer = Trade
form-offer-hint = Once a day, offer a card to a neighbour in private. They may give one back.
order-offer = You offer your { $item } to { $target }.

form-withdraw = Withdraw offer
order-withdraw = You withdraw your offer.

form-accept = Accept
form-accept-hint = Take the card. You may give one in return.
order-accept = You take the card from { $target }{ $item ->
        [none] {""}
       *[other] , and give your { $item }
    }.

form-decline = Decline
form-decline-hint = Turn an offer down.
order-decline = You decline the offer from { $target }.

form-peek = Peek (1 credit)
form-peek-hint = See the top card of the deck.
order-peek = You spend 1 credit.

form-skip_vote = Skip the vote (5 credits)
form-skip_vote-hint = There will be no vote today. Nobody is told who paid.
order-skip_vote = You spend 5 credits.

order-vote = You vote to exile { $target }.

form-abstain = Abstain
order-abstain = You abstain.

form-count = Count votes
form-count-hint = Once in each vote, see how many votes a player has so far.
order-count = You count the votes for { $target }.

order-guess = 👻 You guess that { $target } is on the Black team.

form-last_words = Last words
form-last_words-hint = One last statement, true or not. You may also say your piece in the channel, once.
order-last_words = “{ $statement }”

form-pass_on = Pass on
form-pass_on-hint = See every role and each night's story, and whisper with other ghosts. Everyone is told, and it is final: no elixir, no guesses, no last words.
order-pass_on = You pass on, and will keep silent in the channel.

## Questions

form-ask-defence = With which defence?
form-ask-weapon = With which weapon?
form-ask-payment = Which card will you pay?
form-ask-gift = Which card will you give?
form-ask-target = { $verb ->
        [guess] Who is on the Black team?
        [accept] Whose offer?
        [decline] Whose offer?
        [hire] Who will guard you?
        [command] Which teammate?
        [puppet] Who is your puppet?
        [offer] To which neighbour?
       *[other] Who?
    }
form-ask-house = { $verb ->
        [puppet] Whose house must they attack?
        [command] Whose house must they attack?
       *[other] Whose house?
    }
form-ask-second = A second house?
form-ask-pierce = Pierce the defences?
form-ask-burn = Attack or burn?
form-ask-detail = What do you want to know?
form-ask-second_detail = And what else?
form-ask-role = Which role?
form-ask-own_role = Which role?
form-ask-then = What will you do then?
form-ask-saying = Which sentence?
form-ask-about = About whom?
form-ask-where = Which house?
form-ask-trace = Which weapon?
form-ask-grounds = Why?
form-ask-alibi = Where were you?
form-ask-seen = Whom did you see?
form-ask-seen_at = At whose door?
form-ask-also_seen = Whom else did you see?
form-ask-also_seen_at = At whose door?

## Answers

form-order = What will you do?
form-ballot = Who should be exiled?
form-card = { $ask ->
        [payment] Pay: { $name }
        [gift] Give: { $name }
       *[other] { $name }
    }
form-nothing = { $ask ->
        [alibi] I was home
        [seen] Leave my window out of it
        [also_seen] No second sighting
        [second] No second house
        [second_detail] No second detail
        [gift] Give nothing back
       *[defence] No defence
    }
form-then = { $verb ->
        [home] Stay home
        [visit] Visit
       *[attack] Attack
    }
form-pierce-choice = { $on ->
        [yes] Pierce (once a game)
       *[no] Do not pierce
    }
form-burn-choice = { $on ->
        [yes] Burn it, if the fire is ready
       *[no] Attack it
    }
form-nobody-came = I watched, and nobody came
form-turn = { $earlier ->
        [yes] moves before you
       *[no] moves after you
    }
form-exposed = 🎯 exposed
form-teammate = your teammate, { $role }
form-outing = whether the owner went out
form-items = the owner's cards
form-traces = traces of weapons
form-visitors = how many came to the door
form-saying-suspect = I suspect …
form-saying-trust = I trust …
form-saying-saw = I saw … go to house …
form-saying-was_out = … was out last night
form-saying-was_in = … was home last night
form-saying-armed = … holds a weapon
form-saying-trace = House … has weapon marks
form-saying-stayed = I stayed home
form-saying-went = I went to house …
form-saying-disturbed = Someone came to my door
form-saying-i_am = My role is …
form-saying-free = The Broker's own words
form-grounds-hunch = just a hunch
form-grounds-footprints = the footprints
form-grounds-outing = out at night
form-grounds-weapon = the weapon
form-grounds-lied = caught lying
form-grounds-ballot = that ballot
form-grounds-claim = that claim

## What a player is told

told-dealt = Your role is { $role }. You were dealt { $items }.
told-exposure = 🎯 { $seat } is exposed: their role really is { $role }.
told-ordered = 📝 { $move }
told-paid = You paid your { $item }.
told-foresaw = 🔮 { $omen ->
        [yes] Yes: an attack is headed for the house where { $target } starts the night.
        [no] No: no attack is headed for the house where { $target } starts the night. Elsewhere they may still meet one.
       *[clouded] Your vision of { $target } is clouded by a cross.
    }
told-replaced = Your plan came to nothing: someone else chose for you.
told-stayed-home = You stayed home.
told-stood-guard = You stood guard in { $house }'s house.
told-strayed = 🌫️ In the fog you missed { $house }'s house.
told-turned-back = The fog would have led you back to your own door, so you did not go.
told-entered = You got into { $house }'s house, { $householder_in ->
        [yes] and found them at home
       *[no] but they were not there
    }.
told-locked-out = 🔒 { $house }'s door was locked, so you went home.
told-trapped = 🪞 A mirror at { $house }'s door trapped you for { $nights ->
        [one] the next night
       *[other] the next { $nights } nights
    }.
# A bolt may be shot from home, with no line before it to say where it went.
told-struck = { $kind ->
        [crossbow] You took aim at { $house }'s house.{" "}
       *[other] {""}
    }{ $outcome ->
        [nobody] Your { $item } found nobody to strike.
        [absorbed] A defence stopped your { $item }.
        [parried] A sword cut your bullet in two.
        [wounded] Your bolt wounded someone.
       *[killed] Your { $item } killed someone.
    }
told-burned = 🔥 You burned { $house }'s house, and went home.
told-implanted = { $heard ->
        [yes] 🎭 Someone there heard your lie, and must repeat it.
       *[no] 🎭 Nobody was there to hear your lie.
    }
told-defended = { $kind ->
        [dog] 🐕 Your dog barked: someone came to the door.
        [lock] 🔒 Your lock turned someone away.
       *[mirror] 🪞 Your mirror trapped someone.
    }
told-absorbed = Your { $item } took a blow.
told-survived = { $outcome ->
        [parried] ⚔️ Someone shot at you, and you cut the bullet in two. You cannot do that again.
        [wounded] 🩸 A crossbow bolt hit you.
       *[absorbed] Someone struck at you, but you are unhurt.
    }
told-died = 🪦 { $cause ->
        [burn] You died in a fire
        [none] You died of your wound
        [hire] A guard whom you had hired killed you
        [attack] You were killed with the { $item }
       *[other] You were killed
    } { $house ->
        [none] inside a mirror
       *[other] { $at_home ->
            [yes] at home
           *[no] in { $house }'s house
        }
    }. { $fate ->
        [forestalled] Your own order had not yet been carried out.
        [replaced] Your own order was not carried out: someone else had chosen for you.
        [trapped] You lay trapped, with no order.
       *[carried_out] Your own order had been carried out.
    }
told-saw = 👁️ { $seats ->
        [none] Nobody came to { $house }'s door.
       *[other] You saw **{ $seats }** come to { $house }'s door.
    }
told-blinded = { $fog ->
        [yes] 🌫️ In the fog you saw nothing of next door.
       *[no] Behind a lock or a mirror, you saw nothing of next door.
    }
told-worn-out = { $kind ->
        [elixir] Your { $item } is spent.
        [pistol] Your { $item } is out of bullets, and goes back into the deck.
        [dog] Your { $item } has done its last night's duty, and is gone.
       *[other] Your { $item } is used up.
    }
told-found = 🔎 { $detail ->
        [items] { $items ->
            [none] { $house } holds no cards.
           *[other] { $house } holds { $items }.
        }
        [traces] { $traces ->
            [none] No weapon left a mark in { $house }'s house.
           *[other] Traces in { $house }'s house: { $traces }.
        }
        [visitors] Callers at { $house }'s door: { $visitors }.
       *[outing] { $outing ->
            [yes] { $house } went out.
           *[no] { $house } did not go out.
        }
    }
told-lie-owed = 🎭 You were made to say: “{ $statement }”
told-silenced = 🎭 You left your lie unsaid, and lost that day's vote.
told-returned = ✨ An elixir has brought you back, without your old cards. You may speak and vote again.
told-inherited = You inherited the Killer's cards: { $items }.
told-drew = New card: { $item }.
told-task-done = 📋 Task done: you gain a credit.
told-peeked = 👀 On top of the deck: { $item }.
told-vote-bought = ⏭️ You paid for there to be no vote.
told-traded = 🤝 You traded with { $partner }: you gave { $gave ->
        [none] nothing
       *[other] { $gave }
    } and got { $got ->
        [none] nothing
       *[other] { $got }
    }.
told-declined = ✋ { $partner } declined your offer.
told-glimpsed = 🔍 Votes so far for { $target }: { $votes }.
told-neutral-won = 🏆 Three or fewer remain, and you are one. You have won, whatever follows.
told-carried-out = 📝 The order that stood: { $move }
told-task-set = { panel-task }

## A skill's line on its holder's panel

status-hire = 🪙 Coins: { $coins }
status-command = 👉 Commands left: { $commands }
status-pierce = Piercing blow: { $pierced ->
        [yes] spent
       *[no] ready
    }
status-puppet = ⌛ The puppet is ready again on night { $ready }.
status-burn = ⌛ The fire is ready again on night { $ready }.
