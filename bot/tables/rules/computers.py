"""Has the computer play the seats that no person is playing."""

import logging
from collections.abc import Mapping

from bot.tables.change import Change
from bot.tables.outbox import Topic
from bot.tables.state import Record
from engine.autoplay import Style, act_all
from engine.chronicle import VILLAGE
from engine.state import Game

log = logging.getLogger(__name__)


def styles(record: Record, *, everyone: bool = False) -> dict[int, Style]:
    """A stand-in is discreet for as long as its person may come back."""
    return {
        number: Style.STAND_IN if seat.was_held else Style.THINKING
        for number, seat in enumerate(record.seats, 1)
        if everyone or not seat.is_human
    }


def act(game: Game, seats: Mapping[int, Style]) -> None:
    """A computer's fault would recur at every retry. It must not stop the game, so the defaults stand."""
    try:
        act_all(game, seats)
    except Exception:
        log.exception("A computer player failed")


def catch_up(change: Change, told: int | None = None) -> None:
    """In mid-phase. Whatever the village has not heard since `told` is posted."""
    game = change.game
    told = len(game.chronicle.known_to(VILLAGE)) if told is None else told
    act(game, styles(change.record))
    if (known := len(game.chronicle.known_to(VILLAGE))) > told:
        change.notify(Topic.NEWS, news=(told, known))
