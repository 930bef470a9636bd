"""Every event of a game, filed by who may know it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.events import E, Event

VILLAGE = 0
NOBODY = -1


class Entry(NamedTuple):
    """`serial` is the phase in which the audience learns of it. The audience is a seat, VILLAGE or NOBODY."""

    serial: int
    night: int
    audience: int
    event: Event


Entries = tuple[Entry, ...]


@dataclass(slots=True)
class Chronicle:
    """All entries in order, and each audience's own on a shelf, which is all that a view is given."""

    entries: list[Entry] = field(default_factory=list)
    # Tuples, so that a view can share its own shelf without a copy and without a way to the others.
    shelves: dict[int, Entries] = field(default_factory=dict)

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.shelves[entry.audience] = (*self.known_to(entry.audience), entry)

    def known_to(self, audience: int) -> Entries:
        """One audience's shelf. A seat's does not repeat the village's."""
        return self.shelves.get(audience, ())

    def copy(self) -> "Chronicle":
        return Chronicle(self.entries.copy(), self.shelves.copy())


def events_of(entries: Iterable[Entry], kind: type[E]) -> list[E]:
    """The events of one kind among these entries."""
    return [entry.event for entry in entries if isinstance(entry.event, kind)]


def since(entries: Entries, serial: int) -> Entries:
    """The entries from this phase on, found from the end so that a long game costs no more."""
    start = len(entries)
    while start and entries[start - 1].serial >= serial:
        start -= 1
    return entries[start:]


def of_night(entries: Iterable[Entry], night: int | None) -> Entries:
    """The entries of one night and its day."""
    return tuple(entry for entry in entries if entry.night == night)
