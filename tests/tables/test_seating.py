"""Coming to a running game, and leaving it."""

import pytest

from bot.tables.denial import Denial
from bot.tables.outbox import Topic
from bot.tables.rules import hosting, seating
from data.kinds import Item, Pace, Verb
from engine.chronicle import events_of
from engine.events import Stated
from engine.game import play
from engine.moves import Move, Saying, Statement
from tests.support.tabletop import person
from tests.tables.stories import (
    UMPIRE,
    counts,
    dead,
    denied,
    is_over,
    leave,
    locked,
    look,
    open_talk,
    restart,
    told,
)


async def join(top, user):
    return await top.do(seating.join, person(user))


async def test_a_person_is_bound_to_their_first_seat_dead_or_alive(top):
    await top.begin("killer knife", "detective", *locked(6)[1:], humans=2)
    await leave(top, 2)
    assert await join(top, 2) == 2
    await top.play(2, Verb.HOME, None)
    await top.play(1, Verb.ATTACK, "knife", 2)
    await top.next_phase()
    await leave(top, 2)
    restart(top)
    assert await join(top, 2) == 2
    assert not top.view(2).me.alive


async def test_one_who_was_forgotten_gets_no_second_seat(top):
    await top.begin(*locked(6), humans=3)
    await top.do(seating.forget, 2)
    with denied(Denial.BARRED):
        await join(top, 2)


async def test_nobody_joins_a_practice_game_whose_player_chose_their_role(top):
    await top.begin(*locked(4), humans=1)
    assert await join(top, 2) == 0
    assert top.state.roster.waiting == (person(2),)


async def test_a_latecomer_cannot_hold_up_the_dead_who_are_skipping_ahead(top):
    await top.begin(*reversed(locked(7)), humans=2, stacked=dead(1, 2))
    assert await join(top, 9) == 0


async def test_coming_and_going_is_announced_only_a_few_times_in_a_phase(top):
    await top.begin(*locked(4))
    for _ in range(8):
        await leave(top, 2)
        await look(top, 2)
    assert top.topics == [Topic.STAND_IN, Topic.TOOK_BACK] * 2


async def test_the_channel_is_not_told_that_the_computer_plays_for_the_dead(top):
    await top.begin("killer knife", "villager", *locked(4)[1:])
    await top.play(1, Verb.ATTACK, "knife", 2)
    await top.next_phase()
    posts = len(top.posts)
    await leave(top, 2)
    assert len(top.posts) == posts


LAST_GOINGS = {
    "leaves": lambda top: leave(top, 4),
    "is forgotten": lambda top: top.do(seating.forget, 4),
    "is kicked": lambda top: top.do(hosting.kick, UMPIRE, 4),
}


@pytest.mark.parametrize("going", LAST_GOINGS)
async def test_behind_the_last_to_go_the_game_is_played_out_and_counts(top, going):
    await top.begin(*locked(4), pace=Pace.SLOW)
    await leave(top, 1, 2, 3)
    assert not is_over(top)
    await LAST_GOINGS[going](top)
    assert counts(top)
    assert told(top, Topic.DESERTED)


async def test_a_game_goes_on_for_the_dead_who_still_watch(top):
    await top.begin(*locked(6), humans=2, stacked=dead(2))
    await leave(top, 1)
    assert not is_over(top)


async def test_a_stand_in_speaks_as_much_for_a_lies_victim_as_for_anyone(top):
    def lines_of(seat):
        return sum(said.seat == seat for said in events_of(top.village.news, Stated))

    lie = Move(Verb.IMPLANT, Item.KNIFE, house=3, statement=Statement(Saying.TRUST, 1))
    await top.begin("killer", "broker knife", "villager", *locked(4)[1:])
    await top.do(lambda change: play(change.game, 2, lie))
    await open_talk(top)
    assert (bool(top.view(3).owes), bool(top.view(4).owes)) == (True, False)
    for seat in (3, 4):
        await top.play(seat, Verb.STATE, Saying.TRUST, 2)
        await leave(top, seat)
    assert lines_of(3) == lines_of(4) == 2
    assert not top.view(3).owes
