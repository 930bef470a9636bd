"""Lets a computer play a seat: hands it the seat's view, and makes its moves."""

from enum import StrEnum, auto

from data.kinds import Verb
from engine.choices import open_verbs
from engine.computer.dice import random_move
from engine.game import play
from engine.moves import MAIN_ORDERS
from engine.state import Game
from engine.view import view_of


class Style(StrEnum):
    THINKING = auto()
    STAND_IN = auto()  # Thinks, but never gives away the role of the person whose seat it keeps.
    RANDOM = auto()


def act(game: Game, seat: int, style: Style) -> None:
    """Does whatever this seat has still to do in the open phase. A second call only answers what is new."""
    view = view_of(game, seat)
    chance = game.chance("computer", game.serial, seat)
    for wanted in (MAIN_ORDERS, (Verb.VOTE,), (Verb.DECLINE,), () if view.me.said else (Verb.STATE,)):
        if verbs := [verb for verb in open_verbs(view) if verb in wanted]:
            play(game, seat, random_move(view, chance.choice(verbs), chance))
