"""Odds over the teams that black could be.

A clue is about one seat or two. It multiplies the odds of every team by up to three likelihoods: one if the
first seat is in that team, one if the second is, and one more if both are. So "2 saw 5, who denies it" can
mean that one of the two is black and hardly both, which no score for each seat alone could hold. Weights are
logarithms in whole hundredths, so they add up to the same in any order.

Up to `MOST_TEAMS` teams are all kept. A larger table keeps a sample, drawn afresh at each `settle`.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from data.catalog import LIKELIHOODS

Array = NDArray[np.float32]
# The name of a clue, and then each of its circumstances, or False for one that does not hold.
Kind = tuple[str, *tuple[str | bool, ...]]

UNIT = 100
CERTAIN = 1000 * UNIT
MOST_TEAMS = 1024


class Clue(NamedTuple):
    """Something that was noticed about one seat, or about two."""

    kind: Kind
    seat: int
    other: int = 0  # No team holds seat 0.
    spoken: bool = False  # It is the first seat's word on the other.


@cache
def weights_of(kind: Kind) -> tuple[int, int, int]:
    """A clue's weights, with those of its circumstances added. What was never fitted weighs nothing."""
    name, *circumstances = kind
    fitted = LIKELIHOODS.get(name, {})
    rows = [fitted.get(str(each), (0, 0, 0)) for each in ("always", *circumstances)]
    first, second, both = map(sum, zip(*rows, strict=True))
    return first, second, both


@cache
def all_teams(size: int, blacks: int) -> NDArray[np.uint8]:
    """A row for each team, with a 1 in the column of each of its seats."""
    sets = np.arange(0, 2 << size, 2, dtype="<u4")
    teams = sets[np.bitwise_count(sets) == blacks]
    return np.unpackbits(teams.view(np.uint8).reshape(-1, 4), axis=1, count=size + 1, bitorder="little")


@cache
def lots(count: int) -> Array:
    """The same random numbers for every sample, so that the same news gives the same odds."""
    return 1 - np.random.default_rng(0).random(count, dtype=np.float32)


def score(teams: Array, weights: list[int]) -> Array:
    """The sum of the weights that apply to each team."""
    table = np.array(weights, np.float32).reshape(teams.shape[1], -1)
    scores: Array = np.einsum("ij,ij->i", teams @ table, teams)
    return scores


def sample(scores: Array) -> tuple[NDArray[np.intp], Array]:
    """Which teams to keep, and what to add to their scores for those that they stand for.

    This is priority sampling by the root of the odds, which leaves room for what only one seat knows.
    """
    roots = np.exp((scores - scores.max()) / (2 * UNIT)) + np.float32(1e-30)
    priorities = roots / lots(len(roots))
    bar = np.partition(priorities, -MOST_TEAMS - 1)[-MOST_TEAMS - 1]
    kept = np.flatnonzero(priorities > bar)
    return kept, UNIT * np.log(np.maximum(1, bar / roots[kept]))


class Odds:
    """What the public clues make of each team."""

    def __init__(self, size: int, blacks: int) -> None:
        self.size, self.blacks = size, blacks
        self.clues: list[Clue] = []
        self._words: list[list[tuple[int, int, int]]] = [[] for _ in range(size + 1)]
        self.weights = [0] * (size + 1) ** 2  # A square, row by row. Its diagonal is for one seat alone.
        self._scores: Array | None = None
        self.settle(range(1, size + 1), blacks)

    def add(self, kind: Kind, seat: int, other: int = 0, *, spoken: bool = False) -> None:
        """Weighs one more clue."""
        first, second, both = weights_of(kind)
        width = self.size + 1
        self.weights[seat * width + seat] += first
        self.weights[other * width + other] += second
        self.weights[seat * width + other] += both
        self.clues.append(Clue(kind, seat, other, spoken))
        if spoken:
            self._words[seat].append((other, second, both))
        self._scores = None

    def without_words_of(self, seat: int, *, is_black: bool) -> list[int]:
        """Weights that take back all that this seat has said of others, since nobody learns from that."""
        weights = [0] * (self.size + 1)
        for other, second, both in self._words[seat]:
            weights[other] -= second + both * is_black
        return weights

    def know(self, seat: int, *, is_black: bool) -> None:
        """Rules out every team that has this seat on the wrong side."""
        self.weights[seat * (self.size + 2)] = CERTAIN if is_black else -CERTAIN
        self._scores = None

    def settle(self, living: Iterable[int], most_black: int) -> None:
        """W1: the game goes on, so at least one of the living is black, and no more than this many."""
        self.living, self.most_black = list(living), most_black
        self._settled = self.weights.copy()
        self._kept: tuple[Array, Array | int] | None = None
        self._scores = None

    def chances(self, own: list[int]) -> list[float]:
        """Each seat's chance of being black, to one who has these weights of their own for the seats."""
        teams, allowance = self._kept = self._kept or self._keep()
        if self._scores is None:
            self._scores = score(teams, self.weights) + allowance
        scores = self._scores + teams @ np.array(own, np.float32)
        odds = np.exp((scores - scores.max()) / UNIT)
        chances: list[float] = (odds @ teams / odds.sum()).tolist()
        return chances

    def _keep(self) -> tuple[Array, Array | int]:
        """The teams to reckon with, and what to add to the score of each that stands for others."""
        teams = all_teams(self.size, self.blacks).astype(np.float32)
        alive = np.zeros(self.size + 1, np.float32)
        alive[self.living] = 1
        survivors = teams @ alive
        possible = (survivors > 0) & (survivors <= self.most_black)
        if np.count_nonzero(possible) <= MOST_TEAMS:
            return teams[possible], 0
        kept, allowance = sample(np.where(possible, score(teams, self._settled), -np.inf))
        return teams[kept], allowance
