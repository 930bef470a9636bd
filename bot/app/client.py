"""The bot, and the parts that it is made of."""

import asyncio
import logging
import sqlite3
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.config import Config
from bot.app.housekeeping import Housekeeping
from bot.delivery.budget import Budget
from bot.delivery.pictures import Pictures
from bot.runtime.clock import Clock, Halt
from bot.runtime.limits import ClickLimiter, Limits
from bot.runtime.tasks import Background
from bot.store.database import Database
from bot.store.games import Games
from bot.store.profiles import Profiles
from bot.store.servers import Servers
from bot.tables.registry import Tables

log = logging.getLogger(__name__)

PARTING_GRACE = 2.0  # Seconds for messages that are on their way.


class VillageHead(commands.AutoShardedBot):
    """Takes an open database, and closes it when it closes."""

    def __init__(
        self, config: Config, database: Database, clock: Clock, limits: Limits, **options: Any
    ) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            **options,
        )
        self.config = config
        self.database = database
        self.clock = clock
        self.limits = limits
        self.background = Background(clock)
        self.click_limiter = ClickLimiter(limits.clicks_a_second)
        self.budget = Budget(limits.requests_a_second)
        self.pictures = Pictures(self)
        self.games = Games(database)
        self.profiles = Profiles(database)
        self.servers = Servers(database)
        self.tables = Tables(self)
        self.housekeeping = Housekeeping(self)

    async def setup_hook(self) -> None:
        """Runs once, however often the gateway reconnects."""
        self.clock.set(await self.database.note("game time"))
        self.clock.on_gap = self.tables.waking.ask
        self.clock.on_sleep = self.housekeeping.slept
        self.database.on_unwritable = self.housekeeping.cannot_save
        await self.tables.read_index()
        await self.load_extension("cogs.extension")
        self.housekeeping.beat()
        self.housekeeping.registering.ask()

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def put_away(self) -> None:
        """Stops all work and saves the time. Whatever is still owed goes out at the next start."""
        if self.background.closed:
            return
        was_running = self.clock.is_running
        self.clock.stop(Halt.OFFLINE)
        await self.background.close(PARTING_GRACE)
        if was_running:
            with suppress(sqlite3.Error):
                await self.database.set_note("game time", self.clock.now())
        await self.database.close()
        self.pictures.close()

    async def close(self) -> None:
        await self.put_away()
        with suppress(TimeoutError):  # A dead connection never answers the goodbye.
            async with asyncio.timeout(PARTING_GRACE):
                await super().close()
        await self.http.close()
