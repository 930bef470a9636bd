"""A measured figure, its target, and its row in the table."""

import math
import operator
from typing import NamedTuple

HEADING = "| part | what | figure | floor | ratio | target | |\n|---|---|--:|--:|--:|---|---|"
SCALES = {"ms": 1e-3, "KB": 1e3, "MB": 1e6, "%": 1e-2}  # Values are in seconds, bytes and shares.
SIGNS = {"≤": operator.le, "≥": operator.ge}


class Target(NamedTuple):
    """It bounds the ratio of a figure that has a floor, and otherwise the figure itself."""

    sign: str
    bound: float


def at_most(bound):
    return Target("≤", bound)


def at_least(bound):
    return Target("≥", bound)


class Figure(NamedTuple):
    what: str
    value: float
    unit: str = ""
    floor: float | None = None
    target: Target | None = None
    against: str = ""  # What stands in the floor's column, if that is not the floor.

    @property
    def amount(self):
        return self._amount(self.value)

    def row(self, part):
        judged, floor, ratio, target, verdict = self.value, "", "", "", ""
        if self.floor is not None:
            judged = self.value / self.floor
            floor, ratio = f"{self._amount(self.floor)} {self.against}".strip(), f"{number(judged)}×"
        if self.target:
            sign, bound = self.target
            target = f"{sign} {f'{bound:g}×' if ratio else self._amount(bound)}"
            verdict = "met" if SIGNS[sign](judged, bound) else "**missed**"
        cells = (part, self.what, self.amount, floor, ratio, target, verdict)
        return f"| {' | '.join(cells)} |"

    def _amount(self, value):
        return f"{number(value / SCALES.get(self.unit, 1))} {self.unit}".strip()


def number(value):
    return f"{value:,.0f}" if abs(value) >= 100 else f"{round(value, 3):.3g}"


def p99(values):
    return sorted(values)[math.ceil(0.99 * len(values)) - 1]
