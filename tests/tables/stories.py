"""Stretches of play on a table with no Discord, which many stories share."""

from contextlib import contextmanager

import pytest

from bot.store import statistics
from bot.store.codec import dump, parse
from bot.tables.denial import DeniedError
from bot.tables.rules import hosting, motions, presence, seating
from bot.tables.state import Stage, TableState
from bot.tables.table import Table
from data.kinds import Verb
from engine.state import Phase
from tests.support.tabletop import caller

HOUR = 3600
UMPIRE = caller(99, moderator=True)


def locked(seats):
    """A Killer, and villagers who are safe behind their locks for many nights."""
    return ("killer", *["villager lock:99"] * (seats - 1))


def dead(*seats):
    """For `stacked`: these seats are dead from the start."""

    def tweak(game):
        for seat in seats:
            game[seat].alive = False

    return {"tweak": tweak}


@contextmanager
def denied(denial):
    with pytest.raises(DeniedError) as error:
        yield error
    assert error.value.denial is denial


def told(top, topic):
    """The notices on this topic so far, each as the seats that it is about and the user who signs it."""
    notices = [post.notice for post in top.posts if post.notice and post.notice.topic is topic]
    return [(notice.seats, notice.by and notice.by.id) for notice in notices]


def is_over(top):
    return top.state.stage is Stage.OVER


def counts(top):
    """Whether the game has ended and goes into the statistics."""
    return is_over(top) and bool(list(statistics.count(top.state, top.store.saved.hindsight())))


def restart(top):
    """Goes on with the state as it reads back from its saved form."""
    saved = top.store.saved._replace(state=parse(TableState, dump(top.state)))
    top.table = Table(saved, top.store, top.clock, lambda _: None)


async def look(top, *users):
    for user in users:
        await top.do(presence.arrive, user)


async def leave(top, *users):
    for user in users:
        await top.do(seating.leave, user)


async def agree(top, *users, about=0):
    for user in users:
        await top.do(motions.agree, user, about)


async def end(top, user):
    await top.do(hosting.end, caller(user))


async def open_talk(top):
    """On to the day, past its roll call."""
    await top.until(Phase.DAY)
    await top.wait(top.state.timer.length / 4 if top.state.settings.is_slow else 30)


async def a_round(top, *present):
    """From one dusk to the next, with a sign of life from these in every phase."""
    night = top.village.night
    while top.village.night == night:
        await look(top, *present)
        await top.next_phase()


async def exile(top, target, *voters):
    await top.until(Phase.VOTE)
    for voter in voters:
        await top.play(voter, Verb.VOTE, target)
    await top.next_phase()
