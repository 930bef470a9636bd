"""The connections. Writes are durable, and those that arrive during a commit share the next one."""

import asyncio
import sqlite3
from collections.abc import Sequence
from itertools import chain, groupby
from pathlib import Path
from typing import Any, NamedTuple, Self

import aiosqlite
from filelock import FileLock, Timeout

from bot.store.schema import UnusableError, migrate

LOCK_PATIENCE = 1.0  # Seconds to wait for another program's lock, well inside Discord's three.


class Sql(NamedTuple):
    text: str
    values: Sequence[object] = ()


class Write(NamedTuple):
    statements: Sequence[Sql]
    done: asyncio.Future[None]


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection, lock: FileLock) -> None:
        self._writer = writer
        self._reader = reader  # Its own connection, so that it never sees a transaction that may roll back.
        self._lock = lock
        self._waiting: list[Write] = []
        self._writing = asyncio.Lock()
        self._commits: set[asyncio.Task[None]] = set()

    @classmethod
    async def open(cls, path: Path) -> Self:
        lock = claim(path)
        try:
            migrate(path)
        except UnusableError:
            lock.release()
            raise
        writer = await aiosqlite.connect(path, timeout=LOCK_PATIENCE)
        await writer.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
        )
        return cls(writer, await aiosqlite.connect(path, timeout=LOCK_PATIENCE), lock)

    async def close(self) -> None:
        await asyncio.gather(*self._commits)
        await self._reader.close()
        await self._writer.close()
        self._lock.release()

    async def read(self, text: str, *values: object) -> list[Any]:
        return list(await self._reader.execute_fetchall(text, values))

    async def write(self, *statements: Sql) -> None:
        """All or nothing. The commit runs in a task of its own, so cancelling the caller cannot split it."""
        write = Write(statements, asyncio.get_running_loop().create_future())
        self._waiting.append(write)
        if len(self._waiting) == 1:
            task = asyncio.create_task(self._commit_waiting())
            self._commits.add(task)
            task.add_done_callback(self._commits.discard)
        await write.done

    async def scrub(self) -> None:
        """Empties the write-ahead log, which still holds what has just been deleted."""
        async with self._writing:
            await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def note(self, name: str) -> Any:
        rows = await self.read("SELECT value FROM notes WHERE name = ?", name)
        return rows[0][0] if rows else None

    async def set_note(self, name: str, value: object) -> None:
        await self.write(Sql("REPLACE INTO notes VALUES (?, ?)", (name, value)))

    async def _commit_waiting(self) -> None:
        async with self._writing:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)

    async def _commit(self, batch: list[Write]) -> None:
        try:
            await self._transact(list(chain.from_iterable(write.statements for write in batch)))
        except Exception as error:
            # A lock or a full disk fails everybody. Anything else must fail only the write that caused it.
            if len(batch) > 1 and not isinstance(error, sqlite3.OperationalError):
                for write in batch:
                    await self._commit([write])
            for write in batch:
                if not write.done.done():
                    write.done.set_exception(error)
        for write in batch:
            if not write.done.done():
                write.done.set_result(None)

    async def _transact(self, statements: list[Sql]) -> None:
        try:
            for text, run in groupby(statements, key=lambda statement: statement.text):
                await self._writer.executemany(text, [statement.values for statement in run])
            await self._writer.commit()
        except Exception:
            await self._writer.rollback()
            raise


def claim(path: Path) -> FileLock:
    """Keeps a second process out. The system lifts the lock when its holder dies."""
    lock = FileLock(f"{path.resolve()}.lock", thread_local=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
        if not path.exists():
            path.touch(mode=0o600)  # It holds the secrets of running games.
    except Timeout:
        raise UnusableError(f"Another vk is already using {path}. Stop that one first.") from None
    except OSError as error:
        raise UnusableError(f"{path} cannot be opened: {error.strerror}. Check VK_DATABASE.") from error
    return lock
