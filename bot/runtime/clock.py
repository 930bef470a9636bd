"""Game time: a clock that stands still while the bot is down, asleep, cut off or unable to save.

Game time is wall time less `lost`. Every deadline is in game time, so adding to that one number gives all
tables their time back. Time is lost while there is any `Halt`, and across any silence of more than two
heartbeats, which is how a sleeping laptop or a wall clock that was set shows. The heartbeat also saves the
game time, from which the next start takes it up.
"""

import asyncio
import time
from collections.abc import Callable
from enum import Enum, auto


class Halt(Enum):
    """Why players cannot play. The clock runs while there is no such reason."""

    OFFLINE = auto()
    ASLEEP = auto()
    DISK = auto()


class Clock:
    """Tells game time and wall time, and runs timers."""

    def __init__(self, beat: float = 5.0, wall: Callable[[], float] = time.time) -> None:
        self._wall = wall
        self.beat = beat
        self.lost = 0.0  # Wall time less game time.
        self.on_gap: Callable[[], None] = lambda: None
        self.on_sleep: Callable[[], None] = lambda: None
        self.halts = {Halt.OFFLINE}
        self._last_beat = 0.0

    def wall(self) -> float:
        """Seconds since the epoch."""
        return self._wall()

    def later(self, seconds: float, callback: Callable[[], object]) -> asyncio.TimerHandle:
        """Calls back after so many seconds."""
        return asyncio.get_running_loop().call_later(max(seconds, 0), callback)

    @property
    def is_running(self) -> bool:
        return not self.halts

    def set(self, game_time: float | None) -> None:
        """Takes up the time of the last saved heartbeat."""
        self._last_beat = self.wall()
        self.lost = 0 if game_time is None else self._last_beat - game_time

    def now(self) -> float:
        """The game time. It looks for a gap itself, so that no deadline passes in an unnoticed sleep."""
        wall = self.wall()
        silence = wall - self._last_beat
        if self.halts or not -1 < silence < 2 * self.beat:
            self.lost += silence
            self._last_beat = wall
            if not self.halts:
                self.halts.add(Halt.ASLEEP)
                self.on_sleep()
        return wall - self.lost

    def pulse(self) -> float:
        """Records a heartbeat, and gives the game time."""
        now = self.now()
        self._last_beat = now + self.lost
        return now

    def stop(self, halt: Halt, *, unnoticed: float = 0) -> None:
        """Stops game time for this reason, and takes back the seconds for which it went `unnoticed`."""
        self.pulse()
        self.lost += unnoticed if self.is_running else 0
        self.halts.add(halt)

    def resume(self, halt: Halt) -> None:
        """Lifts one reason. With the last, game time runs again and `on_gap` is called."""
        if halt in self.halts:
            self.pulse()
            self.halts.remove(halt)
            if not self.halts:
                self.on_gap()
