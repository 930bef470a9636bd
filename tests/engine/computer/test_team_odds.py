"""The arithmetic of odds over teams."""

from itertools import combinations
from math import exp
from random import Random

import pytest

from data.catalog import LIKELIHOODS
from engine.computer.team_odds import MOST_TEAMS, UNIT, Odds, all_teams, weights_of

KINDS = [(name, circumstance) for name, rows in LIKELIHOODS.items() for circumstance in rows]


def by_hand(odds):
    """Each seat's chance, team by team and clue by clue."""
    chances, total = [0.0] * (odds.size + 1), 0
    clues = [(*weights_of(kind), seat, other) for kind, seat, other, _ in odds.clues]
    for team in map(set, combinations(range(1, odds.size + 1), odds.blacks)):
        weight = sum(
            first * (a in team) + second * (b in team) + both * (a in team and b in team)
            for first, second, both, a, b in clues
        )
        total += exp(weight / UNIT)
        for seat in team:
            chances[seat] += exp(weight / UNIT)
    return [chance / total for chance in chances]


@pytest.mark.parametrize(("size", "blacks", "error"), [(9, 4, 1e-4), (16, 7, 0.05)])
def test_the_chances_are_those_of_counting_every_team(size, blacks, error):
    odds, chance = Odds(size, blacks), Random(0)
    for _ in range(15):
        odds.add(chance.choice(KINDS), *chance.sample(range(1, size + 1), 2))
    odds.settle(range(1, size + 1), blacks)
    assert (len(all_teams(size, blacks)) > MOST_TEAMS) == (size == 16)
    assert odds.chances([0] * (size + 1)) == pytest.approx(by_hand(odds), abs=error)


def test_a_clue_that_was_never_fitted_weighs_nothing():
    assert weights_of(("a new role's clue", "at night")) == (0, 0, 0)
