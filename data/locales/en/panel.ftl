panel-house = house { $number }
panel-hush = Hush… the village head takes it from here.
panel-dead = 🪦 **You are dead.**{ $overheard ->
        [yes] {" "}Keep silent in the channel: you may yet be revived.
       *[no] {""}
    }
panel-hope = { $side ->
        [neutral] A neutral wins only alive, among the last three.
        [black] If the Black team wins, so do you.
       *[red] If the Red team wins, so do you.
    }
panel-guess = 👻 Meanwhile, guess below who is on the Black team.
panel-seated = This seat is yours. The Journal tells its story so far.
panel-welcome-back = 👋 The seat is yours again. The Journal tells what the computer did with it.
panel-errand = { $errand ->
        [nudge] ⏰ Time is running out: { $left } left, and you have not finished.
       *[stand_in] 🤖 You were away, so the computer plays for you. Press anything to take your seat back.
    }
panel-teammates = **With you:** { $crew }
panel-role-in-brief = Your role { $does }. ❓ tells more.
panel-basics = -# Houses act in number order. Each ● is one use.
panel-half-made = ✏️ **Your new choice is not saved yet.** Finish it below, or press **Back** to keep the plan above.
panel-magnifier = 🔍 Your Magnifier shows one player's votes so far: press **Count votes**.
panel-no-cards = You hold no cards.
panel-wounded = 🩸 You are wounded, and will die at the end of night { $night }.
panel-trapped = 🪞 Nights left in the mirror: { $nights }
panel-task = 📋 Task, for a credit: { $task ->
        [go_out] go out
        [defend] set a defence
        [attack] attack
        [trade] trade with a neighbour
        [ballot] cast a ballot
        [exile] vote for whoever is exiled
       *[skill] use your skill
    }
panel-credits = 🎟️ Credits: { $credits } (3 save you from exile)
panel-won = 🏆 You have already won.
panel-tonight = **Tonight:** { $order }
panel-in-mirror = You lie at home, undefended. Press Done all the same, so that nobody can tell.
panel-no-ballot-yet = 🗳️ You have not voted yet.
panel-offered = 🤝 { $seat } offers you { $item }.
panel-owes =
    🎭 **Say this in the channel before the vote, or you cannot vote today.** Never tell that you were made to.
    > { $sentence }
    Then long-press your message → Apps → Show the village head. In a voice call, say it and press **I said it aloud**.
panel-copy = Copy the sentence
panel-lie-heard = I heard you. You owe nothing more.
panel-lie = Your lie
panel-whisper = Whisper
panel-words = Your words (no links or mentions)
panel-ready = You are ready to vote.
panel-more-time = { time-span } more. Nobody is told who asked.
panel-waiting = { $phase ->
        [day] You are ready to vote, and can still act until it opens.
       *[night] You are done, and can still change your mind until the night closes.
    }
panel-second-thought = 🔮 Until dawn you can still change your order.
panel-unsent = You wrote: { $words }
panel-done = Done
panel-journal = Journal
panel-more = More…
panel-under-more = Under **More…**: { $controls }
panel-claims = Roles claimed
panel-nothing-more = There is nothing more to do today.
panel-back = Back
panel-confirm = Confirm
panel-remove = Remove
panel-tip = { $phase ->
        [night] { $step ->
            [trapped] Nothing to choose tonight. Press **Done**.
            [ordered] Saved. Press **Done** to let the night pass.
            [black] Your team must attack every night. Pick a weapon and a house, then press **Done**.
           *[other] Pick below, then press **Done**. Unsure? Stay home.
        }
       *[omen] You may still change your plan. Then press **Done**.
    }
panel-tip-vote = Pick a name in the menu, or Abstain. Whoever gets the most votes is exiled.
panel-tip-dead = { $passed_on ->
        [yes] Press **Next** to watch the computers play on, or **Jump to the ending**.
       *[no] **Pass on** shows you who everybody is. Press **Next** to watch the computers play on, or **Jump to the ending**.
    }
panel-strike-first = { $seats ->
        [none] Nobody moves before you: if you leave, you are gone before any blow falls on your house.
       *[other] These move before you, and could strike before you can leave: { $seats }.
    }
