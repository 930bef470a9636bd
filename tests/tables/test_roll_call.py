"""When the roll call is read (D5), and who has the floor afterwards (D6)."""

import pytest

from bot.tables.denial import Denial, DeniedError
from bot.tables.outbox import Topic
from bot.tables.rules import hosting, playing, seating
from bot.tables.settings import FreeTimers, Talk
from data.kinds import Pace, Verb
from engine.day.stories import is_sealed, todays_reading
from engine.state import Phase
from tests.support.tabletop import caller

SEATS = ("killer", *["villager"] * 5)
ALL = range(1, 7)


async def dawn(top, **settings):
    await top.begin(*SEATS, stacked={"deck": ["shield"] * 60}, **settings)
    await top.until(Phase.DAY)


async def answer(top, *users):
    for user in users:
        await top.play(user, Verb.ANSWER)


async def pass_floor(top, user):
    await top.do(playing.pass_floor, user, top.table.serial)


@pytest.mark.parametrize(
    ("settings", "seconds"),
    [
        ({}, 30),
        ({"pace": Pace.QUICK}, 20),
        ({"pace": Pace.SLOW}, 3 * 3600),
        ({"timers": FreeTimers(60, 10, 60)}, 5),
    ],
)
async def test_it_is_read_when_its_time_is_up_and_the_day_keeps_its_deadline(top, settings, seconds):
    await dawn(top, **settings)
    deadline = top.state.timer.deadline
    await top.wait(seconds - 1)
    assert top.topics == []
    await top.wait(1)
    assert top.topics[0] is Topic.ROLL_CALL
    assert top.state.timer.deadline == deadline


async def test_it_is_read_as_soon_as_every_living_human_has_answered_or_left(top):
    await dawn(top, humans=4)
    await answer(top, 1, 1)
    await top.play(2, Verb.SAY_NOTHING)
    await top.done(3)
    assert is_sealed(top.village)
    await top.do(seating.leave, 4)
    reading = todays_reading(top.village)
    assert (reading.silent, reading.late, sorted(reading.stories)) == ((2, 3), (), [1, 4, 5, 6])


async def test_no_last_call_comes_before_the_reading(top):
    await dawn(top)
    await top.done(1, 2, 3, 4, 5)
    with pytest.raises(DeniedError, match=Denial.NOT_ALL_HEARD):
        await top.do(hosting.call_last, caller(1))
    assert top.topics == []
    await top.wait(30)
    assert top.topics == [Topic.ROLL_CALL, Topic.LAST_CALL]
    assert top.seconds_left == 20


async def test_an_umpires_last_call_has_it_read_first_and_ends_the_turns(top):
    await dawn(top, talk=Talk.TURNS)
    await top.do(hosting.call_last, caller(99, moderator=True))
    assert top.topics == [Topic.ROLL_CALL, Topic.CALLED_LAST]
    assert (top.state.timer.floor, top.seconds_left) == ((), 20)


async def test_a_pause_holds_the_reading_back(top):
    await dawn(top)
    await top.wait(10)
    await top.do(hosting.pause, caller(1))
    await top.wait(100)
    await top.do(hosting.resume, caller(1))
    await top.wait(19)
    assert is_sealed(top.village)
    await top.wait(1)
    assert not is_sealed(top.village)


async def test_a_late_answer_owes_no_post_of_its_own(top):
    await dawn(top)
    await top.wait(30)
    await top.do(playing.tell_the_truth, 2, top.table.serial)
    assert (todays_reading(top.village).late, top.topics) == ((2,), [Topic.ROLL_CALL])


async def test_practice_waits_for_the_answer_and_then_for_ready(top):
    await top.begin("villager", *SEATS, humans=1, stacked={"deck": ["shield"] * 60})
    await top.done(1)
    await top.wait(600)
    assert is_sealed(top.village)
    await answer(top, 1)
    assert (top.phase, top.topics) == (Phase.DAY, [Topic.ROLL_CALL])


async def test_a_day_saved_without_a_cue_gets_one_with_its_first_answer(top):
    await dawn(top)
    await top.do(lambda change: setattr(change.timer, "cue", None))
    await top.wait(50)
    await answer(top, 1)
    await top.wait(30)
    assert list(todays_reading(top.village).stories) == [1]


async def test_turns_go_round_the_living_humans_and_free_talk_keeps_its_time(top):
    await dawn(top, humans=4, talk=Talk.TURNS)
    await answer(top, 1, 2, 3)
    free_talk = top.seconds_left
    await answer(top, 4)
    assert top.state.timer.floor == (1, 2, 3, 4)
    await top.done(1, 2, 3, 4)
    await top.wait(30)
    with pytest.raises(DeniedError, match=Denial.NOT_YOUR_TURN):
        await pass_floor(top, 1)
    await top.wait(7)
    await pass_floor(top, 2)
    await top.wait(29)
    assert top.state.timer.floor == (3, 4)
    assert top.seconds_left == 1 + 30 + free_talk
    assert Topic.LAST_CALL not in top.topics
    await top.do(seating.leave, 3)
    await pass_floor(top, 4)
    assert (top.state.timer.floor, top.topics[-1]) == ((), Topic.LAST_CALL)


async def test_each_day_starts_one_house_further_on(top):
    await dawn(top, talk=Talk.TURNS)
    await top.until(Phase.NIGHT)
    await top.done(*ALL)
    await top.until(Phase.DAY)
    await top.wait(30)
    living = top.village.living
    assert top.state.timer.floor == (*living[1:], 1)


@pytest.mark.parametrize(("talk", "floor"), [(Talk.TURNS, (2, 5)), (Talk.FREE, ())])
async def test_the_tied_have_the_floor_before_a_run_off_can_close(top, talk, floor):
    await dawn(top, talk=talk)
    await top.until(Phase.VOTE)
    await top.play(2, Verb.ABSTAIN)
    await top.play(5, Verb.ABSTAIN)
    await top.play(1, Verb.VOTE, 2)
    await top.play(3, Verb.VOTE, 5)
    await top.next_phase()
    assert (top.state.timer.floor, top.seconds_left) == (floor, 60 + 30 * len(floor))
    for user in ALL:
        await top.play(user, Verb.ABSTAIN)
    await top.wait(59)
    assert (top.phase is Phase.RUNOFF) == bool(floor)
    await top.wait(7)
    assert top.phase is Phase.NIGHT


async def test_a_slow_game_has_no_turns(top):
    await dawn(top, talk=Talk.TURNS, pace=Pace.SLOW)
    await answer(top, *ALL)
    assert (top.topics, top.state.timer.floor) == ([Topic.ROLL_CALL], ())
