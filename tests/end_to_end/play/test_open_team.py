"""An open team plans its night on its panels."""

import pytest

from bot.delivery.live_panels import GATHER
from bot.tables.rules.playing import WHISPERS_A_PHASE


@pytest.fixture
async def team(village):
    await village.begin("killer knife", "accomplice axe", *["villager"] * 4, style="party")
    return village[1], village[2]


async def test_a_panel_follows_a_teammates_order_by_one_free_edit(village, team):
    ana, bo = team
    panel = await ana.house()
    assert "has not decided yet" in panel.text
    await bo.house()
    requests = []
    village.sim.watch(lambda method, path, _: "callback" in path or requests.append((method, path)))
    await bo.choose("Axe", "3 Cy")
    await bo.choose("4 Di")
    await village.wait(GATHER + 1)
    assert ana.screen.id == panel.id
    assert "attacks 4 Di with" in ana.screen.text
    assert ana.screen.controls == panel.controls
    assert [(method, path.rsplit("/", 1)[1]) for method, path in requests] == [("PATCH", "@original")]


async def test_the_journal_is_not_redrawn_under_its_reader(village, team):
    ana, bo = team
    journal = await ana.press("Journal", await ana.house())
    await bo.order("Axe", "3 Cy")
    await village.wait(GATHER + 1)
    assert ana.screen is journal
    assert "attacks 3 Cy" in (await ana.press("Back")).text


async def test_whoever_has_whispered_enough_is_told_so_before_typing(village, team):
    ana, bo = team
    await ana.house()
    for number in range(WHISPERS_A_PHASE):
        await ana.press("Whisper")
        await ana.submit(f"plan {number}")
    assert f"plan {WHISPERS_A_PHASE - 1}" in bo.screen.text
    assert "whispered enough" in (await ana.press("Whisper")).text
