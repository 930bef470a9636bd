"""Finds the table of a game or a channel. Saved games are read when they are first needed."""

import asyncio
import logging
import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

from bot.runtime.limits import Limits
from bot.runtime.tasks import Background, RetryingTask
from bot.tables.alarm import Alarm
from bot.tables.denial import Denial, TableClosedError, insist
from bot.tables.outbox import Outbox
from bot.tables.person import Person
from bot.tables.roster import Roster
from bot.tables.rules import lobby, seating
from bot.tables.settings import Settings
from bot.tables.state import Stage, TableState
from bot.tables.storage import Archive, Listing, Saved, UnreadableError
from bot.tables.table import Table

log = logging.getLogger(__name__)


class Subscriber(Protocol):
    """Whoever delivers what tables owe."""

    def on_commit(self, table: Table) -> None:
        """The table has changed, or closed."""

    def on_wake(self, table: Table) -> None:
        """The table has been read from the store, or the clock runs again after a gap."""

    async def may_close(self, table: Table) -> bool:
        """Whether the table's players could reach the phase whose time is up. If not, it has been held."""

    def on_forget(self, table: Table, user: int) -> None:
        """The user has asked to be forgotten, and this table no longer names them."""


class Tables:
    """Every table that is open or still owes a post, each with its alarm."""

    def __init__(
        self, store: Archive, background: Background, limits: Limits, subscriber: Subscriber
    ) -> None:
        self._store = store
        self._background = background
        self._limits = limits
        self._subscriber = subscriber
        self._listings: dict[int, Listing] = {}
        self._channels: dict[int, int] = {}
        self._loaded: dict[int, Alarm] = {}
        self._loading, self._forgetting = asyncio.Lock(), asyncio.Lock()
        self.set_aside: set[int] = set()  # Games that cannot be read.
        self.waking = RetryingTask(background, self._wake_all)

    async def read_index(self) -> None:
        """Learns which tables there are, without reading them."""
        for listing in await self._store.unfinished():
            self._list(listing)

    async def get(self, game: int) -> Table | None:
        """The game's table, if it is busy. One that will not load is set aside, alone."""
        if game in self._listings and game not in self._loaded:
            async with self._loading:
                if game in self._listings and game not in self._loaded:
                    await self._load(game)
        alarm = self._loaded.get(game)
        return alarm.table if alarm else None

    async def in_channel(self, channel: int) -> Table | None:
        """The channel's lobby or running game."""
        return await self.get(self._channels.get(channel, 0))

    async def in_server(self, guild: int) -> list[Table]:
        """The server's busy tables."""
        games = [listing.id for listing in self._listings.values() if listing.guild == guild]
        return [table for game in games if (table := await self.get(game))]

    async def finished(self, game: int) -> Saved | None:
        """A lobby or game that is over, read from the store."""
        with suppress(UnreadableError):
            if (saved := await self._store.load(game)).state.stage is Stage.OVER:
                return saved
        return None

    async def open(
        self, listing: Listing, settings: Settings, people: Sequence[Person], size: int = 0
    ) -> Table:
        """Opens a lobby. The first of `people` is its host, and the rest come from an earlier game."""
        if len(people) == 1:
            return await self._open(listing, settings, people, size)
        async with self._forgetting:  # One of them may have been forgotten since that game was read.
            guests = [person for person in people[1:] if await self._store.naming(person.id)]
            return await self._open(listing, settings, (people[0], *guests), size)

    async def _open(self, listing: Listing, settings: Settings, people: Sequence[Person], size: int) -> Table:
        await self.in_channel(listing.channel)
        await self.in_server(listing.guild or 0)
        insist(listing.channel not in self._channels, Denial.CHANNEL_BUSY)
        if listing.guild:
            self._insist_on_room(listing.guild, people[0].id)
        roster, outbox = Roster(secrets.token_hex(16), people[0].id), Outbox(last_post=listing.id)
        state = TableState(listing.id, listing.guild, listing.channel, settings, roster, outbox=outbox)
        table = self._table(Saved(state, None), is_new=True)
        self._loaded[listing.id] = Alarm(table, self._background, self._subscriber.may_close)
        self._list(listing)
        try:
            await table.commit(lobby.open_lobby, people, size)
        except BaseException:
            self._unlist(listing.id)
            raise
        return table

    async def forget(self, user: int) -> None:
        """Takes a person out of every game that names them, running or finished."""
        async with self._forgetting:  # Two people may be forgotten from one finished game at once.
            for game in await self._store.naming(user):
                with suppress(TableClosedError):  # It has finished meanwhile.
                    if table := await self.get(game):
                        await self._forget_at(table, game, user)
                        continue
                saved = await self.finished(game)
                await self._forget_at(self._table(saved) if saved else None, game, user)

    async def discard(self, table: Table) -> None:
        """Stops a table and deletes it, without a word."""
        await table.close()
        await self._store.delete(table.state.id)

    async def close_in_server(self, guild: int) -> None:
        """Stops the server's tables, before its rows are deleted."""
        for table in await self.in_server(guild):
            await table.close()

    def _insist_on_room(self, guild: int, host: int) -> None:
        """Denies one more lobby to a server, or to a person in it, that has its share already."""
        states = [alarm.table.state for alarm in self._loaded.values() if alarm.table.state.guild == guild]
        lobbies = [state for state in states if state.stage is Stage.LOBBY]
        practice = [state for state in states if state.practice and state.stage is Stage.PLAYING]
        hosted = [f"<#{state.channel}>" for state in lobbies + practice if state.roster.host == host]
        insist(len(lobbies) < self._limits.lobbies, Denial.TOO_MANY_LOBBIES, most=self._limits.lobbies)
        insist(len(hosted) < self._limits.lobbies_each, Denial.TOO_MANY_HOSTED, channels=hosted)

    async def _forget_at(self, table: Table | None, game: int, user: int) -> None:
        """Cleans a game, or deletes it if it is in the person's own DM or cannot be read."""
        if table and table.state.guild:
            await table.commit(seating.forget, user)
            self._subscriber.on_forget(table, user)
            return
        if table:
            await table.close()
        await self._store.delete(game)

    def _table(self, saved: Saved, *, is_new: bool = False) -> Table:
        return Table(saved, self._store, self._background.clock, self._on_commit, is_new=is_new)

    def _on_commit(self, table: Table) -> None:
        """Sets the alarm. Frees a game's channel when it ends, and its memory when its last post is out."""
        state = table.state
        if alarm := self._loaded.get(state.id):
            alarm.set()
            if table.is_closed:
                self._unlist(state.id)
            elif (listing := self._listings[state.id]).stage is not state.stage:
                self._free_channel(listing)
                self._list(listing._replace(stage=state.stage))
        self._subscriber.on_commit(table)

    async def _load(self, game: int) -> None:
        """Reads a saved table and wakes it, or sets it aside."""
        try:
            table = self._table(await self._store.load(game))
        except UnreadableError:
            log.exception("Game %d cannot be read. It stays in the database, set aside", game)
            self._unlist(game)
            self.set_aside.add(game)
        else:
            self._loaded[game] = Alarm(table, self._background, self._subscriber.may_close)
            self._wake(self._loaded[game])

    async def _wake_all(self) -> None:
        """Has every table look at the clock and send what it owes, reading those that are not loaded."""
        for game in list(self._listings):
            if alarm := self._loaded.get(game):
                self._wake(alarm)
            else:
                await self.get(game)

    def _wake(self, alarm: Alarm) -> None:
        alarm.ring_now()
        self._subscriber.on_wake(alarm.table)

    def _list(self, listing: Listing) -> None:
        """Makes a table findable by its id and, unless it is over, by its channel."""
        self._listings[listing.id] = listing
        if listing.stage is not Stage.OVER:
            self._channels[listing.channel] = listing.id

    def _unlist(self, game: int) -> None:
        self._loaded.pop(game, None)
        if listing := self._listings.pop(game, None):
            self._free_channel(listing)

    def _free_channel(self, listing: Listing) -> None:
        """Lets go of the table's channel, unless a newer table has it."""
        if self._channels.get(listing.channel) == listing.id:
            del self._channels[listing.channel]
