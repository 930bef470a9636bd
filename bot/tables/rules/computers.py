"""Has the computer play the seats that no person is playing."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from bot.tables.change import Change
from bot.tables.outbox import Topic
from bot.tables.state import TableState
from engine.autoplay import Computers, Style
from engine.chronicle import events_of
from engine.day.events import AnsweredLate, Asked
from engine.day.roll_call import read_out
from engine.day.stories import is_sealed
from engine.game import close_phase
from engine.state import Game, Phase
from engine.view import village_of

log = logging.getLogger(__name__)


def styles(state: TableState, *, everyone: bool = False) -> dict[int, Style]:
    """The seats that the computer plays, and how. A stand-in is discreet, since its person may come back."""
    return {
        number: Style.STAND_IN if seat.was_held else Style.THINKING
        for number, seat in enumerate(state.roster.seats, 1)
        if everyone or not seat.is_human
    }


@contextmanager
def faults_logged() -> Iterator[None]:
    """A computer's fault would recur at every retry, so it is logged and that seat's defaults stand."""
    try:
        yield
    except Exception:
        log.exception("A computer player failed")


def act(game: Game, seats: Mapping[int, Style]) -> None:
    """Has these computers do what the open phase still asks of them."""
    if seats:
        with faults_logged():
            Computers(game, seats).act()


def catch_up(change: Change, told: int | None = None) -> None:
    """Has the computers act in mid-phase, and posts whatever the village has not heard since `told`.

    So a line and the computers' replies to it are one post, and their talk costs no request of its own.
    """
    told = len(change.news) if told is None else told
    act(change.game, styles(change.state))
    news = change.news
    if not all(isinstance(entry.event, AnsweredLate) for entry in news[told:]):  # Those go into the reading.
        change.notify(Topic.NEWS, news=(told, len(news)))
        pass_on_questions(change, told)


def pass_on_questions(change: Change, told: int) -> None:
    """D7: sends a panel to each person who has been asked something since `told`."""
    for asked in events_of(change.news[told:], Asked):
        if change.roster[asked.target].is_human:
            change.push(asked.target)


def take_over(change: Change, seat: int) -> None:
    """Has a stand-in start in this seat in mid-phase."""
    told = len(change.news)
    with faults_logged():
        Computers(change.game, styles(change.state)).take_over(seat)
    catch_up(change, told)


def play_to_the_end(change: Change) -> None:
    """Has the computers play every seat until the game is over."""
    game = change.game
    computers = Computers(game, styles(change.state, everyone=True))
    while game.phase is not Phase.OVER:
        with faults_logged():
            computers.act()
        if is_sealed(village_of(game)):
            read_out(game)
        else:
            close_phase(game)
