story-outcome = { $outcome ->
        [red] Red wins: the killers are gone
        [black] Black wins: the village is theirs
        [neutral] Neither side wins, but a neutral does
        [draw] A draw
        [idle] The village was abandoned
       *[other] The game was ended early
    }
story-over = 🏁 That game is over.
story-story = Story
story-play-again = Play again
story-turn = { $night ->
        [0] Summary
       *[other] Night { $night }
    }
story-highlights = Highlights
story-lies = Lies
story-more-lies = The rest are in the Story.
story-manner = { $manner ->
        [aloud] (said aloud)
        [shown] (typed, and shown to me)
        [stated] (made as a statement)
       *[none] (never said)
    }
story-best-guesser = 👻 Sharpest ghost: { $seats }
story-wanted = 📜 A warrant went out for { $seats }.
story-still = Nobody stirred.

story-controlled = { $verb ->
        [command] 👉 { $seat } commanded { $target }
        [puppet] 🧵 { $seat } pulled the strings of { $target }
        [hire] 🪙 { $seat } hired { $target }
       *[other] 👉 { $seat } chose an order for { $target }
    }{ $obeyed ->
        [yes] .
       *[no] , in vain.
    }
story-walked = { $door ->
        [locked] 🔒 { $seat } was locked out by { $house }
        [mirror] 🪞 { $seat } was trapped by a mirror at the door of { $house }
       *[open] 🚪 { $seat } went to the house of { $house }
    }{ $start ->
        [none] .
       *[other] , coming from the house of { $start }.
    }
story-blow = { $outcome ->
        [nobody] 💨 { $seat } found nobody for the { $item }
        [absorbed] 🛡️ { $seat } struck at { $target } with the { $item }, and was stopped
        [parried] ⚔️ { $seat } shot at { $target }, who cut the bullet in two
        [wounded] 🎯 { $seat } wounded { $target } with a bolt
       *[killed] 🩸 { $seat } killed { $target } with the { $item }
    }{ $at_home ->
        [yes] .
       *[no] {" "}in the house of { $house }.
    }
story-fire = 🔥 { $seat } burned the house of { $house }{ $victims ->
        [none] , with nobody in it.
       *[other] , killing { $victims }.
    }
story-betrayed = 🩸 { $seat }, hired as a guard, killed { $target }.
story-counted = { $verdict ->
        [pardoned] 🎟️ { $seats } was voted out, and paid to stay.
       *[exiled] 🗳️ The village exiled { $seats }.
    }
story-bled = 🩸 { $seat } died of a wound.
story-revived = ✨ { $seat } brought { $target } back.
story-lie-planted = 🎭 { $seat } made { $target } say “{ $statement }”
story-lie-told = 🗣️ { $seat } told the lie.
story-won = Won
story-lost = Lost
story-result = { $result ->
        [side_won] 🏆 **You won**, with the { $side ->
            [black] Black
           *[red] Red
        } team.
        [side_lost] **You lost:** the { $side ->
            [black] Red
           *[red] Black
        } team won.
        [last_three] 🏆 **You won:** you were among the last three alive.
        [gone_too_soon] **You did not win:** you were out before only three were left.
        [too_many_left] **You did not win:** it ended with { $left } alive, and you needed to be among the last three.
       *[no_side_won] **You did not win:** neither team did.
    }
story-neutral = ⚪ { $result ->
        [last_three] { $seat } won, by being among the last three alive.
        [gone_too_soon] { $seat } did not win: out before only three were left.
       *[too_many_left] { $seat } did not win: it ended with { $left } alive, and a neutral needs three or fewer.
    }
story-move = { $verb ->
        [home] stay home
        [visit] visit { $house }
        [attack] attack { $house }
        [burn] burn the house of { $house }
        [investigate] investigate { $house }
        [implant] take a lie to { $house }
        [puppet] make { $target } attack { $house }
        [warrant] put out a warrant for { $target }
        [revive] revive { $target }
        [boost] boost the Killer's blow
       *[other] use a skill
    }
story-ordered = 💪 { $seat } paid a card to { $move }.
story-foresaw = 🔮 { $seat } had a vision of { $target }: { $omen ->
        [yes] an attack was coming.
        [no] no attack was coming.
       *[clouded] a cross clouded it.
    }
story-rethought = ↪️ { $seat } thought again in the omen, and chose to { $move }.
story-unplayed = 🚫 { $seat } had meant to { $move }, but { $replaced ->
        [yes] was made to do otherwise.
       *[no] died first.
    }
story-astray = 🌫️ { $seat } set out for { $house }, and { $turned_back ->
        [yes] the fog led back home.
       *[no] missed it in the fog.
    }
