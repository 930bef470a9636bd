"""Deletes what is no longer to be kept: old stories, servers that the bot has left, and their traces.

This machine's date is never asked, since it may be wrong. A story's age goes by Discord's, which is in the id
of every message and click. A server's absence goes by the time for which the bot has run without it.
"""

import logging

import discord

from bot.runtime.tasks import Background, RetryingTask, RetryLaterError
from bot.store.database import Database
from bot.store.games import Games
from bot.store.servers import Servers
from bot.tables.registry import Tables
from bot.tables.rules import presence
from bot.text.typed_times import DAY, HOUR

log = logging.getLogger(__name__)

SWEEP_EVERY = HOUR
ABSENCE = 7 * DAY  # For a server that removed the bot while it was offline.
# Seconds from a deletion to its scrub. On a busy bot one is always due, and a larger file holds up clicks for
# longer, so it is rebuilt more rarely.
SCRUB_SOONEST, SCRUB_FOR_A_MEGABYTE, SCRUB_LATEST, SCRUB_LATEST_IF_URGENT = 10, 120, DAY, 600


class Retention:
    """Sweeps the database every hour, and scrubs it after deletions."""

    def __init__(
        self,
        background: Background,
        database: Database,
        tables: Tables,
        story_days: int,
        client: discord.Client,
    ) -> None:
        self._background, self._clock = background, background.clock
        self._database = database
        self._games, self._servers = Games(database), Servers(database)
        self._tables = tables
        self._story_days = story_days
        self._client = client
        self._today: float | None = None  # Once Discord has told this run the date. It is never ahead.
        self._was_told_lately = False
        self._ran = 0.0  # Seconds that no sweep has counted yet.
        self.sweeping = RetryingTask(background, self._sweep)
        self._scrubbing = RetryingTask(background, self._scrub)
        database.scrubber.on_due = lambda: self._scrubbing.after(self._scrub_delay())

    async def start(self) -> None:
        """Notes whose token this is, and starts counting the hours.

        The last run may have been cut off before its scrub, so one is due.
        """
        await self._database.set_note("application", self._client.application_id)
        if others := await self._servers.of_others():
            log.warning(
                "%d server(s) here were another bot's. Is this the right token? Their games wait, "
                "and their data is kept, until either bot is seen there",
                len(others),
            )
        self._database.scrubber.note_deletion()
        self._clock.later(SWEEP_EVERY, self._count_hour)

    def note_date(self, event: discord.Message | discord.Interaction) -> None:
        """Learns the date from something that has just happened. The first brings on a sweep."""
        if self._today is None:
            self.sweeping.hurry()
        self._today, self._was_told_lately = event.created_at.timestamp(), True

    async def erase_server(self, guild: int) -> None:
        """Stops a server's games, and deletes all that is kept for it."""
        await self._tables.close_in_server(guild)
        await self._servers.erase(guild)
        await self._tables.close_in_server(guild)  # A lobby that was being opened meanwhile.

    def _count_hour(self) -> None:
        """Moves the date on if Discord has not told it, and brings on a sweep."""
        if self._today and not self._was_told_lately:
            self._today += SWEEP_EVERY
        self._was_told_lately = False
        self._ran += SWEEP_EVERY
        if not self._background.closed:
            self._clock.later(SWEEP_EVERY, self._count_hour)
            self.sweeping.hurry()

    async def _sweep(self) -> None:
        ran, self._ran = self._ran, 0
        await self._expire_stories(ran)
        await self._erase_absent_servers(ran)
        await self._keep_others_games()

    async def _expire_stories(self, ran: float) -> None:
        """Until Discord tells the date, it is at least the last one known plus the time run since."""
        told = self._today
        today = told or (await self._database.note("date") or 0) + ran
        too_old = today - self._story_days * DAY
        await self._database.set_note("date", today)
        await self._games.expire(too_old)
        if told:
            await self._games.redate(today, latest=today + DAY)
            await self._games.expire_unreadable(self._tables.set_aside, today, too_old)

    async def _erase_absent_servers(self, ran: float) -> None:
        """Only while Discord has listed the bot's servers, and is still there to correct the list."""
        client = self._client
        if client.is_ready() and client.application_id and self._clock.is_running:
            present = [guild.id for guild in client.guilds]
            for guild, seconds in (await self._servers.absences(client.application_id, present, ran)).items():
                if seconds >= ABSENCE:
                    await self.erase_server(guild)

    async def _keep_others_games(self) -> None:
        """Under a wrong token nobody can reach a game, which must not be taken for their giving it up."""
        for guild in await self._servers.of_others():
            for table in await self._tables.in_server(guild):
                await table.commit_if_open(presence.keep_from_idling)

    async def _scrub(self) -> None:
        await self._database.scrubber.scrub()
        if self._database.scrubber.is_due:
            raise RetryLaterError(self._scrub_delay())

    def _scrub_delay(self) -> float:
        """Seconds until the next scrub."""
        scrubber = self._database.scrubber
        latest = SCRUB_LATEST_IF_URGENT if scrubber.is_urgent else SCRUB_LATEST
        return min(SCRUB_SOONEST + SCRUB_FOR_A_MEGABYTE * scrubber.size / 1e6, latest)
