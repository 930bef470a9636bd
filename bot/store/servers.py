"""A server's settings, and who in it wants to hear of lobbies."""

from collections.abc import Iterable

from bot.store.codec import dump, parse
from bot.store.database import Database, Sql
from bot.tables.settings import ServerSettings

PING_EVERY = 3600
MOST_PINGS = 50  # As many mentions as fit beside a lobby.


def known(guild: int, wall: float) -> Sql:
    upsert = "INSERT INTO servers (guild, seen_at) VALUES (?, ?) ON CONFLICT DO UPDATE SET seen_at = ?"
    return Sql(upsert, (guild, wall, wall))


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def settings(self, guild: int | None) -> ServerSettings:
        rows = await self._database.read("SELECT settings FROM servers WHERE guild = ?", guild)
        return parse(ServerSettings, rows[0][0]) if rows else ServerSettings()

    async def configure(self, guild: int, settings: ServerSettings, wall: float) -> None:
        update = Sql("UPDATE servers SET settings = ? WHERE guild = ?", (dump(settings), guild))
        await self._database.write(known(guild, wall), update)

    async def meet(self, guild: int, wall: float) -> bool:
        """True the first time."""
        seen = await self._database.read("SELECT 1 FROM servers WHERE guild = ?", guild)
        await self._database.write(known(guild, wall))
        return not seen

    async def long_gone(self, present: Iterable[int], wall: float, patience: float) -> list[int]:
        """The servers that the bot has not been in for so long."""
        seen = "UPDATE servers SET seen_at = ? WHERE guild = ?"
        await self._database.write(*(Sql(seen, (wall, guild)) for guild in present))
        rows = await self._database.read("SELECT guild FROM servers WHERE seen_at < ?", wall - patience)
        return [guild for (guild,) in rows]

    async def erase(self, guild: int) -> None:
        """Its games, statistics and subscribers go with it."""
        await self._database.write(Sql("DELETE FROM servers WHERE guild = ?", (guild,)))
        await self._database.scrub()

    async def switch_pings(self, guild: int, channel: int, user: int, wall: float) -> bool:
        """True if they are now on."""
        where = "FROM subscribers WHERE channel = ? AND user = ?"
        if await self._database.read(f"SELECT 1 {where}", channel, user):
            await self._database.write(Sql(f"DELETE {where}", (channel, user)))
            return False
        insert = Sql(
            "INSERT OR IGNORE INTO subscribers (channel, user, guild) VALUES (?, ?, ?)",
            (channel, user, guild),
        )
        await self._database.write(known(guild, wall), insert)
        return True

    async def take_pings(self, channel: int, host: int, wall: float) -> list[int]:
        """Those who have waited longest, and at least an hour."""
        rows = await self._database.read(
            "SELECT user FROM subscribers WHERE channel = ? AND user != ? AND pinged_at <= ? "
            "ORDER BY pinged_at LIMIT ?",
            *(channel, host, wall - PING_EVERY, MOST_PINGS),
        )
        if rows:
            pinged = "UPDATE subscribers SET pinged_at = ? WHERE channel = ? AND user = ?"
            await self._database.write(*(Sql(pinged, (wall, channel, user)) for (user,) in rows))
        return [user for (user,) in rows]
