"""Ana is the host and the Killer, and tries everything."""

import pytest

from tests.end_to_end.game_night.evenings import (
    agree,
    exile,
    forget,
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
    for label in ("Pause", "Resume", "More time", "Last call", "End the game"):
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


@pytest.mark.parametrize("action", ["pause", "add_time", "last_call", "kick"])
async def test_a_guest_cannot_forge_the_hosts_controls(table, action):
    await table.next_card()
    posts = len(table.posts)
    assert "Only the host" in (await forge(table[2], action, values=["1"] if action == "kick" else None)).text
    assert len(table.posts) == posts


async def test_an_onlooker_has_no_say(table):
    stranger = table.person()
    assert "Only the host" in (await stranger.slash("vk host")).text
    assert "not in this game" in (await stranger.slash("vk end")).text
    await table[1].slash("vk end")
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


async def test_the_host_cannot_end_a_slow_day_while_the_village_sleeps(village):
    await village.begin(*locked(4), pace="slow")
    await village.next_card()
    assert "last quarter" in (await host_uses(village[1], "Last call")).text
    await village.wait(9 * 3600)
    await host_uses(village[1], "Last call")
    await village.wait(21)
    assert village.card.offers("Abstain")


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


async def test_the_host_cannot_hold_one_wakeful_player_in_a_pause_for_ever(table):
    await host_uses(table[1], "Pause")
    await table[2].press("Resume", table.card)
    await table.wait(300)
    await table[1].house()
    await table[2].press("Resume", table.card)
    assert "Paused" not in table.card.text


async def test_more_time_runs_out(table):
    left = table.seconds_left
    for _ in range(3):
        await host_uses(table[1], "More time")
    assert "No more time" in (await host_uses(table[1], "More time")).text
    await table[1].slash("vk leave")
    assert "No more time" in (await host_uses(table[2], "More time")).text
    assert table.seconds_left == pytest.approx(left + 180, abs=2)


async def test_a_kick_takes_a_majority_of_the_other_living_humans(table):
    await kick(table[1], "2 Bo")
    assert "still open" in (await kick(table[1], "3 Cy")).text
    await agree(table, table[1], table[3], table[3], table[4])
    assert not said(table, "was kicked")
    await table.restart()
    await agree(table, table[5])
    assert said(table, "2 Bo was kicked at the call of 1 Ana")
    for attempt in (table[2].house(), *(table[2].slash(f"vk {word}") for word in ("join", "leave", "end"))):
        assert "cannot take a seat" in (await attempt).text
    assert "no longer open" in (await agree(table, table[3])).text


async def test_the_host_cannot_kick_while_everyone_else_is_away(table):
    await kick(table[1], "2 Bo")
    for person in table.people[1:]:
        await person.slash("vk leave")
    await agree(table, table[1])
    assert "none of them is here" in (await kick(table[1], "2 Bo")).text
    assert "Detective" in (await table[2].house()).text


@pytest.mark.parametrize("seat", ["0", "1", "6", "-1", "two", "9" * 30])
async def test_a_forged_kick_changes_nothing(table, seat):
    assert "do not know that button" in (await forge(table[1], "kick", values=[seat])).text
    assert not said(table, "kick")


async def test_the_killer_cannot_end_a_game_that_is_being_lost(table):
    await to_the_vote(table)
    await table[2].vote("1 Ana")
    for _ in range(2):
        assert "once most of the other" in (await table[1].slash("vk end")).text
    assert len(said(table, "wants to end")) == 1
    assert "Red wins" in (await table.next_card()).text


async def test_ending_while_everyone_else_is_away_wins_nothing(table):
    for person in table.people[1:]:
        await person.slash("vk leave")
    await table[1].slash("vk end")
    assert "ended early" in table.card.text
    assert "🏆" not in table.card.text
    assert "No finished games" in (await table[1].slash("vk stats")).text


async def test_any_living_player_calls_the_vote_to_end_and_the_dead_have_no_say(table):
    await exile(table, "5 Ed", *table.people[:4])
    assert "The dead cannot" in (await table[5].slash("vk end")).text
    await table[2].slash("vk end")
    assert "Only the living" in (await agree(table, table[5])).text
    await agree(table, table[3])
    assert not table.is_over
    await table[4].slash("vk end")
    assert "ended early" in table.card.text
    assert said(table, "ended at the call of 2 Bo")


async def test_a_call_lapses_after_the_next_round(table):
    await table[2].slash("vk end")
    while "Night 3" not in table.card.text:
        for person in table.people:
            await person.house()
        await table.next_card()
    assert "no longer open" in (await agree(table, table[3])).text


async def test_leaving_or_being_forgotten_does_not_make_a_moderator_an_umpire(table):
    ana = table[1]
    controls = await ana.slash("vk host")
    await ana.slash("vk leave")
    await ana.slash("vk end")
    await forget(ana)
    await table.restart()
    assert "not in this game" in (await ana.slash("vk end")).text
    assert "not in this game" in (await ana.choose("2 Bo", on=controls)).text
    assert "not in this game" in (await ana.press("Pause", controls)).text
    assert not table.is_over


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
