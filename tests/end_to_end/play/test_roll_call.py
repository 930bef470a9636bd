"""The roll call, turns and the dead, as the people at a table meet them."""

import re

import pytest

from tests.end_to_end.play.steps import do, finish_night

SEVEN = ("killer knife", *["villager"] * 6)


@pytest.fixture
async def morning(begin):
    """Ana has killed Di, under the windows of Cy and Ed."""

    async def morning(**options):
        village = await begin(*SEVEN, **options)
        await village[1].order("Knife", "4 Di")
        await finish_night(village)
        return village

    return morning


async def answer(person, button):
    await person.house()
    return await person.press(button)


def alt_text(post):
    [picture] = post.payload["attachments"]
    return picture["description"]


async def test_the_panel_asks_first_with_the_same_few_controls_for_red_and_black(morning):
    village = await morning()
    black, red = await village[1].house(), await village[3].house()
    assert black.controls == red.controls
    assert list(red.buttons)[:4] == ["Tell the truth", "I was home", "Something else…", "More…"]
    assert (len(red.payload["components"]), len(red.controls)) == (2, 8)
    assert red.text.splitlines()[2] == "The truth: 3 Cy was home · saw 1 Ana go to 4 Di"
    assert "The truth: 1 Ana went to 4 Di" in black.text
    pages = [await village[seat].press("Something else…", panel) for seat, panel in ((1, black), (3, red))]
    assert [len(menu["options"]) for menu in pages[0].menus] == [
        len(menu["options"]) for menu in pages[1].menus
    ]


async def test_an_open_panel_stops_counting_down_once_the_roll_call_is_read(morning):
    village = await morning()
    await village[1].house()
    await answer(village[3], "Tell the truth")
    await village.until_roll_call()
    await village.wait(3)
    assert "The roll call has been read" in village[1].private[-1].text
    assert "Tell the truth" not in village[3].private[-1].buttons


async def test_the_reading_is_one_post_with_its_picture_and_late_answers_go_into_it(morning):
    village = await morning()
    posts = len(village.posts)
    await answer(village[1], "Tell the truth")
    assert "Your answer: **was home**" in (await answer(village[1], "I was home")).text
    await answer(village[3], "Tell the truth")
    await do(village[6], "Something else…", "I went to 2 Bo")
    await village.restart()
    assert len(village.posts) == posts
    reading = await village.until_roll_call()
    assert reading.text.splitlines()[2:8] == [
        "**1 Ana** was home **⚡ 3 Cy saw otherwise**",
        "**2 Bo** *says nothing*",
        "**3 Cy** was home · saw 1 Ana go to 4 Di",
        "**5 Ed** *says nothing*",
        "**6 Flo** went to 2 Bo",
        "**7 Gus** *says nothing*",
    ]
    assert "only said: 1→4⚡, 6→2." in alt_text(reading)
    await do(village[7], "Something else…", "I saw 2 Bo", "go to 6 Flo")
    await answer(village[5], "Tell the truth")
    assert (village.card.id, len(village.posts)) == (reading.id, posts + 1)
    assert "**1 Ana** was home **⚡ 3 Cy, 5 Ed saw otherwise**" in village.card.text
    assert "saw 2 Bo go to 6 Flo 🕐 *late*" in village.card.text
    assert "2→6" in alt_text(village.card)
    assert village.card.pictures != reading.pictures
    assert "Ready to vote" in village.card.buttons
    assert "Tell the truth" not in village[5].screen.buttons
    assert "has been read out, so that stands" in (await village[1].press("Tell the truth")).text


async def test_a_deleted_reading_is_posted_again(morning):
    village = await morning()
    await answer(village[3], "Tell the truth")
    reading = await village.until_roll_call()
    village.sim.delete_message(reading)
    await village.wait(1)
    assert (village.card.id != reading.id, village.card.text) == (True, reading.text)


async def test_a_liar_is_warned_of_what_the_rain_has_shown_everybody(morning):
    village = await morning(weather=["rain"])
    assert "The footprints disprove this" in (await answer(village[1], "I was home")).text
    assert "the footprints say otherwise" in (await village.until_roll_call()).text


async def test_the_card_says_who_speaks_and_pass_hands_the_floor_on(morning):
    village = await morning(talk="Turns")
    assert re.search(r"1 Ana is speaking.* next: 2 Bo", (await village.until_roll_call()).text)
    assert "Only whoever has the floor" in (await village[2].press("Pass", village.card)).text
    await village[1].press("Pass", village.card)
    assert "2 Bo is speaking" in village.card.text
    assert "2 Bo ▸ 3 Cy" in village.card.buttons
    for speaker in ("3 Cy", "5 Ed", "6 Flo", "7 Gus"):
        await village.wait(30.1)
        assert f"{speaker} is speaking" in village.card.text
    await village.wait(30.1)
    assert "🎙️" not in str(village.card)


async def test_a_card_that_nobody_touches_ends_as_a_timetable(morning):
    village = await morning(talk="Turns")
    await village.until_roll_call()
    await village.wait(61)
    assert "3 Cy is speaking" in village.card.text
    await village.wait(30)
    assert re.findall(r"<t:\d+:T> (\d)", village.card.text) == ["5", "6", "7"]


async def test_last_words_are_offered_to_the_dead_and_heard_by_all(morning):
    village = await morning(rules=["Last words"])
    assert "4 Di may say last words" in village.card.text
    assert "say your piece in the channel once" in (await village[4].house()).text
    panel = await do(village[4], "Last words", "was out last night", "1 Ana")
    assert village.posts[-1].text.startswith("🕯️ **4 Di** (Last words): ")
    assert "Last words" not in panel.buttons


async def test_ghosts_who_pass_on_see_it_all_and_whisper_among_themselves(morning):
    village = await morning(rules=["Ghosts watch"])
    panel = await do(village[4], "Pass on")
    assert "4 Di has passed on" in village.posts[-1].text
    assert "1 Ana · 💀 Killer" in panel.text
    assert re.search("1 Ana💀.* killed 4 Di🌾", panel.text)
    assert ("Whisper" in panel.buttons, panel.menus) == (False, [])
    assert (await village[4].press("Story")).pictures
    await village.next_card()
    await village[1].vote("5 Ed")
    await village.next_card()
    await do(village[5], "Pass on")
    await village[5].press("Whisper")
    await village[5].submit("it was Ana all along")
    heard = [p.name for p in village.people if any("all along" in shown.text for shown in p.ever_shown)]
    assert heard == ["Di", "Ed"]


async def cost_of_a_round(village, talk, passes):
    """Rate-limited requests from one dusk's post to the next. All act on their panels, the dearest way."""
    await village.begin("killer", "medium lock", *["villager lock"] * 7, talk=talk)
    spent = []
    village.sim.watch(
        lambda method, path, _: path.startswith(("/interactions", "/webhooks")) or spent.append(path)
    )

    async def one_by_one(act, seconds):
        for person in village.people:
            await village.wait(seconds)
            await act(person)

    async def watch_for(text):
        while text not in village.card.text:
            assert not village.is_over
            await village.wait(5)

    for night in (1, 2):
        spent.clear()
        await one_by_one(lambda person: answer(person, "Done"), 5)
        await watch_for(f"Dawn {night}")
        await one_by_one(lambda person: answer(person, "I was home"), 2)
        assert village.card.is_roll_call
        while passes and (speaker := re.search(r"(\d) \w+ is speaking", village.card.text)):
            await village.wait(20)
            await village[int(speaker[1])].press("Pass", village.card)
        await watch_for("Who must leave")
        await one_by_one(lambda person: person.vote("Abstain"), 4)
        await watch_for(f"Night {night + 1}")
    assert not any("Did not wake" in post.text for post in village.posts)
    return len(spent)


@pytest.mark.parametrize(
    ("talk", "passes", "most"), [(None, False, 8), ("Turns", True, 8), ("Turns", False, 11)]
)
async def test_a_round_of_nine_costs_few_requests(village, talk, passes, most):
    assert 5 <= await cost_of_a_round(village, talk, passes) <= most


async def test_turns_are_the_default_in_a_voice_channels_chat_alone(village):
    ana = village.person()
    assert "Talk in turns" not in (await ana.slash("vk start")).text
    assert "Talk in turns" in (await ana.slash("vk start", village.guild.create_voice_channel("well"))).text
