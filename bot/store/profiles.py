"""What is remembered about a person from game to game."""

from typing import NamedTuple

from bot.store.database import Database, Sql, deletion
from data.kinds import Language

CACHED = 20_000


class Profile(NamedTuple):
    """A person's chosen language, and the channel of their DM."""

    language: Language | None = None  # Chosen with 🌐.
    dm_channel: int | None = None


EMPTY = Profile()


class Profiles:
    """Reads and writes profiles. Every click needs its player's language, so recent ones stay in memory."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._recent: dict[int, Profile] = {}
        self._writes = 0

    async def get(self, user: int) -> Profile:
        """The person's profile, which is empty if nothing is kept of them."""
        if user in self._recent:
            return self._recent[user]
        writes = self._writes
        rows = await self._database.read("SELECT language, dm_channel FROM profiles WHERE user = ?", user)
        profile = next((Profile(language and Language(language), dm) for language, dm in rows), EMPTY)
        if writes == self._writes:  # Or it may have been changed, or forgotten, while it was read.
            if len(self._recent) >= CACHED:
                del self._recent[next(iter(self._recent))]
            self._recent[user] = profile
        return profile

    async def set_language(self, user: int, language: Language) -> None:
        upsert = "INSERT INTO profiles VALUES (?, ?, NULL) ON CONFLICT (user) DO UPDATE SET language = ?"
        await self._write(user, Sql(upsert, (user, language.value, language.value)))

    async def set_dm_channel(self, user: int, channel: int | None) -> None:
        """Remembers a DM's channel, but only while a game names its person: they may just have been
        forgotten.
        """
        upsert = (
            "INSERT INTO profiles SELECT user, NULL, ? FROM members WHERE user = ? LIMIT 1 "
            "ON CONFLICT (user) DO UPDATE SET dm_channel = excluded.dm_channel"
        )
        await self._write(user, Sql(upsert, (channel, user)))

    async def forget(self, user: int) -> None:
        """Deletes what is kept of a person outside games. Results and achievements go with the standings."""
        tables = ("profiles", "standings", "subscribers")
        await self._write(user, *(deletion(f"{table} WHERE user = ?", user) for table in tables))

    async def _write(self, user: int, *statements: Sql) -> None:
        """Commits a change to a person's rows, and drops their cached profile."""
        await self._database.write(*statements)
        self._recent.pop(user, None)
        self._writes += 1
