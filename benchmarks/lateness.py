"""How late a table's posts come, judged from what its people were shown.

A phase is due to close at the earliest time that any post or panel gave for it, so time that the bot gives
back after falling behind still counts as lateness. Those times are rounded to the second.
"""

import re
import time
from math import inf

from benchmarks.players import controls_on
from bot.tables.rules.pacing import LAST_CALL
from bot.tables.settings import Settings
from engine.state import Phase

TIMES = re.compile(r"<t:(\d+):[RT]>")
OMEN = Settings().seconds(Phase.OMEN, 0)


class Timetable:
    """When each post that one table is waiting for is due, by its kind."""

    def __init__(self, *, has_omen):
        self._has_omen = has_omen
        self._due = {}
        self._phase, self._serial = None, 0

    def overdue(self):
        """Seconds by which each awaited post is late so far."""
        return {kind: time.time() - due for kind, due in self._due.items()}

    def expect(self, kind, due):
        self._due[kind] = min(due, self._due.get(kind, inf))

    def arrived(self, kind):
        """Strikes a post off. Gives how late it was, or None if it was not awaited."""
        return time.time() - self._due.pop(kind) if kind in self._due else None

    def open(self, phase, card, serial):
        """Takes up a new phase. Gives the lateness of its post, and of whatever should have come before."""
        late, self._due, self._phase, self._serial = self.overdue(), {}, phase, serial
        if phase is Phase.DAY and (times := TIMES.findall(card.content)):
            self.expect("roll call", int(times[0]))
            self.expect("last call", int(times[-1]) - LAST_CALL)
        return late

    def read(self, message):
        """Notes the closing time on a post or a panel of the open phase."""
        times = TIMES.findall(message.content)
        if times and (controls := controls_on(message)) and controls[0].link.serial == self._serial:
            self.expect("phase", int(times[-1]) + OMEN * (self._has_omen and self._phase is Phase.NIGHT))
