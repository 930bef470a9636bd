"""The whole truth, which exists only once a game is over."""

from collections import Counter
from enum import StrEnum, auto
from typing import NamedTuple

from data.catalog import ROLES
from data.kinds import Role, Side
from engine.chronicle import Entries, events_of
from engine.events import Ended
from engine.state import BLACK_ROLES, Game, Phase
from engine.view import Village, village_of


class Result(StrEnum):
    """Whether a seat won, and why (W1 to W3)."""

    SIDE_WON = auto()
    SIDE_LOST = auto()
    NO_SIDE_WON = auto()
    LAST_THREE = auto()  # A neutral's win.
    GONE_TOO_SOON = auto()  # A neutral who was dead before only three were left.
    TOO_MANY_LEFT = auto()  # A neutral who lived, but among more than three.


class Hindsight(NamedTuple):
    """A finished game with nothing hidden."""

    village: Village
    entries: Entries
    ending: Ended
    best_guessers: tuple[int, ...]

    @property
    def roles(self) -> dict[int, Role]:
        return self.village.shown

    def is_black(self, seat: int) -> bool:
        return self.roles.get(seat) in BLACK_ROLES

    def result_of(self, seat: int) -> Result:
        won = seat in self.ending.winners
        if ROLES[self.roles[seat]].side is not Side.NEUTRAL:
            return Result.SIDE_WON if won else Result.SIDE_LOST if self.ending.side else Result.NO_SIDE_WON
        if won:
            return Result.LAST_THREE
        return Result.TOO_MANY_LEFT if seat in self.village.living else Result.GONE_TOO_SOON


def hindsight_of(game: Game | None) -> Hindsight | None:
    """The whole truth, or None unless the game is over."""
    if game is None or game.phase is not Phase.OVER:
        return None
    village = village_of(game)
    return Hindsight(
        village, tuple(game.chronicle.entries), events_of(village.news, Ended)[0], best_guessers(game)
    )


def best_guessers(game: Game) -> tuple[int, ...]:
    """A point for each black player named, and one off for any other. Black ghosts knew too much."""
    scores: Counter[int] = Counter()
    for ghost in game.players:
        if not ghost.is_black:
            for target in {guess.target for guess in ghost.guesses}:
                scores[ghost.seat] += 1 if game[target].is_black else -1
    top = max(scores.values(), default=0)
    return tuple(seat for seat, score in scores.items() if score == top > 0)
