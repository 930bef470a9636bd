"""The whole truth, which exists only once a game is over."""

from collections import Counter
from typing import NamedTuple

from data.kinds import Role
from engine.chronicle import Entries, events_of
from engine.events import Ended
from engine.state import BLACK_ROLES, Game, Phase
from engine.view import Village, village_of


class Hindsight(NamedTuple):
    village: Village
    entries: Entries
    ending: Ended
    best_guessers: tuple[int, ...]

    @property
    def roles(self) -> dict[int, Role]:
        return self.village.shown

    def is_black(self, seat: int) -> bool:
        return self.roles.get(seat) in BLACK_ROLES


def hindsight_of(game: Game | None) -> Hindsight | None:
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
