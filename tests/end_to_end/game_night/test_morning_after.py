from tests.end_to_end.game_night.evenings import exile, kick, locked, red_wins, said, thread_in, to_the_vote


async def eventful_game(village):
    """Two nights. Cy dies in the first, and is revived in the second."""
    seats = (
        "killer axe",
        "villager elixir lock",
        "villager",
        "broker knife lock",
        "police mirror",
        "villager",
    )
    await village.begin(*seats)
    ana, bo, cy, di, ed, flo = village.people
    await ana.order("Axe", "3 Cy")
    await di.order("Implant", "6 Flo", "I suspect", "2 Bo")
    await village.next_card()
    await flo.house()
    await flo.press("I said it aloud")
    await cy.order("1 Ana")
    await village.until("Night 2")
    await ana.order("Axe", "5 Ed")
    await ed.press("Warrant", await ed.house())
    await ed.choose("1 Ana")
    await flo.order("Visit", "4 Di")
    await bo.press("Revive", await bo.house())
    await bo.choose("3 Cy")
    return await exile(village, "1 Ana", bo, ed)


async def test_the_ending_names_winners_roles_highlights_lies_and_the_best_guesser(village):
    ending = await eventful_game(village)
    assert "Red wins" in ending.text
    assert "🏆 **Won** · 2 Bo · 3 Cy · 5 Ed · 6 Flo" in ending.text
    assert "1 Ana · 💀 Killer ☠" in ending.text
    highlights = ending.text.partition("**Highlights**\n")[2].partition("\n\n")[0].splitlines()
    for line, deed in zip(highlights, ("trapped by a mirror", "brought 3 Cy", "exiled 1 Ana"), strict=True):
        assert deed in line
    assert "4 Di🎭 made 6 Flo🌾 say" in ending.text
    assert "(said aloud)" in ending.text
    assert "Sharpest ghost: 3 Cy" in ending.text
    assert list(ending.buttons) == ["Story", "Play again"]


async def test_the_story_pages_through_each_night_with_its_picture(village):
    await eventful_game(village)
    await village.restart()
    reader = village.person()
    first = await reader.press("Story")
    assert first.ephemeral
    assert "1 Ana💀 killed 3 Cy🌾" in first.text
    assert "Graves: 3. Walks: 1→3, 4→6." in first.payload["attachments"][0]["description"]
    second = await reader.press("Night 2")
    assert (second.id, len(second.pictures)) == (first.id, 1)
    assert "6 Flo🌾 was locked out by 4 Di" in second.text
    assert "A warrant went out for 1 Ana" in second.text
    assert "Graves" not in second.payload["attachments"][0]["description"]
    assert list(second.buttons) == ["Night 1"]
    await reader.press("Night 1")
    summary = await reader.press("Summary")
    assert "Red wins" in summary.text
    assert not summary.pictures


async def test_the_highlights_are_not_three_of_a_kind(village):
    await village.begin(*["villager knife"] * 3, *["villager"] * 3, "killer", "villager")
    for seat in (1, 2, 3):
        await village[seat].order("Knife", village[seat + 3].name)
    ending = await exile(village, "7 Gus", village[1])
    assert ending.text.count("🩸") == 2
    assert "The village exiled 7 Gus" in ending.text


async def test_an_evening_of_nineteen_long_names_in_both_languages_is_told_in_full(village):
    names = [f"{letter}{'*長' * 15}_" for letter in "ABCDEFGHIJKLMNOPQRS"]
    lobby = await village.lobby(19, names=names)
    host = village[1]
    await host.choose("中文 + English", on=await host.press("Settings"))
    village.arrange("killer axe", *["accomplice axe"] * 4, *["villager axe"] * 14)
    await host.press("开始 / Begin", village.card)
    assert (await host.slash("vk host")).offers("19 S")
    await village.until("Night 2")
    [stand_ins] = said(village, "computer now plays")
    await village.next_card()
    await village.person(manage_messages=True).end_game()
    await host.press("复盘 / Story", village.card)
    assert "🏠 S" in lobby.text
    assert stand_ins.text.endswith(f"<@{village[19].id}>")
    assert village.card.text.count("Villager") == 14
    assert (await host.press("Night 2")).pictures
    assert not said(village, "would not take")


async def test_recap_tells_only_of_this_channels_finished_games(village):
    ending = await red_wins(village)
    ana = village[1]
    await ana.press("Play again")
    await village[2].press("Join")
    village.arrange("medium", "killer", *locked(3)[1:])
    await ana.press("Begin")
    recap = await ana.slash("vk recap")
    assert "Red wins" in recap.text
    assert "Medium" not in recap.text
    running = village.card.buttons["My house"]["custom_id"].split(":")[1]
    assert "no finished game" in (await ana.click(ending, f"vk:{running}:1:story:1")).text
    assert "no finished game" in (await ana.slash("vk recap", thread_in(village))).text


async def test_an_old_panel_tells_its_reader_the_result_and_leads_to_the_story(village):
    await village.begin(*locked(4))
    ana, bo, *_ = village.people
    panels = [await ana.house(), await bo.slash_in_dm("vk me")]
    await exile(village, "1 Ana", bo)
    await village.wait(600)
    lost, won = await ana.press("Done", panels[0]), await bo.press("Journal", panels[1])
    assert "You lost" in lost.text
    assert "You won" in won.text
    assert list(won.buttons) == ["Story"]
    assert "Red wins" in (await bo.press("Story", won)).text
    outsider = village.person()
    in_dm = await outsider.slash_in_dm("vk rules")
    assert "no finished game" in (await outsider.click(in_dm, won.buttons["Story"]["custom_id"])).text


async def test_nothing_tells_of_an_ending_before_its_post(village):
    await village.begin(*locked(4))
    ana = village[1]
    await to_the_vote(village)
    await village[2].vote("1 Ana")
    village.env.inject_error("POST", f"/channels/{village.channel.id}/messages", status=403, code=50013)
    await village.wait(village.seconds_left + 1)
    assert "no finished game" in (await ana.slash("vk recap")).text
    assert "No finished games" in (await ana.slash("vk stats")).text
    assert "Hush" in (await ana.slash("vk me")).text
    await village.wait(301)
    assert said(village, "Red wins")
    assert "won 0 of 1" in (await ana.slash("vk stats")).text


async def test_play_again_keeps_the_settings_and_pings_the_table_once(village):
    ending = await red_wins(village, pace="quick", rules=["Free lies"])
    await village.restart()
    lobby = await village[2].press("Play again", ending)
    assert "👑 Bo" in lobby.text
    assert "Free lies" in lobby.text
    assert sorted(lobby.pinged) == [village[1].id, village[3].id]
    assert "already has a game" in (await village[3].press("Play again", ending)).text
    await village[2].press("Leave", lobby)
    assert (await village[3].press("Play again", ending)).pinged == []


async def test_stats_go_by_side_and_role_with_the_servers_table(village):
    await red_wins(village)
    village.people[:2] = village.people[1::-1]
    await red_wins(village)
    await village.restart()
    bo, ana, cy = village.people
    own = (await ana.slash("vk stats")).text
    for line in ("won 1 of 2", "**Red** · won 1 of 1", "Police · won 1 of 1", "Killer · won 0 of 1"):
        assert line in own
    assert "`1` Cy · won 2 of 2" in own
    assert "Villager · won 2 of 2" in (await bo.slash("vk stats", player=cy.member)).text
    assert "won 1 of 2" in (await ana.slash_in_dm("vk stats")).text


async def test_practice_does_not_count(village):
    await village.begin("villager", "killer knife", "villager", "villager", humans=1)
    while not village.is_over:
        panel = await village[1].house()
        step = [label for label in ("Jump to the ending", "Done", "Ready to vote") if label in panel.buttons]
        await (village[1].press(step[0], panel) if step else village[1].vote("Abstain"))
        if "Jump to the ending" in step:
            await village[1].go_ahead()
    assert "ended early" not in village.card.text
    assert "No finished games" in (await village[1].slash("vk stats")).text


async def test_leaving_does_not_dodge_a_loss_and_the_kicked_share_no_win(village):
    await village.begin(*locked(5))
    await kick(village.person(manage_messages=True), "5 Ed")
    await village[1].slash("vk leave")
    await exile(village, "1 Ana", *village.people[1:4])
    assert "won 0 of 1" in (await village[1].slash("vk stats")).text
    assert "No finished games" in (await village[5].slash("vk stats")).text
    assert village[5].id not in (await village[2].press("Play again")).pinged


async def test_notify_pings_at_most_hourly_until_it_is_switched_off(village):
    async def pinged_by_a_lobby():
        lobby = await ana.slash("vk start")
        await ana.press("Leave", lobby)
        return lobby.pinged

    ana, bo = village.person(), village.person()
    for person in (ana, bo):
        assert "I will ping you" in (await person.slash("vk notify")).text
    assert (await ana.slash("vk start", thread_in(village))).pinged == []
    assert await pinged_by_a_lobby() == [bo.id]
    await village.restart(downtime=3590)
    assert await pinged_by_a_lobby() == []
    await village.wait(11)
    assert await pinged_by_a_lobby() == [bo.id]
    assert "No more pings" in (await bo.slash("vk notify")).text
    await village.wait(3601)
    assert await pinged_by_a_lobby() == []


async def test_an_achievement_shows_in_its_owners_record(village):
    await village.begin("killer", "police pistol", "villager", "villager")
    await village[2].order("Pistol", "1 Ana")
    await village.next_card()
    assert "🏅 Sharpshooter" in (await village[2].slash("vk stats")).text
    assert "Achievements 0/12" in (await village[3].slash("vk stats")).text
