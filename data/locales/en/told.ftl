told-dealt = You are the { $role }, and were dealt { $items }.
told-exposure = 🎯 { $seat } is exposed, and truly the { $role }.
told-ordered = 📝 { $move }
told-paid = You paid your { $item }.
told-foresaw = 🔮 { $omen ->
        [yes] Yes: an attack is headed for { $target } this night.
        [no] No: nothing is headed for { $target } this night.
       *[clouded] Your vision of { $target } is clouded by a cross.
    }
told-replaced = Someone else's will took the place of your order.
told-stayed-home = You stayed home.
told-stood-guard = You stood guard in the house of { $house }.
told-strayed = 🌫️ In the fog you missed the house of { $house }.
told-turned-back = It would have led you to your own door, so you did not go.
told-entered = You got into the house of { $house }, { $householder_in ->
        [yes] and found them at home
       *[no] but they were not there
    }.
told-locked-out = 🔒 The house of { $house } was locked, so you went home.
told-trapped = 🪞 A mirror at the house of { $house } trapped you for { $nights ->
        [1] the next night
       *[other] the next { $nights } nights
    }.
# A bolt may be shot from home, with no line before it to say where it went.
told-struck = { $kind ->
        [crossbow] You took aim at the house of { $house }.{" "}
       *[other] {""}
    }{ $outcome ->
        [nobody] Your { $item } found nobody to strike.
        [absorbed] A defence stopped your { $item }.
        [parried] A sword cut your bullet in two.
        [wounded] Your bolt wounded someone.
       *[killed] Your { $item } killed someone.
    }
told-burned = 🔥 You burned the house of { $house }, and went home.
told-implanted = { $heard ->
        [yes] 🎭 Someone there now believes your lie.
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
told-worn-out = Your { $item } is used up.
told-found = 🔎 { $detail ->
        [items] { $items ->
            [none] { $house } holds no cards.
           *[other] { $house } holds { $items }.
        }
        [traces] { $traces ->
            [none] No weapon struck in the house of { $house }.
           *[other] Traces in the house of { $house }: { $traces }.
        }
        [visitors] Walks that ended at the door of { $house }: { $visitors }.
       *[outing] { $outing ->
            [yes] { $house } went out.
           *[no] { $house } did not go out.
        }
    }
told-lie-owed = 🎭 You were made to say: “{ $statement }”
told-silenced = 🎭 You left your lie unsaid, and lost the day's ballot.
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
