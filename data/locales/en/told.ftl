told-dealt = Your role is { $role }. You were dealt { $items }.
told-exposure = 🎯 { $seat } is exposed: their role really is { $role }.
told-ordered = 📝 { $move }
told-paid = You paid your { $item }.
told-foresaw = 🔮 { $omen ->
        [yes] Yes: an attack is headed for { $target }.
        [no] No: nothing is headed for { $target }.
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
        [1] the next night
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
told-worn-out = Your { $item } is used up.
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
