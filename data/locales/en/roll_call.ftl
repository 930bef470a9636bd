## A story, as it follows its teller's name

roll-alibi = { $house ->
        [none] was home
       *[other] went to { $house }
    }
roll-sighting = saw { $seat } go to { $house }
roll-saw-nobody = saw no callers at { $doors }
roll-silent = says nothing
roll-late = late
roll-clash = { $against ->
        [rain] the footprints say otherwise
        [sighting] { $seats } saw otherwise
        [empty_door] { $seats } saw nobody there
       *[story] does not fit with { $seats }
    }

## In the channel

roll-due = 📣 answer the roll call in **My house** by { $read } · vote at { $vote }
roll-title = Roll call · day { $night }
roll-legend = ⚡ This clashes with another story, or with the footprints. I do not say who lies.
roll-picture = { $walks ->
        [none] No story tells of a walk.
       *[other] Dashed arrows show walks that are only said: { $walks }.
    }
roll-floor = 🎙️ **{ $seat } is speaking**{ $when ->
        [none] {""}
       *[other] , ends { $when }
    } · { $target ->
        [none] the last turn
       *[other] next: { $target }
    }
roll-timetable = 🎙️ Each speaks from this time on. Press **Pass** when you have finished.
roll-pass = Pass
roll-passed = You have passed.

## On the panel

roll-question = Roll call: what do you tell the village?
roll-the-truth = The truth: { $seat } { $story }
roll-saw-more = An answer holds two sightings. Tell the rest with **Speak**.
roll-unanswered = You may lie, or say nothing. I read all the answers out together{ $when ->
        [none] {""}
       *[other] {" "}({ $when })
    }. A later one is posted at once, marked late.
roll-sealed = ✉️ Your answer: **{ $story }**. You can change it until it is read{ $when ->
        [none] {""}
       *[other] , { $when } at the latest
    }.
roll-confirm-by = ⏱️ The answers are read out { $when }. Confirm before then, or yours is marked late.
roll-too-late = The roll call has been read. You may still answer once: it is posted at once, marked late, and cannot be changed.
roll-rain-warning = ⚡ The footprints disprove this, and everybody will see that.
roll-fog = 🌫️ Fog moves every walk one house on, so { $hired ->
        [yes] only as a hired guard can you
       *[no] you cannot
    } have come to { $house }. Nobody saw anything.
roll-truth = Tell the truth
roll-home = I was home
roll-say-nothing = Say nothing
roll-choice = { $ask ->
        [alibi] I went to { $name }
        [seen] I saw { $name }…
        [also_seen] I also saw { $name }…
       *[other] …go to { $name }
    }
form-answer = Something else…
form-answer-hint = Say where you were and, from home, whom you saw next door. It is read out just as the truth would be.

## Tips in practice

tip-window = 🪟 From home you see who comes to { $seats }, unless you hide behind a lock or a mirror.
tip-earlier-house = 🚪 Try a visit to { $seat }, who moves before you. If nobody is in, they were out, as the Black team nearly always is.
tip-watched = 🪟 Whoever stays home next door to your target may see you.
tip-roll-call = { $side ->
        [tracked] Everybody has seen your footprints, so **I was home** would be caught. **Tell the truth** says only where you went, not why.
        [black] The truth would give you away. **I was home** is the usual lie, and holds unless a neighbour saw you.
       *[other] Press **Tell the truth**. The Black team has to lie, and what you saw may catch them out.
    }
tip-reading = { $marks ->
        [mine] Your story has a ⚡. Defend it with **Speak**, then press **Ready to vote**.
        [some] Read the roll call in the channel: at each ⚡, somebody is lying. Name them with **Speak**, then press **Ready to vote**.
       *[none] No stories clash in the roll call, but liars may have gone unseen. **Journal** → **By player** checks them against what you know. Then press **Ready to vote**.
    }
