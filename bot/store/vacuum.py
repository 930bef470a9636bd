"""Takes what has been deleted out of the bytes of the database and its write-ahead log.

`secure_delete` overwrites a row where it stands, but not the copies that were left behind when SQLite moved
it between pages, nor those in the log. So a scrub rebuilds the file, and then empties the log. The first
step holds up writes, so it gives way to one that has waited long. The second cannot finish while another
program reads the old pages, and does not wait for it. Whatever is left undone, the next scrub takes up.
"""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

log = logging.getLogger(__name__)

# Seconds for which a rebuild may hold up a write. They grow, so that a bot that is never idle gets there too.
PATIENCE, GROWTH = 0.3, 1.5
STEPS_BETWEEN_LOOKS = 5000
SMALL = 16_000_000  # Bytes. Such a file is rebuilt well within the patience.


class Scrubber:
    """`writing` is the lock that every write takes, and `is_wanted` says whether one waits for it."""

    def __init__(self, path: Path, writing: asyncio.Lock, is_wanted: Callable[[], bool]) -> None:
        self._path, self._writing, self._is_wanted = path, writing, is_wanted
        self._patience = PATIENCE
        self._file_is_clean = self._log_is_clean = True
        self.is_urgent = False  # Somebody has asked for one of the deletions.
        self.on_due: Callable[[], None] = lambda: None

    @property
    def is_due(self) -> bool:
        """Whether something that was deleted may still be in the bytes."""
        return not (self._file_is_clean and self._log_is_clean)

    @property
    def size(self) -> int:
        """The file's bytes, on which the length of a rebuild depends."""
        return self._path.stat().st_size

    def note_deletion(self) -> None:
        """Makes a scrub due, and says so if it was not."""
        was_due, self._file_is_clean = self.is_due, False
        if not was_due:
            self.on_due()

    async def scrub_if_quick(self) -> None:
        """Scrubs a small file now. A large one is left for its turn, or one person could keep it busy."""
        if self.is_due and self.size <= SMALL:
            await self.scrub()

    async def hasten(self) -> None:
        """Scrubs now if that is quick. Whatever is then still due becomes urgent."""
        await self.scrub_if_quick()
        if self.is_due and not self.is_urgent:
            self.is_urgent = True
            self.on_due()

    async def scrub(self) -> None:
        """Does as much as it can now. It never raises: the deletion itself is already saved."""
        try:
            async with self._writing:
                if not self._file_is_clean:
                    self._log_is_clean = False
                    self._file_is_clean = await asyncio.to_thread(self._rebuild)
            # The long part of emptying the log is done beside the writes.
            if not self._log_is_clean and await asyncio.to_thread(self._checkpoint, "PASSIVE"):
                async with self._writing:
                    self._log_is_clean = await asyncio.to_thread(self._checkpoint, "TRUNCATE")
        except sqlite3.Error:
            log.warning("Deleted data could not be cleared from the database's file yet", exc_info=True)
        self.is_urgent &= self.is_due

    def _rebuild(self) -> bool:
        """False if it gave way to a write."""
        unwanted_at = time.monotonic()

        def must_give_way() -> bool:
            nonlocal unwanted_at
            if not self._is_wanted():
                unwanted_at = time.monotonic()
            return time.monotonic() - unwanted_at > self._patience

        with self._connection() as connection:
            connection.execute("PRAGMA wal_autocheckpoint = 0")
            connection.set_progress_handler(must_give_way, STEPS_BETWEEN_LOOKS)
            try:
                connection.execute("VACUUM")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
                    raise
                self._patience *= GROWTH
                return False
        self._patience = PATIENCE
        return True

    def _checkpoint(self, mode: str) -> bool:
        """False if a reader was in the way."""
        with self._connection() as connection:
            [(is_busy, pages, copied)] = connection.execute(f"PRAGMA wal_checkpoint({mode})")
        return bool(not is_busy and pages == copied)

    def _connection(self) -> closing[sqlite3.Connection]:
        """It waits only as long as one of our own reads takes."""
        return closing(sqlite3.connect(self._path, timeout=0.05, isolation_level=None))
