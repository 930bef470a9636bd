"""How far back a computer reads, and how the reading of the news is shared."""

import threading
from bisect import bisect_left

from engine.chronicle import Entries
from engine.computer.record import Record
from engine.view import Village

# Nights. Few games last so long, and in those that do a decision costs no more from here on.
MEMORY = 12


def remembered(entries: Entries, night: int) -> Entries:
    if night <= MEMORY:
        return entries
    return entries[bisect_left(entries, night - MEMORY, key=lambda entry: entry.night) :]


class Reader(threading.local):
    """Seat after seat asks about the same news, so the last record is kept and only what is new is read.

    It holds nothing but public news, and gives what a fresh reading would.
    """

    def __init__(self) -> None:
        self.last = Record(())

    def __call__(self, village: Village) -> Record:
        news = remembered(village.news, village.night)
        if not self.last.is_start_of(news):
            self.last = Record(village.setup)
        self.last.read_on(news)
        return self.last


record_of = Reader()
