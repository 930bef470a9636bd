"""A table before the deal."""

import pytest

from bot.tables.denial import Denial
from bot.tables.outbox import Topic
from bot.tables.rules import hosting, lobby, presence
from bot.tables.state import Closure
from data.kinds import Pace, Role
from engine.state import Phase
from tests.support.tabletop import caller, person
from tests.tables.stories import HOUR, UMPIRE, denied, end, is_over, restart, told


def seated(top):
    return [each.id for each in top.state.roster.people]


async def join(top, user):
    await top.do(lobby.join, person(user))


async def remove(top, by, user):
    await top.do(hosting.remove_from_lobby, caller(by), user)


async def test_joining_twice_and_leaving_without_a_seat_change_nothing(top):
    await top.lobby(2)
    with denied(Denial.ALREADY_IN):
        await join(top, 2)
    with denied(Denial.NOT_PLAYING):
        await top.do(lobby.leave, 9)
    assert (seated(top), len(top.state.roster.seats)) == ([1, 2], 2)


async def test_a_human_displaces_a_computer(top):
    await top.lobby(1, computers=4)
    await join(top, 2)
    assert (seated(top), len(top.state.roster.seats)) == ([1, 2], 5)


@pytest.mark.parametrize(("humans", "computers", "seats"), [(1, 0, 7), (3, 0, 7), (3, 1, 4), (4, 0, 4)])
async def test_begin_with_fewer_than_four_fills_the_table_to_seven(top, humans, computers, seats):
    await top.lobby(humans, computers=computers)
    assert len(lobby.roles_for(top.state)) == seats
    await top.do(lobby.begin, 1)
    assert (top.phase, top.village.night) == (Phase.NIGHT, 1)
    assert sum(seat.person is None for seat in top.state.roster.seats) == seats - humans


async def test_a_wish_never_takes_the_only_red_card(top):
    await top.lobby(1, roles=(Role.POLICE, Role.KILLER, Role.CLOWN, Role.ARSONIST))
    await top.do(lobby.wish, 1, Role.MERCHANT)
    assert {Role.POLICE, Role.MERCHANT, Role.KILLER} <= set(lobby.roles_for(top.state))


async def test_a_wish_lapses_when_a_second_person_joins(top):
    await top.lobby(1)
    await top.do(lobby.wish, 1, Role.ARSONIST)
    await join(top, 2)
    with denied(Denial.NOT_NOW):
        await top.do(lobby.wish, 1, Role.KILLER)
    await top.do(lobby.begin, 1)
    assert Role.ARSONIST not in top.village.setup


async def test_a_silent_hosts_lobby_goes_to_whoever_has_waited_in_it(top):
    await top.lobby(4)
    await top.wait(200)
    await top.do(presence.hear, 1)
    await top.wait(299)
    with denied(Denial.NOT_LOBBY_HOST):
        await top.do(lobby.begin, 3)
    await top.wait(1)
    await join(top, 8)
    for stranger in (8, 9):
        with denied(Denial.NOT_LOBBY_HOST):
            await top.do(lobby.begin, stranger)
    await top.do(lobby.begin, 3)
    assert told(top, Topic.NEW_HOST) == [((), 3)]
    assert top.phase is Phase.NIGHT


async def test_whoever_takes_a_lobby_over_can_neither_bar_its_people_nor_close_it_nor_keep_it(top):
    await top.lobby(3)
    await join(top, 9)
    await top.wait(300)
    await top.do(lobby.as_host, 9)
    for user in (1, 3, 9):
        with denied(Denial.CAME_FIRST):
            await remove(top, 9, user)
    with denied(Denial.CAME_FIRST):
        await end(top, 9)
    await remove(top, 1, 9)
    assert (seated(top), top.state.roster.host) == ([1, 2, 3], 1)


@pytest.mark.parametrize(("pace", "patience"), [(Pace.NORMAL, HOUR / 2), (Pace.SLOW, 72 * HOUR)])
async def test_a_lobby_that_nobody_touches_closes_itself(top, pace, patience):
    await top.lobby(1, pace=pace)
    await top.wait(patience - 10)
    await join(top, 2)
    restart(top)
    await top.wait(patience - 10)
    assert not is_over(top)
    await top.wait(11)
    assert (is_over(top), top.state.closure) == (True, Closure.IDLE)


async def test_slipping_out_just_before_being_removed_is_no_way_back_in(top):
    await top.lobby(3)
    await top.do(lobby.leave, 3)
    await remove(top, 1, 3)
    with denied(Denial.BARRED):
        await join(top, 3)


async def test_a_troll_cannot_hold_a_channel_by_showing_the_moderator_out(top):
    await top.lobby(1)
    await top.do(lobby.join, UMPIRE.person)
    await remove(top, 1, UMPIRE.person.id)
    await top.do(hosting.end, UMPIRE)
    assert is_over(top)
    assert told(top, Topic.ENDED_BY) == [((), UMPIRE.person.id)]


async def test_a_promised_place_is_kept_until_its_owner_gives_it_up(top):
    await top.lobby(4)  # As if the last game had promised the three guests their places.
    await top.do(lobby.leave, 2)
    await remove(top, 1, 3)
    await end(top, 1)
    assert top.state.roster.waiting == (person(3), person(4))


async def test_a_promised_place_is_used_up_by_a_game(top):
    await top.lobby(4)
    await top.do(lobby.begin, 1)
    assert top.state.roster.waiting == ()


@pytest.mark.parametrize("computers", [0, 1, 4])
async def test_a_stranger_who_comes_and_goes_leaves_the_table_as_it_was(top, computers):
    await top.lobby(3, computers=computers)
    seats = top.state.roster.seats
    for _ in range(3):
        await join(top, 9)
        await top.do(lobby.leave, 9)
    assert top.state.roster.seats == seats
