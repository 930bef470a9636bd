"""Has the computer play the seats that no person is playing."""

import logging
from collections.abc import Mapping

from bot.tables.change import Change
from bot.tables.outbox import Topic
from bot.tables.state import TableState
from engine.autoplay import Style, act_all
from engine.chronicle import VILLAGE
from engine.day.events import AnsweredLate
from engine.state import Game

log = logging.getLogger(__name__)


def styles(state: TableState, *, everyone: bool = False) -> dict[int, Style]:
    """The seats that the computer plays, and how. A stand-in is discreet, since its person may come back."""
    return {
        number: Style.STAND_IN if seat.was_held else Style.THINKING
        for number, seat in enumerate(state.roster.seats, 1)
        if everyone or not seat.is_human
    }


def act(game: Game, seats: Mapping[int, Style]) -> None:
    """Has these computers act. A fault would recur at every retry, so it is logged and the defaults stand."""
    try:
        act_all(game, seats)
    except Exception:
        log.exception("A computer player failed")


def catch_up(change: Change, told: int | None = None) -> None:
    """Has the computers act in mid-phase, and posts whatever the village has not heard since `told`."""
    game = change.game
    told = len(game.chronicle.known_to(VILLAGE)) if told is None else told
    act(game, styles(change.state))
    news = game.chronicle.known_to(VILLAGE)
    if not all(isinstance(entry.event, AnsweredLate) for entry in news[told:]):  # Those go into the reading.
        change.notify(Topic.NEWS, news=(told, len(news)))
