"""Ana is the host and the Killer, and tries everything."""

import pytest

from tests.end_to_end.game_night.evenings import (
    agree,
    host_uses,
    kick,
    locked,
    said,
    to_the_vote,
)


@pytest.fixture
async def table(village):
    village.person(manage_messages=True, manage_guild=True)  # A seat outweighs any rank.
    return await village.begin("killer", "detective lock:99", "police lock:99", *locked(3)[1:])


async def forge(person, action, detail="", values=None):
    """A control that the host's screen does not offer."""
    screen = await person.slash("vk host")
    link = screen.buttons["End the game"]["custom_id"].rsplit(":", 2)[0]
    return await person.click(screen, f"{link}:{action}:{detail}", values)


async def test_each_use_is_announced_by_name_and_shows_no_secret(table):
    ana = table[1]
    await table.next_card()
    seen = len(table.sim.versions)
    for label in ("Pause", "Resume", "More time"):
        await host_uses(ana, label)
    await table.wait(table.seconds_left - 40)
    for label in ("Last call", "End the game"):
        await host_uses(ana, label)
    await kick(ana, "2 Bo")
    for deed in (
        "paused",
        "resumed",
        "added a minute",
        "made the last call",
        "wants to end",
        "wants to kick 2 Bo",
    ):
        assert said(table, f"1 Ana {deed}")
    shown = "".join(str(message) for message in table.sim.versions[seen:] if message.owner == ana.id)
    assert not [secret for secret in ("Detective", "Police", "Lock") if secret in shown]


async def test_an_onlooker_has_no_say(table):
    stranger = table.person()
    assert "Only the host" in (await stranger.slash("vk host")).text
    assert "not in this game" in (await stranger.slash("vk end")).text
    await table[1].end_game()
    assert "not in this game" in (await agree(table, stranger)).text


async def test_a_night_or_a_vote_is_never_cut_short(table):
    ana = table[1]
    assert "cannot cut" in (await forge(ana, "last_call")).text
    await table.next_card()
    by_day = await ana.slash("vk host")
    await to_the_vote(table)
    await ana.vote("2 Bo")
    left = table.seconds_left
    assert "cannot cut" in (await forge(ana, "last_call")).text
    stale = await ana.press("Last call", by_day)
    assert "earlier phase" in stale.text
    assert list(stale.buttons) == ["Pause", "More time", "End the game"]
    await host_uses(ana, "Pause")
    await host_uses(ana, "Resume")
    await ana.slash("vk leave")
    await table.wait(left - 2)
    assert table.card.offers("Abstain")


async def test_a_pause_stops_the_clock_until_any_two_players_lift_it(table):
    left = table.seconds_left
    await host_uses(table[1], "Pause")
    await table.wait(200)
    await table.restart(downtime=500)
    assert "Paused" in table.card.text
    for _ in range(2):
        assert "one more player" in (await table[2].press("Resume", table.card)).text
    await table[3].press("Resume", said(table, "paused the game")[0])
    assert said(table, "players lifted the pause")
    assert table.seconds_left == pytest.approx(left, abs=2)
    assert "pause once in each phase" in (await host_uses(table[1], "Pause")).text


@pytest.mark.parametrize("seat", ["0", "1", "6", "-1", "two", "9" * 30])
async def test_a_forged_kick_changes_nothing(table, seat):
    assert "do not know that button" in (await forge(table[1], "kick", values=[seat])).text
    assert not said(table, "kick")


async def test_a_rank_in_another_server_gives_no_power_here(table):
    other = type(table)(table.sim, table.monkeypatch)
    outsider = other.person("Mod", manage_messages=True)
    link = (await table[1].slash("vk host")).buttons["End the game"]["custom_id"]
    assert "not in this game" in (await outsider.click(await outsider.slash("vk stats"), link)).text
    assert not table.is_over


async def test_an_unseated_moderator_needs_nobody(table):
    moderator = table.person("Mod", manage_messages=True)
    await kick(moderator, "1 Ana")
    assert said(table, "🛡️ Mod kicked 1 Ana")
    assert said(table, "2 Bo is now the host")
    await host_uses(moderator, "Last call")
    assert said(table, "🛡️ Mod made the last call")
    await table.wait(21)
    assert "Dawn 1" in table.card.text
    await host_uses(moderator, "End the game")
    assert "ended early" in table.card.text
    assert said(table, "ended at the call of 🛡️ Mod")


async def test_every_ballot_on_the_card_redraws_it_so_that_its_menu_keeps_no_pick(table):
    card = await to_the_vote(table)
    for name in ("1 Ana", "3 Cy", "1 Ana", "2 Bo"):  # The last is refused.
        await table[2].vote(name)
        assert [answer.id for answer in table[2].answers if not answer.owner] == [card.id]
