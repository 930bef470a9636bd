"""User 1 is the host and the Killer, and tries everything."""

import pytest

from bot.tables.denial import Denial
from bot.tables.outbox import Topic
from bot.tables.rules import hosting, playing, seating
from bot.tables.settings import FreeTimers
from data.kinds import Pace
from engine.state import Phase
from tests.support.tabletop import caller
from tests.tables.stories import (
    HOUR,
    UMPIRE,
    counts,
    dead,
    denied,
    end,
    is_over,
    leave,
    locked,
    look,
    restart,
    told,
)

HOST = caller(1, moderator=True)  # A seat outweighs any rank.
POWERS = [(hosting.pause, ()), (hosting.add_time, ()), (hosting.call_last, ()), (hosting.kick, (1,))]


@pytest.fixture
async def five(top):
    return await top.begin(*locked(5))


@pytest.mark.parametrize(("power", "details"), POWERS)
@pytest.mark.parametrize(("user", "denial"), [(2, Denial.NOT_HOST), (9, Denial.NOT_PLAYING)])
async def test_no_guest_or_stranger_has_the_hosts_powers(five, power, details, user, denial):
    await five.next_phase()
    before = five.state
    with denied(denial):
        await five.do(power, caller(user), *details)
    assert five.state == before


@pytest.mark.parametrize(
    ("settings", "day"), [({"timers": FreeTimers(60, 300, 60)}, 300), ({"pace": Pace.SLOW}, 12 * HOUR)]
)
async def test_the_host_can_cut_only_the_days_last_quarter(top, settings, day):
    await top.begin(*locked(4), **settings)
    await top.until(Phase.DAY)
    for seconds in (day / 4, day / 2 - 1):
        await top.wait(seconds)
        with denied(Denial.TOO_EARLY):
            await top.do(hosting.call_last, HOST)
    await top.wait(1)
    await top.do(hosting.call_last, HOST)
    await top.wait(20 if day == 300 else 40 * 60)
    assert top.phase is Phase.VOTE


async def test_the_host_cannot_take_back_the_time_that_a_player_asked_for(five):
    await five.until(Phase.DAY)
    await five.wait(five.seconds_left - 22)
    await five.do(playing.ask_for_time, 2, five.table.serial)
    with denied(Denial.TOO_EARLY):
        await five.do(hosting.call_last, HOST)


@pytest.mark.parametrize("phase", [Phase.NIGHT, Phase.VOTE])
async def test_a_night_or_a_vote_is_never_cut_short(five, phase):
    await five.until(phase)
    await five.wait(five.seconds_left - 21)
    with denied(Denial.NO_CUTTING_SHORT):
        await five.do(hosting.call_last, HOST)


async def test_a_host_who_is_the_medium_cannot_stretch_the_omen(top):
    await top.begin("medium lock", "killer", "villager lock", "villager lock")
    await top.until(Phase.OMEN)
    for power in (hosting.pause, hosting.add_time):
        with denied(Denial.NOT_NOW):
            await top.do(power, HOST)
    await top.wait(20)
    assert top.phase is Phase.DAY


async def test_the_host_cannot_hold_one_wakeful_player_in_a_pause_for_ever(five):
    await five.do(hosting.pause, HOST)
    await five.do(hosting.resume, caller(2))
    assert five.state.hold.paused
    await five.wait(300)
    await look(five, 1)
    await five.do(hosting.resume, caller(2))
    assert not five.state.hold.paused


async def test_a_pause_is_lifted_when_the_only_guest_left_has_asked(five):
    await five.do(hosting.pause, HOST)
    await five.do(hosting.resume, caller(2))
    await leave(five, 3, 4)
    assert five.state.hold.paused
    await leave(five, 5)
    assert not five.state.hold.paused


async def test_one_who_has_left_no_longer_counts_against_a_pause(five):
    await five.do(hosting.pause, HOST)
    await five.do(hosting.resume, caller(2))
    await leave(five, 2)
    await five.do(hosting.resume, caller(3))
    assert five.state.hold.paused


async def test_more_time_runs_out_whoever_hosts(five):
    left = five.seconds_left
    for _ in range(3):
        await five.do(hosting.add_time, HOST)
    with denied(Denial.NO_MORE_TIME):
        await five.do(hosting.add_time, HOST)
    await leave(five, 1)
    with denied(Denial.NO_MORE_TIME):
        await five.do(hosting.add_time, caller(2))
    assert five.seconds_left == left + 180


async def test_leaving_or_being_forgotten_does_not_make_a_moderator_an_umpire(five):
    await leave(five, 1)
    await five.do(hosting.end, HOST)
    await five.do(seating.forget, 1)
    restart(five)
    for power, details in ((hosting.end, ()), (hosting.kick, (2,)), (hosting.pause, ())):
        with denied(Denial.NOT_PLAYING):
            await five.do(power, HOST, *details)
    assert not is_over(five)


async def test_an_umpire_ends_a_game_at_once_and_it_does_not_count(five):
    await five.do(hosting.end, UMPIRE)
    assert (is_over(five), counts(five)) == (True, False)


@pytest.mark.parametrize(("graves", "user"), [((2, 3), 1), ((1, 2), 3), ((1, 2, 3), 1), ((1, 2, 3), 2)])
async def test_neither_the_last_living_nor_one_of_the_dead_can_void_the_game(top, graves, user):
    await top.begin(*reversed(locked(8)), humans=3, stacked=dead(*graves))
    await end(top, user)
    assert counts(top)
    assert told(top, Topic.PLAYED_OUT) == [((), user)]


async def test_ending_while_everyone_else_is_away_voids_nothing(five):
    await leave(five, 2, 3, 4, 5)
    await end(five, 1)
    assert counts(five)


async def test_a_lone_player_ends_their_practice_at_once(top):
    await top.begin(*locked(4), humans=1)
    await end(top, 1)
    assert top.store.saved.hindsight().ending.cut_short


async def test_anyone_can_clear_a_table_at_which_computers_have_long_played_to_nobody(top):
    await top.begin(*locked(9), pace=Pace.SLOW)
    await top.until(Phase.VOTE)
    with denied(Denial.NOT_PLAYING):
        await end(top, 20)
    await top.next_phase()
    await end(top, 20)
    assert (is_over(top), counts(top)) == (True, False)


async def test_a_stranger_cannot_clear_a_table_that_has_only_just_gone_quiet(top):
    await top.begin(*locked(9), pace=Pace.QUICK)
    await top.until(Phase.VOTE)
    await top.next_phase()
    assert not top.state.roster.present
    with denied(Denial.NOT_PLAYING):
        await end(top, 20)
