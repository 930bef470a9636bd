"""Calls to end the game or to kick a player."""

import pytest

from bot.tables.denial import Denial
from bot.tables.outbox import Topic
from bot.tables.rules import hosting, presence, seating
from data.kinds import Side, Verb
from engine.state import Phase
from tests.support.tabletop import caller, person
from tests.tables.stories import (
    UMPIRE,
    a_round,
    agree,
    counts,
    denied,
    end,
    exile,
    is_over,
    leave,
    locked,
    look,
    restart,
    told,
)


@pytest.fixture
async def five(top):
    return await top.begin(*locked(5))


async def kick(top, seat):
    await top.do(hosting.kick, caller(1), seat)


async def test_a_kick_takes_a_majority_of_the_other_living_humans(five):
    await kick(five, 2)
    with denied(Denial.ONE_MOTION):
        await kick(five, 3)
    await agree(five, 1, 3, 3, about=2)
    with denied(Denial.OWN_CASE):
        await agree(five, 2, about=2)
    assert not told(five, Topic.KICKED)
    restart(five)
    await agree(five, 5, about=2)
    assert told(five, Topic.KICKED) == [((2,), 1)]
    for rule, who in (
        (presence.arrive, 2),
        (seating.join, person(2)),
        (seating.leave, 2),
        (hosting.end, caller(2)),
    ):
        with denied(Denial.BARRED):
            await five.do(rule, who)
    with denied(Denial.MOTION_CLOSED):
        await agree(five, 3, about=2)


async def test_among_three_a_kick_does_not_need_its_target(top):
    await top.begin(*locked(5), humans=3)
    await kick(top, 2)
    await agree(top, 3, about=2)
    assert top.state.roster[2].kicked


async def test_between_two_there_is_no_kick(top):
    await top.begin(*locked(5), humans=2)
    with denied(Denial.NOBODY_TO_AGREE):
        await kick(top, 2)


async def test_the_host_cannot_kick_while_everyone_else_is_away(five):
    await kick(five, 2)
    await leave(five, 2, 3, 4, 5)
    await agree(five, 1, about=2)
    with denied(Denial.NOBODY_TO_AGREE):
        await kick(five, 2)
    assert await five.do(presence.arrive, 2) == 2


async def test_a_call_is_dropped_with_its_target_or_its_kicked_mover(five):
    await kick(five, 2)
    await five.do(seating.forget, 2)
    await kick(five, 3)
    await end(five, 1)
    await five.do(hosting.kick, UMPIRE, 1)
    assert five.state.motions == ()


async def test_a_stranger_has_no_say(five):
    with denied(Denial.NOT_PLAYING):
        await end(five, 9)
    await end(five, 1)
    with denied(Denial.NOT_PLAYING):
        await agree(five, 9)


async def test_the_killer_cannot_end_a_game_that_is_being_lost(five):
    await five.until(Phase.VOTE)
    await five.play(2, Verb.VOTE, 1)
    for _ in range(2):
        await end(five, 1)
    assert len(told(five, Topic.MOVE_TO_END)) == 1
    await five.next_phase()
    assert five.store.saved.hindsight().ending.side is Side.RED


async def test_any_living_player_calls_the_vote_to_end_and_the_dead_have_no_say(five):
    await exile(five, 5, 1, 2, 3, 4)
    with denied(Denial.DEAD):
        await end(five, 5)
    await end(five, 2)
    with denied(Denial.NO_SAY):
        await agree(five, 5)
    await agree(five, 3)
    assert not is_over(five)
    await end(five, 4)
    assert (is_over(five), counts(five)) == (True, False)
    assert told(five, Topic.ENDED_BY) == [((), 2)]


async def test_a_call_lapses_after_the_next_round(five):
    await end(five, 2)
    for _ in range(2):
        await a_round(five, 1, 2, 3, 4, 5)
    with denied(Denial.MOTION_CLOSED):
        await agree(five, 3)


GOINGS = {
    "leaves": lambda top: leave(top, 5),
    "is forgotten": lambda top: top.do(seating.forget, 5),
    "is kicked": lambda top: top.do(hosting.kick, UMPIRE, 5),
    "is exiled": lambda top: exile(top, 5, 1, 2, 3, 4),
}


@pytest.mark.parametrize("going", GOINGS)
async def test_two_of_three_is_noticed_when_the_fifth_goes(five, going):
    await end(five, 1)
    await agree(five, 2, 3)
    assert not is_over(five)
    await GOINGS[going](five)
    assert told(five, Topic.ENDED_BY) == [((), 1)]


async def test_two_of_three_is_noticed_when_the_fifth_goes_quiet(five):
    await end(five, 1)
    await agree(five, 2, 3)
    await look(five, 4)
    await five.until(Phase.VOTE)
    await five.next_phase()
    assert told(five, Topic.ENDED_BY) == [((), 1)]


async def test_a_call_does_not_carry_because_everyone_else_has_left(five):
    await end(five, 1)
    await agree(five, 2)
    await leave(five, 2, 3, 4, 5)
    assert not is_over(five)
