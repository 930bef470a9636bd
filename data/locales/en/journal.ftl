journal-night = Journal · night { $night } of { $last }
journal-players = Journal · by player
journal-by-night = By night
journal-by-player = By player
journal-one-house = One house alone…
journal-everyone = Every house
journal-blank = Nothing yet.
journal-private = Only you know
journal-public = The village heard
journal-asides = Whispers and guesses
journal-silent = 📣 Said nothing: { $seats }
journal-late = (late)

## By player

journal-key = *Numbers are nights. ✔ you know it is so · ✘ you know it is not · ⚡ clashed at the roll call · 🪦 its owner died that night*
journal-lead-false = ✘ **Said what you know is false:** { $seats }
journal-lead-known = 🪦 **Went to a house whose owner died:** { $seats }
journal-lead-said = 🗣️ **Said to have gone to a house whose owner died:** { $seats }
journal-lead-clashed = ⚡ **Clashed at a roll call:** { $seats }
journal-dead = The dead
journal-you = you
journal-gone = { $exiled ->
        [yes] ☠ exiled on day { $night }
       *[no] ☠ died on night { $night }
    }
journal-said-nothing = 📣 Said nothing.
journal-votes = 🗳️ Voted for { $votes }
journal-note = { $source ->
        [own_eyes] 👁️ You know
        [footprints] 👣 Footprints
        [witness] 🗣️ { $seat } says
       *[own_words] 📣 Says
    }: { $facts }
journal-fact = { $seat ->
        [none] {""}
       *[other] { $seat }{" "}
    }{ $matter ->
        [home] was home
        [out] was out
        [disturbed] had a caller
        [saw_nobody] saw nobody come
        [armed] holds the { $trace }
        [struck] has { $trace } marks in the house
        [track] from their house to { $house }, theirs or a Clown's
       *[went] went to { $house }
    }
