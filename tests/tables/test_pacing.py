"""How long a phase lasts, and what moves its deadline."""

import pytest

from bot.tables.denial import Denial
from bot.tables.outbox import Topic
from bot.tables.rules import hosting, playing
from bot.tables.settings import FreeTimers
from data.kinds import Pace, Verb
from engine.state import Phase
from tests.support.tabletop import caller
from tests.tables.stories import HOUR, UMPIRE, denied, leave, locked, look, open_talk, restart, told


async def ask_for_time(top, user):
    await top.do(playing.ask_for_time, user, top.table.serial)


async def abstain(top, *users):
    for user in users:
        await top.play(user, Verb.ABSTAIN)


@pytest.mark.parametrize(
    ("settings", "night", "day", "vote"),
    [
        ({"pace": Pace.QUICK}, 45, 90, 30),
        ({"pace": Pace.NORMAL}, 90, 180, 60),
        ({}, 90, 180, 60),
        ({"pace": Pace.SLOW}, *[12 * HOUR] * 3),
        ({"timers": FreeTimers(40, 300, 25)}, 40, 300, 25),
    ],
)
async def test_each_pace_has_its_lengths(top, settings, night, day, vote):
    await top.begin(*locked(4), humans=3, **settings)
    for seconds in (2 * night, day, vote):
        assert top.seconds_left == seconds
        await top.next_phase()


async def test_anyone_may_ask_for_thirty_seconds_once_a_phase_unnamed(top):
    await top.begin(*locked(4))
    left, posts = top.seconds_left, len(top.posts)
    await ask_for_time(top, 3)
    restart(top)
    with denied(Denial.NO_MORE_TIME):
        await ask_for_time(top, 2)
    assert (top.seconds_left, len(top.posts)) == (left + 30, posts)
    await top.next_phase()
    left = top.seconds_left
    await ask_for_time(top, 2)
    assert top.seconds_left == left + 30


async def test_two_thirds_start_the_last_call(top):
    await top.begin(*locked(6), humans=4)
    await open_talk(top)
    await top.done(1, 1, 2)
    assert not told(top, Topic.LAST_CALL)
    restart(top)
    await top.done(3)
    await top.wait(19)
    assert top.phase is Phase.DAY
    await top.wait(2)
    assert top.phase is Phase.VOTE
    assert len(told(top, Topic.LAST_CALL)) == 1


@pytest.mark.parametrize(("pace", "last_call"), [(Pace.NORMAL, 20), (Pace.SLOW, 40 * 60)])
async def test_every_day_ends_with_a_last_call(top, pace, last_call):
    await top.begin(*locked(4), pace=pace)
    await top.until(Phase.DAY)
    await top.wait(top.seconds_left - last_call - 1)
    assert not told(top, Topic.LAST_CALL)
    await top.wait(2)
    assert told(top, Topic.LAST_CALL)


async def test_a_day_that_was_extended_after_its_last_call_can_be_hurried_again(top):
    await top.begin(*locked(4))
    await top.until(Phase.DAY)
    await top.wait(top.seconds_left - 15)
    for _ in range(3):
        await top.do(hosting.add_time, caller(1))
    await top.done(1, 2, 3)
    assert (top.seconds_left, top.topics[-1]) == (20, Topic.LAST_CALL)


async def test_the_night_does_not_wait_for_someone_who_has_left(top):
    await top.begin(*locked(4))
    await top.done(1, 2, 3)
    await leave(top, 4)
    await top.wait(5.5)
    assert top.phase is Phase.DAY


async def test_a_slow_day_waits_for_whoever_may_be_asleep(top):
    await top.begin(*locked(5), pace=Pace.SLOW)
    await top.until(Phase.DAY)
    await top.done(1, 2, 3, 4)
    await top.wait(4 * HOUR)
    await top.done(1, 2)
    assert top.seconds_left == 5 * HOUR
    await top.done(5)
    assert top.seconds_left == 40 * 60


async def test_a_majority_never_takes_the_last_quarter_of_a_slow_day(top):
    await top.begin(*locked(5), pace=Pace.SLOW)
    await top.until(Phase.DAY)
    await top.wait(8 * HOUR)
    await top.done(1, 2, 3, 4)
    assert top.seconds_left == 3 * HOUR


async def test_every_grace_and_extension_scales_with_the_phase(top):
    await top.begin(*locked(4), pace=Pace.SLOW)
    await top.until(Phase.VOTE)
    await ask_for_time(top, 2)
    assert top.seconds_left == 13 * HOUR
    await top.do(hosting.add_time, caller(1))
    assert top.seconds_left == 15 * HOUR
    await abstain(top, 1, 2, 3, 4)
    assert top.seconds_left == 10 * 60
    await top.until(Phase.NIGHT)
    await top.do(hosting.call_last, UMPIRE)
    assert top.seconds_left == 40 * 60


@pytest.mark.parametrize("phase", [Phase.NIGHT, Phase.VOTE])
async def test_time_that_is_added_once_all_are_done_is_kept(top, phase):
    await top.begin(*locked(4))
    await top.until(phase)
    finish = top.done if phase is Phase.NIGHT else lambda *users: abstain(top, *users)
    await finish(1, 2, 3, 4)
    await top.do(hosting.add_time, caller(1))
    await finish(1, 2)
    await leave(top, 3)
    await look(top, 3)
    await leave(top, 3)
    assert top.seconds_left == 65


async def test_a_night_that_an_umpire_hurried_and_extended_still_closes_when_all_are_done(top):
    await top.begin(*locked(4))
    await top.do(hosting.call_last, UMPIRE)
    await top.do(hosting.add_time, UMPIRE)
    await top.done(1, 2, 3, 4)
    assert top.seconds_left == 5


async def test_changing_an_order_and_pressing_done_again_counts_once(top):
    await top.begin(*locked(5))
    for house in (1, 3, 4, 5, 1):
        await top.play(2, Verb.VISIT, house)
        await top.done(2)
    await top.wait(70)
    assert (top.phase, top.state.roster.headcount(top.village)) == (Phase.NIGHT, (1, 5))
