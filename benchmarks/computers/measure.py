"""Measures the computers against their targets, on seeds that the fit never uses.

    python -m benchmarks.computers.measure tells scripts --games 1000

`vk simulate` gives the bits, the first exile and the days with a sighting.
"""

import argparse
import importlib
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median

import numpy as np

from benchmarks.computers.scripts import SCRIPTS, FalseDetective, Mixed
from data.catalog import ROLES, SETUPS
from data.kinds import Side, Trait, Verb
from engine.autoplay import Computers, Style, act_all, play_game
from engine.computer.habits import kind_of
from engine.day.events import RollCalled
from engine.day.roll_call import read_out
from engine.day.stories import is_sealed
from engine.deal import deal
from engine.events import Claimed, Counted, Stated, Verdict
from engine.game import close_phase
from engine.moves import Saying, Statement
from engine.state import HouseRules, Phase
from engine.view import village_of

# Where another revision's computers find what they import.
MOVED = {
    "engine.computer": "rivals",
    "import Move, are_next_door": "import Move\nfrom engine.night.movement import are_next_door",
}


def deals(size, games):
    return (
        deal(SETUPS[size], Random(f"measure {size} {n}").getrandbits(63), HouseRules()) for n in range(games)
    )


def finish(computers):
    while computers.game.phase is not Phase.OVER:
        computers.play_phase()
    return computers.game


def wins(games, side):
    return 100 * np.mean(
        [any(player.won for player in game.players if player.side is side) for game in games]
    )


def holder(game, skill):
    return next(player for player in game.players if player.has(skill))


def sentences(game):
    """What each red or black speaker said: unprompted, and in reply. A claim counts as a reply."""
    said = {player.seat: ([], []) for player in game.players}
    for *_, event in game.chronicle.entries:
        if isinstance(event, RollCalled):
            for story in event.stories:
                said[story.seat][0].append(story)
        elif isinstance(event, Stated):
            said[event.seat][bool(event.to)].append(event.statement)
        elif isinstance(event, Claimed):
            said[event.seat][1].append(Statement(Saying.I_AM))
    return {seat: both for seat, both in said.items() if both[0] and game[seat].side is not Side.NEUTRAL}


def kinds_said(game):
    """How often each speaker said each kind of sentence: unprompted, and in reply."""
    return {seat: [Counter(map(kind_of, some)) for some in both] for seat, both in sentences(game).items()}


def auc(counts, is_black):
    """How well a logistic regression on half of the players tells black from red in the other half."""
    kinds = list({kind: None for some in counts for kind in some})
    x = np.array([[1, *(some[kind] / some.total() for kind in kinds)] for some in counts])
    y, half, weights = np.array(is_black), len(counts) // 2, np.zeros(len(kinds) + 1)
    for _ in range(10):
        odds = 1 / (1 + np.exp(-x[:half] @ weights))
        curve = x[:half].T * (odds * (1 - odds)) @ x[:half] + np.eye(len(weights))
        weights += np.linalg.solve(curve, x[:half].T @ (y[:half] - odds) - weights)
    scores, y = x[half:] @ weights, y[half:]
    return (1 + np.sign(scores[y][:, None] - scores[~y]).mean()) / 2


def tells(given):
    """Black told from red by the kinds of sentence in a player's whole game, as an AUC."""
    for size in (7, 9):
        games = map(play_game, deals(size, given.games))
        players = [
            (game[seat].is_black, *kinds) for game in games for seat, kinds in kinds_said(game).items()
        ]
        is_black, unprompted, replies = zip(*players, strict=True)
        everything = [a + b for a, b in zip(unprompted, replies, strict=True)]
        pleaded = [Counter([Saying.PLEA in kinds]) for kinds in replies]
        for name, counts in {"unprompted": unprompted, "everything": everything, "a plea": pleaded}.items():
            yield f"{size} seats, {name}: {auc(counts, is_black):.2f}"


def scripts(given):
    """What black gains, in points, with a script in the Killer's seat."""
    for size in (7, 9):
        usual = wins(map(play_game, deals(size, given.games)), Side.BLACK)
        for script in SCRIPTS:
            games = (finish(Mixed(g, {holder(g, Trait.LEAD).seat: script})) for g in deals(size, given.games))
            yield f"{size} seats, {script.__name__}: {wins(games, Side.BLACK) - usual:+.1f} on {usual:.1f}%"


def false_claim(given):
    """How often a Killer who claims to be the Detective picks the first exile, while the real one lives."""
    for size in (7, 11):
        picked = []
        for game in deals(size, given.games):
            killer = holder(game, Trait.LEAD)
            computers = Mixed(game, {killer.seat: FalseDetective})
            while game.phase not in (Phase.VOTE, Phase.OVER):
                computers.play_phase()
            if game.phase is Phase.VOTE and killer.alive and holder(game, Verb.EXAMINE).alive:
                while game.phase in (Phase.VOTE, Phase.RUNOFF):
                    computers.play_phase()
                picked.append(not game[computers.scripts[killer.seat].mark].alive)
        yield f"{size} seats: {np.mean(picked):.0%} of {len(picked)}"


def specialists(given):
    """Red specialists who are exiled without having claimed."""
    for size in (7, 9, 11):
        silent = []
        for game in map(play_game, deals(size, given.games)):
            claimed = set()
            for *_, event in game.chronicle.entries:
                if isinstance(event, Claimed) and event.role is game[event.seat].role:
                    claimed.add(event.seat)
                elif isinstance(event, Counted) and event.verdict is Verdict.EXILED:
                    exile = game[event.seats[0]]
                    if exile.side is Side.RED and ROLES[exile.role].skills:
                        silent.append(exile.seat not in claimed)
        yield f"{size} seats: {np.mean(silent):.0%} of {len(silent)}"


def speed(given):
    """Processor time: of 19 computers who read the game afresh, as at a table, and of whole games of nine."""
    times = []
    for game in deals(19, max(given.games // 25, 1)):
        while game.phase is not Phase.OVER:
            began = time.process_time()
            act_all(game, {player.seat: Style.THINKING for player in game.players})
            times.append(1000 * (time.process_time() - began))
            (read_out if is_sealed(village_of(game)) else close_phase)(game)
    yield f"19 seats deciding: median {median(times):.0f} ms, at most {max(times):.0f} ms, of {len(times)}"
    began = time.process_time()
    for game in deals(9, given.games):
        play_game(game)
    yield f"9 seats: {given.games / (time.process_time() - began):.0f} games a second"


class Match(Computers):
    """One side is played by today's computers, and everybody else by those of another revision."""

    def __init__(self, game, side, theirs):
        super().__init__(game, {player.seat: Style.THINKING for player in game.players})
        self.theirs, self.ours = theirs, [player.seat for player in game.players if player.side is side]

    def take_turn(self, seat):
        if seat in self.ours:
            return super().take_turn(seat)
        self.theirs.act_all(self.game, {seat: self.theirs.Style.THINKING})
        return False

    def answer_back(self, seat):
        if seat in self.ours:
            return super().answer_back(seat)
        return any(
            player.offer and player.offer.target == seat for player in self.game.players
        ) and self.take_turn(seat)


def computers_of(revision, folder):
    """The `autoplay` module of a git revision, with its own computers and today's engine."""

    def git(*words):
        return subprocess.run(["git", *words], capture_output=True, check=True, encoding="utf-8").stdout

    (package := Path(folder, "rivals")).mkdir()
    for name in git(
        "ls-tree", "-r", "--name-only", revision, "engine/computer", "engine/autoplay.py"
    ).split():
        source = git("show", f"{revision}:{name}")
        for then, now in MOVED.items():
            source = source.replace(then, now)
        (package / Path(name).name).write_text(source, encoding="utf-8")
    sys.path.append(folder)
    return importlib.import_module("rivals.autoplay")


def rivals(given):
    """Each side's wins against the computers of `--against`, beside those of that revision's own side."""
    with tempfile.TemporaryDirectory() as folder:
        theirs = computers_of(given.against, folder)
        for size in (7, 9):
            before = [finish(Match(game, None, theirs)) for game in deals(size, given.games)]
            for side in (Side.RED, Side.BLACK):
                now = wins((finish(Match(game, side, theirs)) for game in deals(size, given.games)), side)
                yield f"{size} seats, {side}: {now:.1f}%, against {wins(before, side):.1f}%"


PARTS = {part.__name__: part for part in (rivals, tells, scripts, false_claim, specialists, speed)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        "python -m benchmarks.computers.measure", description=__doc__.splitlines()[0]
    )
    parser.add_argument("parts", nargs="+", choices=PARTS)
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    parser.add_argument("--against", default="HEAD", metavar="REVISION", help="for `rivals`")
    given = parser.parse_args()
    for name in given.parts:
        print(PARTS[name].__doc__)
        for line in PARTS[name](given):
            print(f"  {line}", flush=True)
