news-dawn = Dawn { $night }
news-died = Did not wake
news-nobody-died = Everyone woke this morning.
news-returned = Back from the dead
news-wanted = Wanted: +1 vote against
news-living = Alive
news-sunny = The night was clear.
news-rain = { $walks ->
        [0] It rained, but the mud shows no footprints.
       *[other] It rained. The mud shows every walk:
    }
news-fog = Fog: whoever went out walked one house too far.
news-picture = A ring of { $houses } houses. Weather: { $weather }.{ $graves ->
        [none] {""}
       *[other] {" "}Graves: { $graves }.
    }{ $walks ->
        [none] {""}
       *[other] {" "}{ $story ->
            [yes] Walks
           *[no] Footprints
        }: { $walks }.
    }{ $shots ->
        [none] {""}
       *[other] {" "}Shots from home: { $shots }.
    }
news-claims = claims to be { $role }
news-broker-named = 🎭 A lie went unsaid, so I must tell you: { $seat } is the Information Broker.
news-vote-skipped = ⏭️ Someone has paid for there to be no vote today.
news-count = Day { $night }: the count
news-warrant = 📜 the warrant
news-abstained = Abstained
news-exiled = { $seats } is exiled.
news-pardoned = { $seats } pays three credits, and stays.
news-runoff = A tie. There will be a run-off.
news-role-hidden = Their role stays secret until the end.
news-nobody = Nobody is exiled.
