"""Finds the table of a game or a channel. Saved games are read when they are first needed."""

import asyncio
import logging
import secrets
from collections.abc import Sequence
from typing import TYPE_CHECKING

from bot.runtime.tasks import RetryingTask
from bot.store.games import Listing, Saved, UnreadableError
from bot.tables.denial import Denial, insist
from bot.tables.person import Person
from bot.tables.rules import lobby, seating
from bot.tables.settings import Settings
from bot.tables.state import Record, Stage
from bot.tables.table import Table

if TYPE_CHECKING:
    from bot.app.client import VillageHead

log = logging.getLogger(__name__)


class Tables:
    def __init__(self, bot: "VillageHead") -> None:
        self._bot = bot
        self._listings: dict[int, Listing] = {}  # Every game that is open, or still owes a post.
        self._channels: dict[int, int] = {}
        self._tables: dict[int, Table] = {}
        self._loading = asyncio.Lock()
        self.set_aside: set[int] = set()
        self.waking = RetryingTask(bot.background, self._wake_all)

    async def read_index(self) -> None:
        for listing in await self._bot.games.unfinished():
            self._list(listing)

    async def get(self, game: int) -> Table | None:
        """A game that will not load is set aside, alone."""
        if game in self._tables or game not in self._listings:
            return self._tables.get(game)
        async with self._loading:
            if game in self._listings and game not in self._tables:
                try:
                    self._tables[game] = Table(self._bot, await self._bot.games.load(game))
                except UnreadableError:
                    log.exception("Game %d cannot be read. It stays in the database, set aside", game)
                    self._unlist(game)
                    self.set_aside.add(game)
                else:
                    self._tables[game].wake()
        return self._tables.get(game)

    async def in_channel(self, channel: int) -> Table | None:
        return await self.get(self._channels.get(channel, 0))

    async def in_server(self, guild: int) -> list[Table]:
        games = [listing.id for listing in self._listings.values() if listing.guild == guild]
        return [table for game in games if (table := await self.get(game))]

    async def finished(self, game: int) -> Table | None:
        """For reading: a finished game is not kept in memory."""
        try:
            table = await self.get(game) or Table(self._bot, await self._bot.games.load(game))
        except UnreadableError:
            return None
        return table if table.record.stage is Stage.OVER else None

    async def open(self, listing: Listing, settings: Settings, people: Sequence[Person]) -> Table:
        """The first of `people` is the host."""
        await self.in_channel(listing.channel)
        insist(listing.channel not in self._channels, Denial.CHANNEL_BUSY)
        if listing.guild:
            lobbies = sum(
                x.guild == listing.guild and x.stage is Stage.LOBBY for x in self._listings.values()
            )
            insist(lobbies < self._bot.limits.lobbies, Denial.TOO_MANY_LOBBIES, most=self._bot.limits.lobbies)
        record = Record(
            listing.id, listing.guild, listing.channel, secrets.token_hex(16), settings, people[0].id
        )
        record.last_post = listing.id
        table = self._tables[listing.id] = Table(self._bot, Saved(record, None), is_new=True)
        self._list(listing)
        try:
            await table.change(lobby.open_lobby, people)
        except BaseException:
            self._unlist(listing.id)
            raise
        return table

    def take_stock(self, table: Table) -> None:
        """A game frees its channel when it ends, and its memory when its last post is out."""
        record = table.record
        listing = self._listings.get(record.id)
        if listing and (listing.stage is not record.stage or record.stage is Stage.OVER):
            self._unlist(record.id)
            if table.is_busy:
                self._list(listing._replace(stage=record.stage))
                self._tables[record.id] = table

    async def forget(self, user: int) -> None:
        for game in await self._bot.games.naming(user):
            async with self._loading:  # Two people may be forgotten from one finished game at once.
                if game not in self._listings:
                    await self._forget_at(await self.finished(game), game, user)
                    continue
            await self._forget_at(await self.get(game), game, user)

    async def _forget_at(self, table: Table | None, game: int, user: int) -> None:
        """A game in the person's DM is theirs alone, and one that cannot be read cannot be cleaned."""
        if table and table.record.guild:
            await table.act(seating.forget, user)
            table.courier.forget(user)
        else:
            await self._erase(table)
            await self._bot.games.delete(game)

    async def erase_server(self, guild: int) -> None:
        for table in await self.in_server(guild):
            await self._erase(table)
        await self._bot.servers.erase(guild)

    async def _erase(self, table: Table | None) -> None:
        if table:
            self._unlist(table.record.id)
            await table.erase()

    async def _wake_all(self) -> None:
        for game in list(self._listings):
            if table := self._tables.get(game):
                table.wake()
            else:
                await self.get(game)

    def _list(self, listing: Listing) -> None:
        self._listings[listing.id] = listing
        if listing.stage is not Stage.OVER:
            self._channels[listing.channel] = listing.id

    def _unlist(self, game: int) -> None:
        self._tables.pop(game, None)
        listing = self._listings.pop(game, None)
        if listing and self._channels.get(listing.channel) == game:
            del self._channels[listing.channel]
