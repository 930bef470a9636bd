"""Game time: a clock that stands still while the bot is down, asleep or cut off from Discord.

Every deadline is in game time, so one number gives all tables their lost time back.
"""

import asyncio
from collections.abc import Callable

import discord


class Clock:
    def __init__(self, beat: float = 5.0) -> None:
        self.beat = beat
        self.lost = 0.0  # Wall time less game time.
        self.on_gap: Callable[[], None] = lambda: None
        self._last_beat = 0.0
        self._stopped = True

    def wall(self) -> float:
        return discord.utils.utcnow().timestamp()

    def later(self, seconds: float, callback: Callable[[], object]) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(max(seconds, 0), callback)

    @property
    def is_running(self) -> bool:
        return not self._stopped

    def set(self, game_time: float | None) -> None:
        """Takes up the time of the last saved heartbeat."""
        self._last_beat = self.wall()
        self.lost = 0 if game_time is None else self._last_beat - game_time

    def now(self) -> float:
        """Looks for a gap itself, so that nothing acts on a deadline before a sleep has been noticed."""
        wall = self.wall()
        silence = wall - self._last_beat
        if self._stopped or not -1 < silence < 2 * self.beat:
            self.lost += silence
            self._last_beat = wall
            if not self._stopped:
                self.on_gap()
        return wall - self.lost

    def pulse(self) -> float:
        now = self.now()
        self._last_beat = now + self.lost
        return now

    def stop(self) -> None:
        self.pulse()
        self._stopped = True

    def resume(self) -> None:
        self.pulse()
        self._stopped = False
        self.on_gap()
