"""Keeps the clock honest: saves the game time, and stops it after a sleep or while nothing can be saved."""

import logging
import sqlite3
from contextlib import suppress

from bot.runtime.clock import Halt
from bot.runtime.tasks import Background, RetryingTask
from bot.store.database import Database

log = logging.getLogger(__name__)

# By then discord.py has noticed a connection that died in a sleep: a heartbeat, and its timeout.
WAKING_UP = 105


class Heartbeat:
    """Saves the game time every few seconds. The next start measures the downtime from the last beat."""

    def __init__(self, background: Background, database: Database) -> None:
        self._background = background
        self._clock = background.clock
        self._database = database
        self._saving = RetryingTask(background, self._save_time)
        self._waking = RetryingTask(background, self._wake)

    async def start(self) -> None:
        """Takes up the saved game time, and starts beating."""
        self._clock.set(await self._database.note("game time"))
        # The connection may have died unnoticed in a sleep, so the clock waits for a sign of life.
        self._clock.on_sleep = lambda: self._waking.after(WAKING_UP)
        self._database.on_unwritable = self._cannot_save
        self._beat()

    def heard_from_discord(self) -> None:
        """Lets the clock run again after a sleep."""
        self._waking.cancel()
        self._clock.resume(Halt.ASLEEP)

    def _beat(self) -> None:
        if not self._background.closed:
            self._clock.pulse()
            self._clock.later(self._clock.beat, self._beat)
            self._saving.ask()

    def _cannot_save(self, error: sqlite3.Error) -> None:
        """Stops the clock until a beat has been saved again, since no click counts meanwhile."""
        if Halt.DISK not in self._clock.halts:
            log.warning("Nothing can be saved (%s). Every game waits until that is mended", error)
            self._clock.stop(Halt.DISK)

    async def _wake(self) -> None:
        self.heard_from_discord()

    async def _save_time(self) -> None:
        with suppress(sqlite3.OperationalError):  # The next beat tries again.
            await self._database.set_note("game time", self._clock.now())
            self._clock.resume(Halt.DISK)
