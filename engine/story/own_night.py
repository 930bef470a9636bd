"""Where one seat really was on a night, and what it saw, as its own journal has it."""

from typing import NamedTuple

from engine.chronicle import of_night
from engine.events import Drew, Entered, LockedOut, Returned, Saw, Trapped
from engine.roles.merchant import StoodGuard
from engine.view import View


class Sighting(NamedTuple):
    """One walk, by who made it and the door at which it ended."""

    walker: int
    house: int


class OwnNight(NamedTuple):
    """Where a seat went on one night, and what it saw."""

    doors: tuple[int, ...]  # Where each walk ended, let in or not: what rain would show. Empty if at home.
    watched: tuple[int, ...]  # N11: the doors that could be seen, the empty ones too.
    saw: tuple[Sighting, ...]  # Sorted.


def own_night(view: View, night: int) -> OwnNight | None:
    """None unless the seat lived through that night, from dusk to dawn."""
    events = [entry.event for entry in of_night(view.journal, night)]
    kinds = set(map(type, events))
    if Drew not in kinds or Returned in kinds:  # N9: everyone who is alive at dawn draws.
        return None
    windows = [event for event in events if isinstance(event, Saw)]
    return OwnNight(
        doors=tuple(e.house for e in events if isinstance(e, Entered | LockedOut | Trapped | StoodGuard)),
        watched=tuple(window.house for window in windows),
        saw=tuple(sorted(Sighting(seat, window.house) for window in windows for seat in window.seats)),
    )
