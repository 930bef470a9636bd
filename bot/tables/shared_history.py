"""Lets all games share the lines of history that they have in common.

Most of a game's memory is its chronicle, and most entries are in hundreds of other games too: seat 3 drew a
knife at the first dawn. They are immutable, so one copy serves all. That also shortens a full garbage
collection, which stops every table for as long as it takes to walk them.
"""

from engine.chronicle import Chronicle, Entry
from engine.events import Event

MOST = 40_000  # Entries that are remembered. With more, it starts afresh.

_entries: dict[Entry, Entry] = {}
_events: dict[Event, Event] = {}


def shared(entry: Entry) -> Entry:
    """An equal entry, which other games may hold too. If none does, its event may still be shared."""
    if known := _entries.get(entry):
        return known
    if len(_entries) >= MOST:
        _entries.clear()
        _events.clear()
    entry = entry._replace(event=_events.setdefault(entry.event, entry.event))
    return _entries.setdefault(entry, entry)


def continued(before: Chronicle, after: Chronicle) -> Chronicle:
    """The later chronicle, with shared entries in place of those that the earlier one lacks."""
    if len(after.entries) == len(before.entries):
        return after
    chronicle = before.copy()
    for entry in after.entries[len(before.entries) :]:
        chronicle.add(shared(entry))
    return chronicle
