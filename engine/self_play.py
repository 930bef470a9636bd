"""Plays a game of computers to its end, and counts who wins and how well red reasons."""

from collections import defaultdict
from collections.abc import Mapping
from math import log2

from data.kinds import Side
from engine.autoplay import Computers
from engine.chronicle import events_of
from engine.events import Blow, Outcome
from engine.state import Phase

Tally = defaultdict[str, float]
SUREST = 0.001  # No belief counts as surer than this, or one wrong certainty would outweigh all the rest.


def play_out(computers: Computers, tally: Tally) -> None:
    """Adds this game's counts to the tally."""
    game, has_exiled = computers.game, False
    while game.phase is not Phase.OVER:
        phase, living = game.phase, game.living
        if phase is Phase.VOTE:
            count_bits(computers, tally)
        told = len(game.chronicle.entries)
        computers.play_phase()
        for blow in events_of(game.chronicle.entries[told:], Blow):
            if blow.outcome is Outcome.KILLED and game[blow.seat].is_black:
                tally["black_kills"] += 1
                tally["own_side_kills"] += game[blow.target].is_black
        if phase is Phase.DAY:
            day = computers.public.today
            tally["days"] += 1
            tally["sighting_days"] += bool(day.rain) or any(
                r.where and r.who != r.speaker for r in day.reports
            )
        exiled = [player for player in living if not player.alive and phase in (Phase.VOTE, Phase.RUNOFF)]
        if exiled and not has_exiled:
            has_exiled = True
            tally["first_exiles"] += 1
            tally["first_exile_black"] += exiled[0].is_black
            tally["first_exile_chance"] += sum(player.is_black for player in living) / len(living)
    for winner in {player.side.value for player in game.players if player.won} or ["draw"]:
        tally[winner] += 1
    tally["games"] += 1
    tally["nights"] += game.night


def count_bits(computers: Computers, tally: Tally) -> None:
    """How much nearer the truth each red voter is about each living suspect than it was at the deal."""
    game = computers.game
    prior = computers.public.blacks / (len(game.players) - 1)
    for voter in game.living:
        if voter.side is Side.RED:
            mind = computers.mind(voter.seat)
            for seat in mind.others:
                now, then = mind.black[seat], prior
                if not game[seat].is_black:
                    now, then = 1 - now, 1 - then
                tally["bits"] += log2(max(now, SUREST) / then)
                tally["suspects"] += 1


# Each figure, and what it is a share or a mean of.
FIGURES = {
    **dict.fromkeys(("red", "black", "neutral", "draw", "nights"), "games"),
    "bits": "suspects",
    "first_exile_black": "first_exiles",
    "first_exile_chance": "first_exiles",
    "sighting_days": "days",
    "own_side_kills": "black_kills",
}


def figures_of(tally: Mapping[str, float]) -> dict[str, float]:
    """A figure with nothing to count is 0."""
    return {name: tally.get(name, 0) / (tally.get(total) or 1) for name, total in FIGURES.items()}
