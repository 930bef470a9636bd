form-order = What will you do?
form-home = { $item ->
        [none] Stay home
       *[other] Stay home with { $item }
    }
form-home-hint = with no defence
form-attack = Attack with { $item }…
form-visit = Visit…
form-visit-hint = sleep elsewhere, with no defence
form-investigate = 🔎 Investigate…
form-investigate-hint = go and look for a clue
form-implant = 🎭 Implant a lie…
form-implant-hint = pay a card; they must say it
form-puppet = 🤡 Make a puppet…
form-puppet-hint = someone else attacks for you
form-burn = 🔥 Burn a house…
form-burn-hint = kills all inside; no defence helps

form-warrant = Warrant
form-warrant-hint = Name a suspect. If anyone votes against them tomorrow, I add one more vote.
form-vision = Vision
form-vision-hint = Pay a card to learn whether a player is about to be attacked. You hear in time to change your plan.
form-fallback = If yes…
form-fallback-hint = If the vision says yes, you do this instead of your order.
form-hire = Hire a guard
form-hire-hint = For a coin, a player spends the night with you and brings their defence. A guard from the Black team kills you.
form-command = Command
form-command-hint = A teammate must attack the house that you name.
form-boost = Boost
form-boost-hint = Give up a card, and the Killer's blow tonight does 1 more damage: enough to get past a shield. One card of each kind.
form-revive = Revive
form-revive-hint = Name a dead player. If you live until your turn, they are back at dawn.

form-recite = I said it aloud
form-accept = Accept
form-accept-hint = Take the card. You may give one in return.
form-decline = Decline
form-decline-hint = Turn an offer down.
form-examine = Investigate
form-examine-hint = Once a day, learn about a house.
form-state = Speak
form-state-hint = The computers hear only what you say here. You may lie. Three times a day.
form-claim = Claim a role
form-claim-hint = Everyone sees it beside your name. ⚠️ If it is true, the killers will know tonight.
form-offer = Trade
form-offer-hint = Once a day, offer a card to a neighbour in private. They may give one back.
form-withdraw = Withdraw offer
form-peek = Peek (1 credit)
form-peek-hint = See the top card of the deck.
form-skip_vote = Skip the vote (5 credits)
form-skip_vote-hint = There will be no vote today. Nobody is told who paid.
form-count = Count votes
form-count-hint = Once in each vote, see how many votes a player has so far.
form-ballot = Who should be exiled?
form-abstain = Abstain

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

form-card = { $ask ->
        [payment] Pay: { $name }
        [gift] Give: { $name }
       *[other] { $name }
    }
form-nothing = { $ask ->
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
