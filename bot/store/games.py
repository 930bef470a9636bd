"""Lobbies and games, running and finished."""

import json
import sqlite3
from collections.abc import Iterable, Iterator

from discord.utils import snowflake_time

from bot.store import statistics
from bot.store.codec import dump, parse
from bot.store.database import ROWS, Database, Sql, deletion
from bot.store.servers import known
from bot.tables.denial import Denial, DeniedError
from bot.tables.shared_history import shared
from bot.tables.state import Stage, TableState
from bot.tables.storage import Listing, Saved, UnreadableError
from engine.chronicle import Entry
from engine.events import EVENTS
from engine.state import Game

SWEEP_BATCH = 50
FAULTS_A_GAME = 5
# A game that has not changed is given as null.
SAVE = f"UPDATE games SET record = column1, game = coalesce(column2, game) FROM {ROWS} WHERE id = column3"
# One statement for all of a dawn's events: between rows, the database's thread would wait for Python's lock.
APPEND_EVENTS = (
    "INSERT INTO events SELECT ?, ? + key, json_extract(value, '$[0]'), json_extract(value, '$[1]'), "
    "json_extract(value, '$[2]'), json_extract(value, '$[3]'), json_extract(value, '$[4]') FROM json_each(?)"
)


class Games:
    """The store that tables ask for. Games are ordered and dated by Discord's ids, never by our clock."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, before: Saved | None, after: Saved) -> None:
        """Keeps what has changed. A game of a server that has just been erased is denied."""
        try:
            await self._database.write(*differences(before, after))
        except sqlite3.IntegrityError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY:
                raise DeniedError(Denial.GAME_GONE) from error
            raise

    async def load(self, game: int) -> Saved:
        """Reads one table. It takes the JSON as bytes, so damaged text fails this game and not the query."""
        events = await self._database.read(
            "SELECT serial, night, audience, kind, CAST(facts AS BLOB) FROM events WHERE game = ? "
            "ORDER BY place",
            game,
        )
        # The row comes last, so that a game which is swept meanwhile is gone, and not left without its story.
        rows = await self._database.read(
            "SELECT CAST(record AS BLOB), CAST(game AS BLOB) FROM games WHERE id = ?", game
        )
        try:
            [(state, dealt)] = rows
            saved = Saved(parse(TableState, state), parse(Game, dealt) if dealt else None)
            is_kept = saved.is_busy  # A finished game is in memory only for a moment.
            if saved.game:
                for serial, night, audience, kind, facts in events:
                    entry = Entry(serial, night, audience, parse(EVENTS[kind], facts))
                    saved.game.chronicle.add(shared(entry) if is_kept else entry)
        except (ValueError, KeyError) as error:
            raise UnreadableError from error
        return saved

    async def closed_table(self, game: int) -> TableState | None:
        """The state of a finished lobby or game, without reading its story."""
        rows = await self._database.read(
            "SELECT CAST(record AS BLOB) FROM games WHERE id = ? AND stage = 'over'", game
        )
        try:
            return parse(TableState, rows[0][0]) if rows else None
        except ValueError:
            return None

    async def unfinished(self) -> list[Listing]:
        """Every table that is open or still owes a post."""
        rows = await self._database.read("SELECT id, guild, channel, stage FROM games WHERE busy ORDER BY id")
        return [Listing(game, guild, channel, Stage(stage)) for game, guild, channel, stage in rows]

    async def has(self, game: int) -> bool:
        return bool(await self._one("SELECT id FROM games WHERE id = ?", game))

    async def naming(self, user: int) -> list[int]:
        """The games that name this person, running or finished."""
        return [
            game for (game,) in await self._database.read("SELECT game FROM members WHERE user = ?", user)
        ]

    async def played_by(self, user: int) -> list[int]:
        """The open games that name this person: running ones before lobbies, and the newest first."""
        rows = await self._database.read(
            "SELECT id FROM members JOIN games ON id = members.game WHERE user = ? AND stage != 'over' "
            "ORDER BY stage = 'lobby', id DESC",
            user,
        )
        return [game for (game,) in rows]

    async def last_in(self, channel: int, since: float) -> int:
        """The last lobby or game to end in this channel, or 0."""
        return await self._one(
            "SELECT id FROM (SELECT id, ended_at FROM games WHERE channel = ? AND stage = 'over' "
            "ORDER BY id DESC LIMIT 1) WHERE ended_at > ?",
            channel,
            since,
        )

    async def last_story(self, channel: int) -> int:
        """The last game that was played in this channel, or 0."""
        return await self._one(
            "SELECT id FROM games WHERE channel = ? AND has_story ORDER BY id DESC LIMIT 1",
            channel,
        )

    async def delete(self, game: int) -> None:
        await self._database.write(deletion("games WHERE id = ?", game))

    async def expire(self, before: float) -> None:
        """Deletes the games that ended before this time, a few at once so that no click waits behind it."""
        expired = "SELECT id FROM games WHERE ended_at < ? AND NOT busy LIMIT ?"
        while rows := await self._database.read(expired, before, SWEEP_BATCH):
            await self._database.write(*(deletion("games WHERE id = ?", *row) for row in rows))

    async def redate(self, today: float, latest: float) -> None:
        """Games that an earlier version dated by a clock that ran ahead count as ended today."""
        await self._database.write(Sql("UPDATE games SET ended_at = ? WHERE ended_at > ?", (today, latest)))

    async def expire_unreadable(self, games: Iterable[int], today: float, before: float) -> None:
        """They count as ended when first set aside, and until they expire each start tries them again."""
        for game in list(games):
            await self._database.write(
                Sql("UPDATE games SET ended_at = coalesce(ended_at, ?) WHERE id = ?", (today, game)),
                deletion("games WHERE id = ? AND ended_at < ?", game, before),
            )

    async def keep_fault(self, game: int, traceback: str) -> None:
        """Keeps a game's first few different faults, for as long as the game."""
        insert = (
            "INSERT OR IGNORE INTO faults SELECT id, ? FROM games "
            "WHERE id = ? AND (SELECT count(*) FROM faults WHERE faults.game = id) < ?"
        )
        await self._database.write(Sql(insert, (traceback, game, FAULTS_A_GAME)))

    async def faults(self) -> list[tuple[int, str | None]]:
        """Each fault's game and traceback, oldest first. A game that is not over keeps its traceback back."""
        return await self._database.read(
            "SELECT id, CASE stage WHEN 'over' THEN traceback END FROM faults JOIN games ON id = faults.game "
            "ORDER BY faults.rowid"
        )

    async def _one(self, text: str, *values: object) -> int:
        """The first value of the first row, or 0."""
        rows = await self._database.read(text, *values)
        return int(rows[0][0]) if rows else 0


def differences(before: Saved | None, after: Saved) -> Iterator[Sql]:
    """The statements that save a change. An ordinary click is one UPDATE, of columns that no index covers."""
    state, game = after
    if before is None:
        if state.guild:
            yield known(state.guild)
        yield Sql(
            "INSERT INTO games (id, guild, channel, stage, busy, record) VALUES (?, ?, ?, ?, 1, '')",
            (state.id, state.guild, state.channel, state.stage.value),
        )
    played = dump(game) if game and game != (before and before.game) else None
    yield Sql(SAVE, (dump(state), played, state.id))
    if before and (before.state.stage, before.is_busy) != (state.stage, after.is_busy):
        yield Sql(
            "UPDATE games SET stage = ?, busy = ? WHERE id = ?",
            (state.stage.value, after.is_busy, state.id),
        )
        if state.stage is Stage.OVER:  # Its whispers and hashes go, and it is dated by its last post.
            ended_at = snowflake_time(max(state.id, state.outbox.last_post)).timestamp()
            ending = (ended_at, bool(game), state.id)
            yield Sql("UPDATE games SET ended_at = ?, has_story = ? WHERE id = ?", ending, erases=True)
        if state.stage is Stage.OVER and before.state.stage is not Stage.OVER:
            yield from statistics.count(state, after.hindsight())
    were, are = before.state.users if before else set(), state.users
    yield from (Sql("INSERT INTO members VALUES (?, ?)", (user, state.id)) for user in are - were)
    if state.guild:  # A DM's channel names its owner, even after they have left the lobby.
        yield from (deletion("members WHERE user = ? AND game = ?", user, state.id) for user in were - are)
    written = len(before.game.chronicle.entries) if before and before.game else 0
    if entries := game.chronicle.entries[written:] if game else []:
        rows = [(*heading, type(event).__name__, dump(event)) for *heading, event in entries]
        yield Sql(APPEND_EVENTS, (state.id, written, json.dumps(rows)))
