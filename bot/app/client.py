"""The bot, and the parts that it is made of."""

import asyncio
import logging
import sqlite3
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.clock_keeper import ClockKeeper
from bot.app.command_sync import sync_commands
from bot.app.config import Config
from bot.app.restored_backup import take_up_backup
from bot.app.retention import Retention
from bot.app.saved_tracebacks import TracebackSaver
from bot.app.second_copy import SecondCopy
from bot.delivery.budget import Budget
from bot.delivery.command_mentions import CommandMentions
from bot.delivery.dependencies import Transport
from bot.delivery.dispatcher import Dispatcher
from bot.delivery.membership import Membership
from bot.delivery.pictures import Pictures
from bot.delivery.signs_of_life import Signs
from bot.runtime.clock import Clock, Halt
from bot.runtime.limits import ClickLimiter, Limits
from bot.runtime.tasks import Background, RetryingTask
from bot.store.database import Database
from bot.store.games import Games
from bot.store.profiles import Profiles
from bot.store.servers import Servers
from bot.tables.registry import Tables

log = logging.getLogger(__name__)

PARTING_GRACE = 2.0  # Seconds for messages that are on their way.


class VillageHead(commands.AutoShardedBot):
    """Wires the parts together. It takes an open database, and closes it when it closes."""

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
        self.background = Background(clock)
        self.click_limiter = ClickLimiter(limits.clicks_a_second)
        self.budget = Budget(limits.requests_a_second)
        self.pictures = Pictures(self)
        self.games = Games(database)
        self.profiles = Profiles(database)
        self.servers = Servers(database)
        self.transport = Transport(
            self,
            self.background,
            self.budget,
            self.pictures,
            self.profiles,
            Signs(self, clock),
            CommandMentions(),
        )
        self.dispatcher = Dispatcher(self.transport)
        self.membership = Membership(self.transport)
        self.tables = Tables(self.games, self.background, limits, self.dispatcher)
        self.clock_keeper = ClockKeeper(self.background, database, lambda: self.latency)
        self.traceback_saver = TracebackSaver(self.background, self.games)
        self.second_copy = SecondCopy(self.games)
        self.retention = Retention(self.background, database, self.tables, config.vk_story_days, self)

    async def setup_hook(self) -> None:
        """Starts the parts. It runs once, however often the gateway reconnects."""
        self.clock.on_gap = self.tables.waking.ask
        await self.clock_keeper.start()
        logging.getLogger().addHandler(self.traceback_saver)
        await self.tables.read_index()
        await self.retention.start()
        await self.load_extension("cogs.extension")
        RetryingTask(self.background, self._sync_commands).ask()

    async def _sync_commands(self) -> None:
        self.transport.commands.command_id = (await sync_commands(self.tree, self.database))["vk"]

    async def on_socket_event_type(self, _: str) -> None:
        """Takes any gateway event as a sign of life."""
        self.clock_keeper.heard_from_discord()

    async def on_message(self, message: discord.Message, /) -> None:
        """Takes the date from it, and checks that a post in our name is ours. No command is looked for."""
        self.retention.note_date(message)
        if message.author == self.user and not self.background.closed:
            await self.second_copy.check_post(message)

    async def on_interaction(self, click: discord.Interaction) -> None:
        """Takes the date from a click. The cogs answer it."""
        self.retention.note_date(click)

    async def on_ready(self) -> None:
        """Sets the channels straight, if the database is a backup."""
        RetryingTask(self.background, lambda: take_up_backup(self.database, self.tables)).ask()

    async def stop_work(self) -> None:
        """Stops all work and saves the time. Whatever is still owed goes out at the next start."""
        if self.background.closed:
            return
        was_running = self.clock.is_running
        self.clock.stop(Halt.OFFLINE)
        await self.background.close(PARTING_GRACE)
        if was_running:
            with suppress(sqlite3.Error):
                await self.clock_keeper.save_time()
        logging.getLogger().removeHandler(self.traceback_saver)
        await self.database.close()
        self.pictures.close()

    async def close(self) -> None:
        """Stops work first, and then leaves the gateway."""
        await self.stop_work()
        with suppress(TimeoutError):  # A dead connection never answers the goodbye.
            async with asyncio.timeout(PARTING_GRACE):
                await super().close()
        await self.http.close()
