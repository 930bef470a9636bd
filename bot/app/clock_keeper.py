"""Keeps the clock honest: saves the game time, and stops it after a sleep or while nothing can be saved."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress

from bot.runtime.clock import Halt
from bot.runtime.tasks import Background, RetryingTask
from bot.store.database import Database

log = logging.getLogger(__name__)

# By then discord.py has noticed a connection that died in a sleep: a heartbeat, and its timeout.
WAKING_UP = 105
SUSPECT_SILENCE = 55  # Discord answers a heartbeat every 41 s, so a longer silence was a dead connection.


class ClockKeeper:
    """Saves the game time every few seconds. The next start measures the downtime from the last beat."""

    def __init__(self, background: Background, database: Database, latency: Callable[[], float]) -> None:
        self._background = background
        self._clock = background.clock
        self._database = database
        self._latency = latency  # It changes with each answer to a heartbeat, of which there is no event.
        self._last_latency = self._heard_at = 0.0
        self._saving = RetryingTask(background, self.save_time)
        self._waking = RetryingTask(background, self._wake)

    async def start(self) -> None:
        """Takes up the saved game time, and starts beating."""
        self._clock.set(await self._database.note("game time"))
        # The connection may have died unnoticed in a sleep, so the clock waits for a sign of life.
        self._clock.on_sleep = lambda: self._waking.after(WAKING_UP)
        self._database.on_unwritable = self._cannot_save
        self._beat()

    def heard_from_discord(self) -> None:
        """Notes that the gateway lives, which lets the clock run again after a sleep."""
        self._heard_at = self._clock.now()
        self._waking.cancel()
        self._clock.resume(Halt.ASLEEP)

    def disconnected(self) -> None:
        """Stops the clock. If the connection had died silently, it is stopped as of Discord's last word."""
        silence = self._clock.now() - self._heard_at
        self._clock.stop(Halt.OFFLINE, unnoticed=min(silence, WAKING_UP) if silence > SUSPECT_SILENCE else 0)

    def _beat(self) -> None:
        """Pulses the clock, has the time saved, and plans the next beat."""
        if not self._background.closed:
            now = self._clock.pulse()
            if (latency := self._latency()) != self._last_latency:
                self._last_latency, self._heard_at = latency, now
            self._clock.later(self._clock.beat, self._beat)
            self._saving.ask()

    def _cannot_save(self, error: sqlite3.Error) -> None:
        """Stops the clock until a beat has been saved again, since no click counts meanwhile."""
        if Halt.DISK not in self._clock.halts:
            log.warning("Nothing can be saved (%s). Every game waits until that is mended", error)
            self._clock.stop(Halt.DISK)

    async def _wake(self) -> None:
        """Lets the clock run after a sleep, since a dead connection would have been noticed by now."""
        self.heard_from_discord()

    async def save_time(self) -> None:
        """Saves the game time. That it could be saved lifts a halt for the disk."""
        with suppress(sqlite3.OperationalError):  # The next beat tries again.
            await self._database.set_note("game time", self._clock.now())
            self._clock.resume(Halt.DISK)
