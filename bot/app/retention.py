"""Deletes what is no longer to be kept: old stories, and servers that the bot has left."""

from collections.abc import Callable

from bot.runtime.tasks import Background, RetryingTask
from bot.store.database import Database
from bot.store.games import Games
from bot.store.servers import Servers
from bot.tables.registry import Tables
from bot.tables.rules.pacing import DAY, HOUR

SWEEP_EVERY = 6 * HOUR
# A server that removed the bot while it was offline. The wait keeps a wrong token from wiping a database.
ABSENCE = 7 * DAY


class Retention:
    """Sweeps the database every few hours. `guilds` gives the servers that the bot is in."""

    def __init__(
        self,
        background: Background,
        database: Database,
        tables: Tables,
        story_days: int,
        guilds: Callable[[], list[int]],
    ) -> None:
        self._clock = background.clock
        self._database = database
        self._games, self._servers = Games(database), Servers(database)
        self._tables = tables
        self._story_days = story_days
        self._guilds = guilds
        self.sweeping = RetryingTask(background, self._sweep)

    async def erase_server(self, guild: int) -> None:
        """Stops a server's games, and deletes all that is kept for it."""
        await self._tables.close_in_server(guild)
        await self._servers.erase(guild)

    async def _sweep(self) -> None:
        wall = self._clock.wall()
        too_old = wall - self._story_days * DAY
        await self._games.expire(too_old)
        await self._games.expire_unreadable(self._tables.set_aside, wall, too_old)
        for guild in await self._servers.long_gone(self._guilds(), wall, ABSENCE):
            await self.erase_server(guild)
        await self._database.scrub()
        self.sweeping.after(SWEEP_EVERY)
