"""Evens out what red and black tend to say, so that the kind of a sentence does not give its speaker away.

Left alone, red would cite more facts than black has, and black would tell of more walks. So a computer draws
among all that it could say, and each kind of sentence has a tilt towards the side that lacks it. The tilts
are logarithms in hundredths, fitted by `benchmarks/computers/habits.py`.
"""

from math import exp
from typing import TypeVar

from data.catalog import HABITS
from engine.computer.beliefs import Mind
from engine.computer.team_odds import UNIT
from engine.day.events import Story
from engine.moves import Statement

Said = TypeVar("Said", Story, Statement)


def kind_of(said: Story | Statement) -> str:
    """What is left of a sentence without its names and numbers."""
    if isinstance(said, Statement):
        return said.grounds or said.saying
    if said.stops or said.sightings:
        return "a walk" if said.stops else "a sighting"
    return "an empty doorstep" if said.saw_nobody else "a blind night"


def draw(mind: Mind, appetites: dict[Said, float]) -> Said:
    """One of these, by how much I want to say each, and by its tilt: up for black, and down for the rest."""
    tilts, sign = HABITS.get(mind.public.crew, {}), 1 if mind.me.is_black else -1
    weights = [want * exp(sign * tilts.get(kind_of(said), 0) / UNIT) for said, want in appetites.items()]
    return mind.chance.choices(list(appetites), weights)[0]
