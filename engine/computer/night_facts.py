"""What is known for certain about one night, and what that makes of a statement."""

from collections.abc import Collection
from dataclasses import dataclass, field

from engine.events import Dawn
from engine.moves import Saying, Statement

SAYS_OUT = {
    Saying.SAW: True,
    Saying.WAS_OUT: True,
    Saying.WENT: True,
    Saying.WAS_IN: False,
    Saying.STAYED: False,
}
OF_ONESELF = frozenset((Saying.STAYED, Saying.WENT, Saying.DISTURBED, Saying.I_AM))


def subject(speaker: int, statement: Statement) -> int:
    """The player, or else the house, that a statement is about."""
    return speaker if statement.saying in OF_ONESELF else statement.about or statement.where


@dataclass(slots=True)
class Facts:
    """A seat or a house that is missing from a table is unknown."""

    out: dict[int, bool] = field(default_factory=dict)
    stops: dict[int, list[int]] = field(default_factory=dict)  # Every door that this seat came to.
    called_on: dict[int, bool] = field(default_factory=dict)
    hands: dict[int, Collection[str]] = field(default_factory=dict)
    traces: dict[int, Collection[str]] = field(default_factory=dict)

    def judge(self, speaker: int, statement: Statement) -> bool | None:
        """Whether a statement is true, or None if these facts cannot tell."""
        saying, who, where = statement.saying, subject(speaker, statement), statement.where
        if saying in SAYS_OUT:
            if not where:
                return self.out[who] == SAYS_OUT[saying] if who in self.out else None
            if who in self.stops:
                return where in self.stops[who]
            return False if False in (self.out.get(who), self.called_on.get(where)) else None
        if statement.trace:
            seen = (self.traces if where else self.hands).get(who)
            return None if seen is None else statement.trace in seen
        # A bolt from next door disturbs without a walk, so an untrodden doorstep proves no lie.
        return True if saying is Saying.DISTURBED and self.called_on.get(who) else None


def read_footprints(dawn: Dawn, seats: range) -> Facts:
    """D1: rain shows every walk."""
    stops: dict[int, list[int]] = {seat: [] for seat in seats}
    called_on = dict.fromkeys(seats, False)
    for start, end in dawn.footprints:
        stops[start].append(end)
        called_on[end] = True
    return Facts({seat: bool(doors) for seat, doors in stops.items()}, stops, called_on)
