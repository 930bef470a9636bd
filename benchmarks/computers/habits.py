"""Fits `data/habits.toml`, so that red and black say each kind of sentence about as often.

    python -m benchmarks.computers.habits

Each round plays some games at tables of every kind of crew, and tilts each kind of sentence towards the side
that said less of it. Run it after a change to what the computers say, and then fit the likelihoods again.
"""

import argparse
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from importlib.resources import files
from math import log
from random import Random

from benchmarks.computers.measure import sentences
from data.catalog import HABITS, STYLES
from data.kinds import GameStyle
from engine.autoplay import play_game
from engine.computer.habits import kind_of
from engine.computer.public_knowledge import crew_of
from engine.computer.team_odds import UNIT
from engine.deal import deal, rules_of

# A table for each kind of crew, and its share of the games.
TABLES = (
    *[(GameStyle.ORIGINAL, 7)] * 8,
    *[(GameStyle.ORIGINAL, 9)] * 5,
    (GameStyle.ORIGINAL, 19),
    *[(GameStyle.PARTY, 9)] * 3,
)
STEP = 0.7
STEEPEST = 2 * UNIT  # Where a side has no such sentence to say, the other must not lose it altogether.
RARE = 0.003  # A share that is added to both sides', so that chance does not tilt a rare kind.
HEADER = (
    "# Written by `python -m benchmarks.computers.habits`. `engine/computer/habits.py` says how to read it.\n"
)


def shares(name, habits):
    """One game's crew, and for each speaker their side and the share of each kind in what they said."""
    HABITS.update(habits)
    chance = Random(name)
    style, size = chance.choice(TABLES)
    game = play_game(deal(STYLES[style].roles(size), chance.getrandbits(63), rules_of(style)))
    speakers = [
        (game[seat].is_black, {kind: n / len(said) for kind, n in Counter(map(kind_of, said)).items()})
        for seat, (said, _) in sentences(game).items()
    ]
    return crew_of(STYLES[style].roles(size), game.rules), speakers


def tilt(games):
    """Moves each tilt by how far the sides differed in these games."""
    said, speakers = defaultdict(Counter), Counter()
    for crew, some in games:
        for is_black, kinds in some:
            said[crew, is_black].update(kinds)
            speakers[crew, is_black] += 1
    for crew in {crew for crew, _ in said}:
        tilts = HABITS.setdefault(crew, {})
        for kind in said[crew, False] | said[crew, True]:
            red, black = (said[crew, side][kind] / speakers[crew, side] + RARE for side in (False, True))
            moved = tilts.get(kind, 0) + round(STEP * UNIT * log(red / black))
            tilts[kind] = max(-STEEPEST, min(STEEPEST, moved))


def write():
    text = HEADER
    for crew, tilts in sorted(HABITS.items()):
        text += f'\n["{crew}"]\n' + "".join(f'"{kind}" = {n}\n' for kind, n in sorted(tilts.items()))
    files("data").joinpath("habits.toml").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        "python -m benchmarks.computers.habits", description=__doc__.splitlines()[0]
    )
    parser.add_argument("--games", type=int, default=2000, help="in each round")
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for number in range(given.rounds):
            names = [f"habits {given.seed} {number} {n}" for n in range(given.games)]
            tilt(pool.map(shares, names, [HABITS] * len(names), chunksize=50))
    write()
