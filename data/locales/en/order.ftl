order-home = { $item ->
        [none] You stay home, with no defence.
       *[other] You stay home with your { $item }.
    }
order-visit = You visit { $house }.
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
order-investigate = You walk to { $house } to learn { $detail }.
order-implant = You pay your { $item } and go to { $house } with the lie “{ $statement }”
order-puppet = You stay home, and make { $target } attack { $house }.
order-burn = You burn { $house }'s house.
order-warrant = A warrant for { $target }.
order-vision = A vision of { $target }, paid with your { $item }.
order-fallback = If the vision says yes: { $order }
order-hire = You hire { $target } as a guard.
order-command = You command { $target } to { $burn ->
        [yes] burn the house of
       *[no] attack
    } { $house }.
order-boost = You pay your { $item } to boost the Killer's blow.
order-revive = You revive { $target }.
order-examine = You search { $house }'s house to learn { $detail }.
order-claim = You claim to be { $role }.
order-state = “{ $statement }”
order-offer = You offer your { $item } to { $target }.
order-withdraw = You withdraw your offer.
order-accept = You take the card from { $target }{ $item ->
        [none] {""}
       *[other] , and give your { $item }
    }.
order-decline = You decline the offer from { $target }.
order-recite = You have said it aloud.
order-peek = You spend 1 credit.
order-skip_vote = You spend 5 credits.
order-vote = You vote to exile { $target }.
order-abstain = You abstain.
order-count = You count the votes for { $target }.
order-guess = 👻 You guess that { $target } is on the Black team.
