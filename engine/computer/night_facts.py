"""What is said of one night's walks, and what is known of them for certain."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.day.events import Story
from engine.events import Dawn
from engine.moves import Grounds, Saying, Statement


class Report(NamedTuple):
    """A speaker's word that someone, perhaps the speaker, was in or out, and perhaps at which door."""

    speaker: int
    who: int
    out: bool
    where: int = 0
    late: bool = False  # Said once the seals were broken, when it could be cut to fit.

    def contradicts(self, other: "Report") -> bool:
        """Of two reports about one player."""
        return self.out != other.out or (self.where != other.where and bool(self.where and other.where))


def report_in(speaker: int, said: Statement) -> Report | None:
    """What a statement says of last night's walks, if anything."""
    if said.saying in (Saying.STAYED, Saying.WENT):
        return Report(speaker, speaker, said.saying is Saying.WENT, said.where, late=True)
    if said.saying in (Saying.SAW, Saying.WAS_OUT) or said.grounds in (Grounds.WITNESSED, Grounds.AWAY):
        return Report(speaker, said.about, out=True, where=said.where, late=True)
    return Report(speaker, said.about, out=False, late=True) if said.saying is Saying.WAS_IN else None


def alibi_in(story: Story) -> Report:
    """What a story says of its own teller, by its first stop."""
    return Report(story.seat, story.seat, bool(story.stops), story.stops[0] if story.stops else 0)


@dataclass(slots=True)
class Facts:
    """A seat or a house that is missing from a table is unknown."""

    out: dict[int, bool] = field(default_factory=dict)
    stops: dict[int, list[int]] = field(default_factory=dict)  # Every door that this seat came to.
    callers: dict[int, Collection[int]] = field(default_factory=dict)  # Everyone who came to this door.

    def judge(self, report: Report) -> bool | None:
        """Whether a report is true, or None if these facts cannot tell."""
        _, who, out, where, _ = report
        if not where:
            return self.out[who] == out if who in self.out else None
        if who in self.stops:
            return where in self.stops[who]
        if where in self.callers:
            return who in self.callers[where]
        return False if self.out.get(who) is False else None


def read_footprints(dawn: Dawn, seats: range) -> Facts:
    """D1: rain shows every walk."""
    stops: dict[int, list[int]] = {seat: [] for seat in seats}
    for start, end in dawn.footprints:
        stops[start].append(end)
    return Facts({seat: bool(doors) for seat, doors in stops.items()}, stops)
