panel-house = house { $number }
panel-hush = Hush… the village head is about to speak.
panel-dead = 🪦 **You are dead.** Keep silent in the channel: you may yet be revived, and you still share your side's win. Meanwhile, guess who is black.
panel-seated = This seat is yours. The Journal has all that it has learned so far.
panel-welcome-back = 👋 The seat is yours again. The Journal tells what the computer did with it.
panel-errand = { $errand ->
        [nudge] ⏰ Time is running out, and the village is waiting for you.
       *[stand_in] 🤖 You were away, so the computer plays for you. Press anything to take your seat back.
    }
panel-teammates = With you:
panel-three-things =
    ① Houses act in number order.
    ② Go out and you dodge blows from higher numbers, but your defences stay behind.
    ③ It ends when no black player lives, or only black players do.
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
panel-credits = 🎟️ Credits: { $credits } (3 cancel your exile)
panel-coins = 🪙 Coins: { $coins } (hire on odd nights, from home)
panel-commands = 👉 Commands left: { $commands } · Pierce: { $pierced ->
        [yes] spent
       *[no] ready
    }
panel-resting = ⌛ Your skill is ready again on night { $ready }.
panel-won = 🏆 You have already won.
panel-tonight = Tonight:
panel-in-mirror = You lie at home, undefended. Press Done all the same, so that nobody can tell.
panel-no-ballot-yet = 🗳️ You have not voted yet.
panel-offered = 🤝 { $seat } offers you { $item }.
panel-owes =
    🎭 **Before the vote you must say this in the channel**, and never that you were made to:
    > { $sentence }
    Then long-press your message → Apps → Show the village head. Or say it by voice. If you do not, you lose today's ballot.
panel-copy = Copy the sentence
panel-lie-heard = I heard you. The lie is paid.
panel-lie = Your lie
panel-whisper = Whisper
panel-words = Your words (no links or mentions)
panel-ready = You are ready to vote.
panel-more-time = 30 seconds more. Nobody is told who asked.
panel-waiting = { $phase ->
        [day] You are ready to vote, and can still act until it opens.
       *[night] You are done, and can still change your mind until the night closes.
    }
panel-second-thought = 🔮 For these few seconds you can still change your order.
panel-unsent = You wrote: { $words }
panel-done = Done
panel-journal = Journal
panel-back = Back
panel-confirm = Confirm
panel-remove = Remove
panel-page = Journal · night { $night } of { $last }
panel-blank-page = Nothing yet.
panel-tip = { $phase ->
        [night] { $step ->
            [trapped] Nothing to choose tonight. Press Done.
            [ordered] Your order is saved. Press Done to let the night pass.
            [black] Black must attack every night. Pick a weapon and a house, then press Done.
           *[other] Unsure? Stay home behind a defence. Pick below, then press Done.
        }
        [omen] You may change your order now. Then press Done.
       *[day] { $side ->
            [black] Blend in: Speak to give an alibi or to cast suspicion. Then press Ready to vote.
           *[other] Read what the others said: who was out? Speak to sway them, then press Ready to vote.
        }
    }
panel-tip-vote = Pick a name in the menu, or Abstain. Whoever gets the most votes is exiled.
panel-tip-dead = Press Next to watch the computers play on, or Jump to the ending.
