"""What the bot does by itself: its heartbeat, clearing out old data, and registering its commands."""

import hashlib
import json
import logging
import sqlite3
from contextlib import suppress
from typing import TYPE_CHECKING

from bot.runtime.clock import Halt
from bot.runtime.tasks import RetryingTask
from bot.tables.rules.pacing import DAY, HOUR

if TYPE_CHECKING:
    from bot.app.client import VillageHead

log = logging.getLogger(__name__)

SWEEP_EVERY = 6 * HOUR
# A server that removed the bot while it was offline. The wait keeps a wrong token from wiping a database.
ABSENCE = 7 * DAY
# By then discord.py has noticed a connection that died in a sleep: a heartbeat, and its timeout.
WAKING_UP = 105


class Housekeeping:
    def __init__(self, bot: "VillageHead") -> None:
        self._bot = bot
        self._saving = RetryingTask(bot.background, self._save_time)
        self._getting_up = RetryingTask(bot.background, self._get_up)
        self.sweeping = RetryingTask(bot.background, self._sweep)
        self.registering = RetryingTask(bot.background, self._register_commands)

    def beat(self) -> None:
        """The next start measures the downtime from the last beat that was saved."""
        if not self._bot.background.closed:
            self._bot.clock.pulse()
            self._bot.clock.later(self._bot.clock.beat, self.beat)
            self._saving.ask()

    def cannot_save(self, error: sqlite3.Error) -> None:
        """No click counts, so no deadline may pass until a beat has been saved again."""
        if Halt.DISK not in self._bot.clock.halts:
            log.warning("Nothing can be saved (%s). Every game waits until that is mended", error)
            self._bot.clock.stop(Halt.DISK)

    def slept(self) -> None:
        """The connection may have died unnoticed, so the clock waits for a sign of life from Discord."""
        self._getting_up.after(WAKING_UP)
        self._bot.add_listener(self._get_up, "on_socket_event_type")

    async def _get_up(self, _: str = "") -> None:
        self._getting_up.cancel()
        self._bot.remove_listener(self._get_up, "on_socket_event_type")
        self._bot.clock.resume(Halt.ASLEEP)

    async def _save_time(self) -> None:
        with suppress(sqlite3.OperationalError):  # The next beat tries again.
            await self._bot.database.set_note("game time", self._bot.clock.now())
            self._bot.clock.resume(Halt.DISK)

    async def _sweep(self) -> None:
        bot, wall = self._bot, self._bot.clock.wall()
        too_old = wall - bot.config.vk_story_days * DAY
        await bot.games.expire(too_old)
        await bot.games.expire_unreadable(bot.tables.set_aside, wall, too_old)
        for guild in await bot.servers.long_gone([guild.id for guild in bot.guilds], wall, ABSENCE):
            await bot.tables.erase_server(guild)
        await bot.database.scrub()
        self.sweeping.after(SWEEP_EVERY)

    async def _register_commands(self) -> None:
        """Only when they have changed, or Discord has lost them."""
        tree = self._bot.tree
        assert tree.translator
        commands = [
            await command.get_translated_payload(tree, tree.translator) for command in tree.get_commands()
        ]
        digest = hashlib.sha256(json.dumps([self._bot.application_id, commands]).encode()).hexdigest()
        is_known = digest == await self._bot.database.note("commands")
        names = {command.name for command in tree.get_commands()}
        if not is_known or names != {command.name for command in await tree.fetch_commands()}:
            await tree.sync()
            await self._bot.database.set_note("commands", digest)
            log.info("Registered the commands with Discord")
