"""Lets all games share the lines of history that they have in common.

Most of a game's memory is its chronicle, and most entries are in hundreds of other games too: seat 3 drew a
knife at the first dawn. They are immutable, so one copy serves all. That also shortens a full garbage
collection, which stops every table for as long as it takes to walk them.
"""

from collections import defaultdict
from typing import Any

from engine.chronicle import Chronicle

MOST = 60_000  # Records that are remembered. With more, it starts afresh.

_known: defaultdict[type, dict[Any, Any]] = defaultdict(dict)  # By class: a ballot can equal a footprint.


def shared(thing: Any) -> Any:
    """An equal entry, or part of one, which other games may hold too. If none does, its parts may be."""
    kind = type(thing)
    if kind is tuple:
        return tuple(map(shared, thing))
    if not hasattr(kind, "__match_args__"):  # Only dataclasses and named tuples list their fields so.
        return thing
    if (found := _known[kind].get(thing)) is None:
        if sum(map(len, _known.values())) >= MOST:
            _known.clear()
        found = kind(*(shared(getattr(thing, name)) for name in kind.__match_args__))
        _known[kind][found] = found
    return found


def continued(before: Chronicle, after: Chronicle) -> Chronicle:
    """The later chronicle, with shared entries in place of those that the earlier one lacks."""
    if len(after.entries) == len(before.entries):
        return after
    chronicle = before.copy()
    for entry in after.entries[len(before.entries) :]:
        chronicle.add(shared(entry))
    return chronicle
