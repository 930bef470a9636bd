story-outcome = { $outcome ->
        [red] Red wins: the killers are gone
        [black] Black wins: the village is theirs
        [neutral] Neither side wins, but a neutral does
        [draw] A draw
        [idle] The village was abandoned
       *[other] The game was ended early
    }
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
       *[hire] 🪙 { $seat } hired { $target }
    }{ $obeyed ->
        [yes] .
       *[no] , in vain.
    }
story-walked = { $door ->
        [locked] 🔒 { $seat } was locked out by { $house }.
        [mirror] 🪞 { $seat } was trapped by a mirror at the door of { $house }.
       *[open] 🚪 { $seat } went to the house of { $house }.
    }
story-blow = { $outcome ->
        [nobody] 🚪 { $seat } found nobody to strike in the house of { $house }.
        [absorbed] 🛡️ { $seat } struck at { $target } with the { $item }, and was stopped.
        [parried] ⚔️ { $seat } shot at { $target }, who cut the bullet in two.
        [wounded] 🎯 { $seat } wounded { $target } with a bolt.
       *[killed] 🩸 { $seat } killed { $target } with the { $item }.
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
