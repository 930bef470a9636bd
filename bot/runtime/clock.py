"""Game time: a clock that stands still while the bot is down, asleep, cut off or unable to save.

Every deadline is in game time, so one number gives all tables their lost time back.
"""

import asyncio
from collections.abc import Callable
from enum import Enum, auto

import discord


class Halt(Enum):
    """Why players cannot play. The clock runs while there is no such reason."""

    OFFLINE = auto()
    ASLEEP = auto()
    DISK = auto()


class Clock:
    def __init__(self, beat: float = 5.0) -> None:
        self.beat = beat
        self.lost = 0.0  # Wall time less game time.
        self.on_gap: Callable[[], None] = lambda: None
        self.on_sleep: Callable[[], None] = lambda: None
        self.halts = {Halt.OFFLINE}
        self._last_beat = 0.0

    def wall(self) -> float:
        return discord.utils.utcnow().timestamp()

    def later(self, seconds: float, callback: Callable[[], object]) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(max(seconds, 0), callback)

    @property
    def is_running(self) -> bool:
        return not self.halts

    def set(self, game_time: float | None) -> None:
        """Takes up the time of the last saved heartbeat."""
        self._last_beat = self.wall()
        self.lost = 0 if game_time is None else self._last_beat - game_time

    def now(self) -> float:
        """Looks for a gap itself, so that nothing acts on a deadline before a sleep has been noticed."""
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
        now = self.now()
        self._last_beat = now + self.lost
        return now

    def stop(self, halt: Halt) -> None:
        self.pulse()
        self.halts.add(halt)

    def resume(self, halt: Halt) -> None:
        if halt in self.halts:
            self.pulse()
            self.halts.remove(halt)
            if not self.halts:
                self.on_gap()
