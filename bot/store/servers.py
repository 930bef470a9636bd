"""A server's settings, and who in it wants to hear of lobbies."""

from collections.abc import Iterable

from bot.store.codec import dump, parse
from bot.store.database import Database, Sql, deletion
from bot.tables.settings import ServerSettings

PING_EVERY = 3600
MOST_PINGS = 50  # As many mentions as fit beside a lobby.
APPLICATION = "(SELECT value FROM notes WHERE name = 'application')"  # Whose token the bot was started with.
BACK = "DELETE FROM erased_servers WHERE guild = ?"


def known(guild: int) -> Sql:
    """Makes sure of a server's row, unless it has been erased, which a late click must not undo."""
    return Sql(
        "INSERT OR IGNORE INTO servers (guild, missing_for, application) "
        f"SELECT ?, 0, {APPLICATION} WHERE ? NOT IN erased_servers",
        (guild, guild),
    )


class Servers:
    """The rows that hang on a server, and go with it."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def settings(self, guild: int | None) -> ServerSettings:
        """A server's settings, or the defaults if it has chosen none."""
        rows = await self._database.read("SELECT settings FROM servers WHERE guild = ?", guild)
        return parse(ServerSettings, rows[0][0]) if rows else ServerSettings()

    async def configure(self, guild: int, settings: ServerSettings) -> None:
        """Saves a server's settings."""
        update = Sql("UPDATE servers SET settings = ? WHERE guild = ?", (dump(settings), guild))
        await self._database.write(known(guild), update)

    async def meet(self, guild: int) -> bool:
        """Notes that the bot has joined a server. True the first time."""
        seen = await self._database.read("SELECT 1 FROM servers WHERE guild = ?", guild)
        await self._database.write(Sql(BACK, (guild,)), known(guild))
        return not seen

    async def of_others(self) -> set[int]:
        """The servers in which another application's bot was last seen."""
        rows = await self._database.read(f"SELECT guild FROM servers WHERE application != {APPLICATION}")
        return {guild for (guild,) in rows}

    async def absences(self, application: int, present: Iterable[int], seconds: float) -> dict[int, float]:
        """Adds these seconds to the absence of each server that this bot was in and is not, and gives them.

        Another application's servers are left alone, so a wrong token erases nothing. Those from before
        version 2 belong to the first that is in one of them.
        """
        here = set(present)
        owners = dict(await self._database.read("SELECT guild, application FROM servers"))
        ours = (application, None) if any(owners.get(guild, 0) is None for guild in here) else (application,)
        missing = [guild for guild, owner in owners.items() if owner in ours and guild not in here]
        seen = "UPDATE servers SET application = ?, missing_for = 0 WHERE guild = ?"
        missed = "UPDATE servers SET application = ?, missing_for = missing_for + ? WHERE guild = ?"
        await self._database.write(
            *(Sql(BACK, (guild,)) for guild in here - set(owners)),
            *(Sql(seen, (application, guild)) for guild in here),
            *(Sql(missed, (application, seconds, guild)) for guild in missing),
        )
        return dict(await self._database.read("SELECT guild, missing_for FROM servers WHERE missing_for"))

    async def erase(self, guild: int) -> None:
        """Deletes a server. Its games, statistics and subscribers go with it."""
        await self._database.write(
            deletion("servers WHERE guild = ?", guild),
            Sql("INSERT OR IGNORE INTO erased_servers VALUES (?)", (guild,)),
        )
        await self._database.scrubber.hasten()

    async def switch_pings(self, guild: int, channel: int, user: int) -> bool:
        """Switches a person's pings for a channel's lobbies. True if they are now on."""
        where = "subscribers WHERE channel = ? AND user = ?"
        if await self._database.read(f"SELECT 1 FROM {where}", channel, user):
            await self._database.write(deletion(where, channel, user))
            return False
        insert = Sql(
            "INSERT OR IGNORE INTO subscribers (channel, user, guild) "
            "SELECT ?, ?, guild FROM servers WHERE guild = ?",
            (channel, user, guild),
        )
        await self._database.write(known(guild), insert)
        return True

    async def take_pings(self, channel: int, host: int, now: float) -> list[int]:
        """Whom to ping for a new lobby, noting that they were: those who have waited longest, and an hour."""
        rows = await self._database.read(
            "SELECT user FROM subscribers WHERE channel = ? AND user != ? AND pinged_at NOT BETWEEN ? AND ? "
            "ORDER BY pinged_at LIMIT ?",
            *(channel, host, now - PING_EVERY + 1, now + PING_EVERY, MOST_PINGS),
        )
        if rows:
            pinged = "UPDATE subscribers SET pinged_at = ? WHERE channel = ? AND user = ?"
            await self._database.write(*(Sql(pinged, (now, channel, user)) for (user,) in rows))
        return [user for (user,) in rows]
