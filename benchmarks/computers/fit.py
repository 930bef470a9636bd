"""Fits `data/likelihoods.toml` from games that the computers play with the weights that they have now.

    python -m benchmarks.computers.fit

After each roll call and before each vote it takes some voters' clues, and then finds the weights under which
the true team was likeliest.

Scripted seats are mixed in, since people are noisy, silent and loud, roam by night, and lie. New weights
change how the computers play, so after a new role or clue run it two or three times, with new seeds.
"""

import argparse
from collections import defaultdict
from importlib.resources import files
from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks.computers.scripts import (
    SCRIPTS,
    Candid,
    FalseDetective,
    Framer,
    Homebody,
    Late,
    Mixed,
    Noisy,
    Roamer,
    Silent,
    Witness,
)
from data.catalog import LIKELIHOODS, STYLES
from data.kinds import GameStyle
from engine.computer.team_odds import UNIT, all_teams
from engine.day.roll_call import read_out
from engine.deal import deal, rules_of
from engine.state import Phase

SIZES = (4, 5, 6, 7, 7, 7, 7, 8, 9, 9, 9, 10, 11, 11, 13, 16, 19)
PARTIES = 0.25
SCRIPTED_BLACK, SCRIPTED_OTHERS = 0.2, 0.12
VOTERS = {Phase.DAY: (False,), Phase.VOTE: (False, True)}  # Whether each who is asked is black.
RIVAL_TEAMS = 250  # At a large table the true team is weighed against a fixed sample of the others.
# How large a weight is expected to be: that of a clue, and what a circumstance adds to it.
CLUE, CIRCUMSTANCE = 2.0, 0.6
# A clue tells against its first seat, its second, one of the two, or their being on one side.
MEANINGS = np.array([[1, 0, 0], [0, 1, 0], [1, 1, -1], [0.5, 0.5, -1]])
HEADER = (
    "# Written by `python -m benchmarks.computers.fit`. `engine/computer/team_odds.py` says how to read it.\n"
)


class Case(NamedTuple):
    """What one voter knew, and who was black."""

    clues: list
    sides: dict
    living: list
    most_black: int
    team: list


def cast(game, chance):
    """Who follows a script. Red seldom makes up evidence, and black is the likelier to hold back."""
    liars = [
        *SCRIPTS,
        Silent,
        Homebody,
        Candid,
        Candid,
        Candid,
        FalseDetective,
        FalseDetective,
        Framer,
        Late,
        Roamer,
    ]
    honest = [script for script in SCRIPTS if script not in (FalseDetective, Framer, Noisy)] * 4 + [
        *SCRIPTS,
        *[Witness] * 6,
        *[Roamer] * 16,
    ]
    return {
        player.seat: chance.choice(liars if player.is_black else honest)
        for player in game.players
        if chance.random() < (SCRIPTED_BLACK if player.is_black else SCRIPTED_OTHERS)
    }


def case_of(computers, seat):
    """What this seat knows now, unless that is the whole team."""
    mind, odds = computers.mind(seat), computers.public.odds
    team = [player.seat for player in computers.game.players if player.is_black]
    sides = mind.private.sides() | {shown: shown in team for shown in mind.view.village.shown}
    heard = [clue for clue in odds.clues if not (clue.spoken and clue.seat == seat)]
    case = Case(heard + mind.private.clues, sides, odds.living, odds.most_black, team)
    return case if sum(sides.values()) < len(team) else None


def play(games, seed):
    """The cases of these games, by table size and number of black cards."""
    cases = defaultdict(list)
    for number in range(games):
        chance = Random(f"fit {seed} {number}")
        style = GameStyle.PARTY if chance.random() < PARTIES else GameStyle.ORIGINAL
        game = deal(STYLES[style].roles(chance.choice(SIZES)), chance.getrandbits(63), rules_of(style))
        computers = Mixed(game, cast(game, chance))
        while game.phase is not Phase.OVER:
            if game.phase is Phase.DAY:
                computers.act()
                read_out(game)
            for is_black in VOTERS.get(game.phase, ()):
                voter = chance.choice([player for player in game.living if player.is_black is is_black])
                if case := case_of(computers, voter.seat):
                    cases[len(game.players), len(case.team)].append(case)
            computers.play_phase()
    return cases


class Batch:
    """The cases of one table size, as arrays."""

    def __init__(self, size, blacks, cases, kinds):
        teams = np.random.default_rng(0).permutation(all_teams(size, blacks))[:RIVAL_TEAMS].astype(np.float32)
        width = size + 1
        truth = np.zeros((len(cases), width), np.float32)
        self.rivals = np.zeros((len(cases), len(teams)), bool)
        cells, weights = [], []
        for row, case in enumerate(cases):
            truth[row, case.team] = 1
            survivors = teams[:, case.living].sum(1)
            fits = (teams[:, list(case.sides)] == list(case.sides.values())).all(1)
            is_rival = (survivors > 0) & (survivors <= case.most_black) & (teams @ truth[row] < blacks)
            self.rivals[row] = fits & is_rival
            for kind, seat, other, _ in case.clues:
                cell, weight = row * width**2, 3 * kinds.setdefault(kind, len(kinds))
                cells += cell + seat * (width + 1), cell + other * (width + 1), cell + seat * width + other
                weights += weight, weight + 1, weight + 2
        self.cells, self.weights = np.array(cells), np.array(weights)
        self.pairs = (teams[:, :, None] * teams[:, None, :]).reshape(len(teams), -1)
        self.true_pairs = (truth[:, :, None] * truth[:, None, :]).reshape(len(cases), -1)

    def loss(self, weights):
        """How surprised these weights are by the true teams, and the slope of that in each weight."""
        tables = np.bincount(self.cells, weights[self.weights], self.true_pairs.size).astype(np.float32)
        tables = tables.reshape(self.true_pairs.shape)
        leads = tables @ self.pairs.T - (tables * self.true_pairs).sum(1, keepdims=True)
        odds = np.exp(np.minimum(leads, 40)) * self.rivals
        total = 1 + odds.sum(1, keepdims=True)
        slopes = (odds @ self.pairs + self.true_pairs) / total - self.true_pairs
        return np.log(total).sum(), np.bincount(self.weights, slopes.ravel()[self.cells], len(weights))


def minimise(function, start, scale, steps):
    """L-BFGS. `function` gives a value and its slope, and `scale` is a guess at the inverse curvature."""
    point, history = start, []
    value, slope = function(point)
    for _ in range(steps):
        way, shares = slope.copy(), []
        for moved, turned in reversed(history):
            shares.append(moved @ way / (moved @ turned))
            way -= shares[-1] * turned
        way *= scale * (history[-1][0] @ history[-1][1] / (history[-1][1] ** 2 @ scale) if history else 1)
        for (moved, turned), share in zip(history, reversed(shares), strict=True):
            way += (share - turned @ way / (moved @ turned)) * moved
        while (new := function(point - way))[0] > value and np.abs(way).max() > 1e-3:
            way /= 2
        if value - new[0] < 0.05:
            break
        history = [*history[-15:], (-way, new[1] - slope)]
        point, (value, slope) = point - way, new
    return point


def fit(cases):
    """Each clue's weights, and what each of its circumstances adds to them."""
    kinds = {}
    batches = [Batch(*table, some, kinds) for table, some in cases.items()]
    parts = [[(name, each) for each in ("always", *circumstances) if each] for name, *circumstances in kinds]
    rows = sorted({part for some in parts for part in some})
    spreads = np.array([[CLUE if each == "always" else CIRCUMSTANCE] for _, each in rows])
    adds = np.array([[row in some for row in rows] for some in parts]) * spreads.T

    def loss(flat):
        weights = (adds @ flat.reshape(len(rows), -1) @ MEANINGS).ravel()
        values, slopes = zip(*(batch.loss(weights) for batch in batches), strict=True)
        slope = adds.T @ sum(slopes).reshape(-1, 3) @ MEANINGS.T
        return sum(map(float, values)) + flat @ flat / 2, slope.ravel() + flat

    seen = sum(np.bincount(batch.weights, minlength=3 * len(kinds)) for batch in batches)[::3]
    scale = np.repeat(1 / (1 + adds.T**2 @ seen / 20), len(MEANINGS))
    old = np.array([LIKELIHOODS.get(name, {}).get(each, (0, 0, 0)) for name, each in rows]) / UNIT
    start = (old / spreads @ np.linalg.pinv(MEANINGS)).ravel()
    fitted = minimise(loss, start, scale, steps=200)
    print(
        f"{sum(map(len, cases.values())):,} cases; surprise {loss(0 * start)[0]:.0f} with no weights,",
        end=" ",
    )
    print(f"{loss(start)[0]:.0f} with the old, {loss(fitted)[0]:.0f} with the new")
    weights = np.rint(fitted.reshape(len(rows), -1) @ MEANINGS * spreads * UNIT).astype(int).tolist()
    of_two = {clue.kind[0] for some in cases.values() for case in some for clue in case.clues if clue.other}
    return {row: w if row[0] in of_two else [w[0], 0, 0] for row, w in zip(rows, weights, strict=True)}


def write(weights):
    text, last = HEADER, None
    for (name, circumstance), three in weights.items():
        text += f'\n["{name}"]\n' * (name != last) + f'"{circumstance}" = {three}\n'
        last = name
    files("data").joinpath("likelihoods.toml").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        "python -m benchmarks.computers.fit", description=__doc__.splitlines()[0]
    )
    parser.add_argument("--games", type=int, default=6000)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    write(fit(play(given.games, given.seed)))
