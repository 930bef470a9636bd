"""How far back a computer reads."""

from bisect import bisect_left

from engine.chronicle import Entries
from engine.computer.public_knowledge import Record
from engine.view import Village

# Nights. Few games last so long, and in those that do a decision costs no more from here on.
MEMORY = 12


def remembered(entries: Entries, night: int) -> Entries:
    if night <= MEMORY:
        return entries
    return entries[bisect_left(entries, night - MEMORY, key=lambda entry: entry.night) :]


def record_of(village: Village) -> Record:
    """What the news that is still remembered tells any onlooker."""
    record = Record(village.setup)
    for entry in remembered(village.news, village.night):
        record.read(entry)
    return record
