"""What is remembered about a person from game to game."""

from typing import NamedTuple

from bot.store.database import Database, Sql
from data.kinds import Language

CACHED = 20_000


class Profile(NamedTuple):
    language: Language | None = None  # Chosen with 🌐.
    dm_channel: int | None = None


class Profiles:
    """Every click needs its player's language, so recent profiles are kept in memory."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._recent: dict[int, Profile] = {}

    async def get(self, user: int) -> Profile:
        if user not in self._recent:
            rows = await self._database.read("SELECT language, dm_channel FROM profiles WHERE user = ?", user)
            if len(self._recent) >= CACHED:
                del self._recent[next(iter(self._recent))]
            language, dm_channel = rows[0] if rows else (None, None)
            self._recent[user] = Profile(language and Language(language), dm_channel)
        return self._recent[user]

    async def set_language(self, user: int, language: Language) -> None:
        await self._set(user, "language", language.value)

    async def set_dm_channel(self, user: int, channel: int | None) -> None:
        await self._set(user, "dm_channel", channel)

    async def forget(self, user: int) -> None:
        """Results and achievements go with the standings."""
        tables = ("profiles", "standings", "subscribers")
        await self._database.write(*(Sql(f"DELETE FROM {table} WHERE user = ?", (user,)) for table in tables))
        self._recent.pop(user, None)
        await self._database.scrub()

    async def _set(self, user: int, column: str, value: object) -> None:
        upsert = f"INSERT INTO profiles (user, {column}) VALUES (?, ?) ON CONFLICT DO UPDATE SET {column} = ?"
        await self._database.write(Sql(upsert, (user, value, value)))
        self._recent.pop(user, None)
