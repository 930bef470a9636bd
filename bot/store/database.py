"""The connections. Writes are durable, and those that arrive during a commit share the next one."""

import asyncio
import os
import sqlite3
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, groupby, islice
from pathlib import Path
from typing import Any, NamedTuple, Self

import aiosqlite
from filelock import FileLock, Timeout

from bot.store.schema import UnusableError, migrate
from bot.store.vacuum import Scrubber

LOCK_PATIENCE = 1.0  # Seconds to wait for another program's lock, well inside Discord's three.
PRAGMAS = ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")
ROWS = "{rows}"
MOST_ROWS = 50  # So few that SQLite keeps them in memory, and not in a temporary file.
LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
UNWRITABLE = (*LOCKED, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)


class Sql(NamedTuple):
    """One statement. `erases` marks one that must leave no trace of what was there.

    `ROWS` in its text stands for the values as a table, so that several can be run as one.
    """

    text: str
    values: Sequence[object] = ()
    erases: bool = False


def deletion(rows: str, *values: object) -> Sql:
    """Deletes `rows`, a table and its WHERE, and leaves no trace of them."""
    return Sql(f"DELETE FROM {rows}", values, erases=True)


@dataclass(slots=True)
class Write:
    """One caller's statements, and how their commit went."""

    statements: Sequence[Sql]
    over: asyncio.Event = field(default_factory=asyncio.Event)
    error: Exception | None = None


class Database:
    """The open file, which no other copy of the bot may use meanwhile."""

    def __init__(
        self, path: Path, writer: aiosqlite.Connection, reader: aiosqlite.Connection, lock: FileLock
    ) -> None:
        self._writer = writer
        self._reader = reader  # Its own connection, so that it never sees a transaction that may roll back.
        self._lock = lock
        self._waiting: list[Write] = []
        self._writing = asyncio.Lock()
        self._commits: set[asyncio.Task[None]] = set()
        self._closed = False
        self.scrubber = Scrubber(path, self._writing, lambda: bool(self._waiting))
        self.on_unwritable: Callable[[sqlite3.Error], None] = lambda _: None  # A full disk, or a lock.

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Locks the file, and makes it or brings it up to date. Raises `UnusableError` if it cannot."""
        lock = lock_file(path)
        try:
            migrate(path)
        except UnusableError:
            lock.release()
            raise
        writer = await connect(path)
        await writer.execute("CREATE TEMP TABLE erased_servers (guild INTEGER PRIMARY KEY)")
        return cls(path, writer, await connect(path), lock)

    async def close(self) -> None:
        """Finishes the writes that are waiting, and refuses any more."""
        self._closed = True
        await asyncio.gather(*self._commits)
        await self.scrubber.scrub_if_quick()
        await self._reader.close()
        await self._writer.close()
        self._lock.release()

    async def read(self, text: str, *values: object) -> list[Any]:
        """A query's rows, as last committed."""
        return list(await self._reader.execute_fetchall(text, values))

    async def write(self, *statements: Sql) -> None:
        """Commits all or nothing, and the caller always learns which: a cancellation waits for its next
        await.
        """
        if self._closed:
            raise sqlite3.OperationalError("the bot is stopping")
        write = Write(statements)
        self._waiting.append(write)
        if len(self._waiting) == 1:
            task = asyncio.create_task(self._commit_waiting())
            self._commits.add(task)
            task.add_done_callback(self._commits.discard)
        try:
            await write.over.wait()
        except asyncio.CancelledError:
            await outlast(write.over)
        if write.error:
            raise write.error

    async def note(self, name: str) -> Any:
        """A value that the bot keeps for itself, or None."""
        rows = await self.read("SELECT value FROM notes WHERE name = ?", name)
        return rows[0][0] if rows else None

    async def set_note(self, name: str, value: object) -> None:
        """Keeps a value for the bot itself."""
        await self.write(Sql("REPLACE INTO notes VALUES (?, ?)", (name, value)))

    async def _commit_waiting(self) -> None:
        async with self._writing:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)
            for write in batch:
                write.over.set()

    async def _commit(self, batch: list[Write]) -> None:
        """Commits these writes together, or one by one if one of them fails."""
        statements = list(chain.from_iterable(write.statements for write in batch))
        try:
            await transact(self._writer, list(merged(statements)))
        except Exception as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            # A lock fails everybody. Anything else must fail only the write that caused it.
            if len(batch) > 1 and code not in LOCKED:
                for write in batch:
                    await self._commit([write])
                return
            for write in batch:
                write.error = error
            if isinstance(error, sqlite3.Error) and code in UNWRITABLE:
                self.on_unwritable(error)
        else:
            if any(each.erases for each in statements):
                self.scrubber.note_deletion()


async def connect(path: Path) -> aiosqlite.Connection:
    """A connection whose commits are durable, and whose deletions overwrite."""
    connection = await aiosqlite.connect(
        path, timeout=LOCK_PATIENCE, isolation_level=None, check_same_thread=False
    )
    for pragma in PRAGMAS:
        await connection.execute_fetchall(f"PRAGMA {pragma}")
    return connection


def merged(statements: list[Sql]) -> Iterator[Sql]:
    """Makes one statement of neighbours that are alike and have `ROWS`."""
    for text, group in groupby(statements, key=lambda statement: statement.text):
        if ROWS not in text:
            yield from group
            continue
        while rows := [statement.values for statement in islice(group, MOST_ROWS)]:
            table = ", ".join(f"({', '.join('?' * len(row))})" for row in rows)
            yield Sql(text.replace(ROWS, f"(VALUES {table})"), list(chain(*rows)))


async def transact(connection: aiosqlite.Connection, statements: list[Sql]) -> None:
    """Runs the statements as one transaction. Ordinary clicks make a single one, which needs no BEGIN.

    On a busy bot, each trip to the database's thread waits for all the clicks that are ready to run. So the
    statements travel together, or a longer queue would make for a slower commit.
    """
    if len(statements) == 1:
        connection.isolation_level = None
        await connection.execute_fetchall(statements[0].text, statements[0].values)
        return
    # A full disk undoes the transaction. The statements that are queued behind must not commit by themselves.
    connection.isolation_level = "IMMEDIATE"
    cursor = await connection.execute("BEGIN IMMEDIATE")
    try:
        runs = groupby(statements, key=lambda statement: statement.text)
        await in_one_trip(
            *(cursor.executemany(text, [statement.values for statement in run]) for text, run in runs),
            cursor.close(),  # Collected later, it would reset its cached statement under the next user.
        )
        await connection.commit()
    except Exception:
        await connection.rollback()
        raise


async def in_one_trip(*calls: Awaitable[object]) -> None:
    """Queues these calls on their connection, in order. Once all have run, it raises the first error."""
    for outcome in await asyncio.gather(*calls, return_exceptions=True):
        if isinstance(outcome, BaseException):
            raise outcome


async def outlast(over: asyncio.Event) -> None:
    """Lets a cancelled task wait for this, and then cancels it again."""
    task = asyncio.current_task()
    assert task
    while not over.is_set():
        with suppress(asyncio.CancelledError):
            await over.wait()
    task.uncancel()
    task.cancel()


def refuse_dead_link(path: Path) -> None:
    """Raises for a link to a disk that is not mounted, which must not be taken for a first start."""
    for place in (path, *path.parents):
        if os.path.islink(place) and not os.access(place, os.F_OK):  # noqa: PTH114
            raise UnusableError(
                f"{place} is a link to {place.readlink()}, which is missing. Is its disk mounted?"
            )


def lock_file(path: Path) -> FileLock:
    """Keeps a second process out. The system lifts the lock when its holder dies."""
    refuse_dead_link(path)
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
