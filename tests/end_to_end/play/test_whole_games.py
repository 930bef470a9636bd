"""Games from the lobby to the winners, by people who only press what they are shown."""

import re

import pytest

from tests.end_to_end.play.steps import PLAIN, do
from tests.support.village.crowd import Crowd
from tests.support.village.village import Village


@pytest.mark.parametrize(
    ("humans", "computers", "locale"),
    [(4, 0, "en-US"), (5, 0, "zh-CN"), (7, 0, "en-US"), (4, 5, "zh-CN"), (2, 9, "en-US"), (19, 0, "en-US")],
)
async def test_a_whole_game(village, humans, computers, locale):
    await village.lobby(humans, computers=computers, locale=locale, closed_dms={2})
    village.deal_with(seed=4 if humans == 19 else humans)  # A full table can take a dozen rounds.
    crowd = Crowd(village, seed=humans, presses=1 if humans == 19 else 4, curious=humans == 4)
    await crowd.begin()
    ending = await crowd.play_to_the_end()
    assert all(person.name in ending.text for person in village.people)
    assert len(re.findall("(?m)^[🔴😈⚪] .* · ", ending.text)) == humans + computers
    assert re.search("🏁 .*(wins|draw|获胜|平局)", ending.text)


async def test_games_in_two_channels_and_a_thread_run_side_by_side(village):
    places = [
        village.guild.create_text_channel("inn"),
        village.sim.open_thread(village.channel, "by the well"),
    ]
    tables = [village, *(Village(village.sim, village.monkeypatch, village.guild, at) for at in places)]
    crowds = []
    for number, table in enumerate(tables):
        await table.lobby(2, computers=2, names=[f"Host{number}", f"Guest{number}"])
        table.deal_with(seed=number)
        crowds.append(Crowd(table, seed=number))
        await crowds[-1].begin()
    while running := [crowd for crowd in crowds if not crowd.village.is_over]:
        for crowd in running:
            await crowd.act()
        await village.wait(21)
    for number, table in enumerate(tables):
        assert re.search("🏁 .*(wins|draw)", table.card.text)
        assert f"Guest{number}" in table.card.text
        assert not any(f"Guest{(number + 1) % 3}" in post.text for post in table.posts)


async def test_the_old_buttons_work_after_a_restart_in_every_phase(village):
    await village.begin("killer knife", "medium knife shield", *PLAIN)
    killer, medium = village[1], village[2]

    half_made = await killer.choose("Knife")
    await do(medium, "Vision", "3 Cy")
    await village.restart(600)
    assert "You attack 3 Cy" in (await killer.choose("3 Cy", on=half_made)).text

    await village.wait(village.seconds_left + 1)
    omen = medium.screen
    assert "Yes: an attack is headed for the house where 3 Cy" in omen.text
    await village.restart(600)
    assert "You visit 4 Di" in (await medium.choose("Visit", "4 Di", on=omen)).text

    assert "Did not wake** · 3 Cy" in (await village.next_card()).text
    await medium.press("Claim a role")
    page = await medium.choose("Medium")
    await village.restart(600)
    await medium.press("Confirm", page)
    assert "claims to be 🔮 Medium" in village.posts[-1].text

    ballot = await village.next_card()
    await killer.vote("2 Bo")
    await village.restart(600)
    await medium.choose("1 Ana", on=ballot)

    runoff = await village.next_card()
    assert "run-off" in runoff.text
    await village.restart(600)
    await village[4].choose("1 Ana", on=runoff)

    ending = await village.next_card()
    assert "1 Ana is exiled" in ending.text
    await village.restart(600)
    assert "Night 1" in (await medium.press("Story", ending)).text
    assert sum("Dawn 1" in post.text for post in village.posts) == 1
