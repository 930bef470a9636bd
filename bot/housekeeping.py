"""What the bot does by itself: its heartbeat, clearing out old data, and registering its commands."""

import hashlib
import json
import logging
from typing import TYPE_CHECKING

from bot.background import Chore
from bot.tables.pacing import DAY, HOUR

if TYPE_CHECKING:
    from bot.client import VillageHead

log = logging.getLogger(__name__)

SWEEP_EVERY = 6 * HOUR
# A server that removed the bot while it was offline. The wait keeps a wrong token from wiping a database.
ABSENCE = 7 * DAY


class Housekeeping:
    def __init__(self, bot: "VillageHead") -> None:
        self._bot = bot
        self._saving = Chore(bot.background, self._save_time)
        self.sweeping = Chore(bot.background, self._sweep)
        self.registering = Chore(bot.background, self._register_commands)

    def beat(self) -> None:
        """The next start measures the downtime from the last beat that was saved."""
        if not self._bot.background.closed:
            self._bot.clock.pulse()
            self._bot.clock.later(self._bot.clock.beat, self.beat)
            self._saving.ask()

    async def _save_time(self) -> None:
        await self._bot.database.set_note("game time", self._bot.clock.now())

    async def _sweep(self) -> None:
        bot, wall = self._bot, self._bot.clock.wall()
        await bot.games.expire(wall - bot.config.vk_story_days * DAY)
        for guild in await bot.servers.long_gone([guild.id for guild in bot.guilds], wall, ABSENCE):
            await bot.tables.erase_server(guild)
        self.sweeping.after(SWEEP_EVERY)

    async def _register_commands(self) -> None:
        """Only when they have changed, or Discord has lost them."""
        tree = self._bot.tree
        assert tree.translator
        commands = [
            await command.get_translated_payload(tree, tree.translator) for command in tree.get_commands()
        ]
        digest = hashlib.sha256(json.dumps([self._bot.application_id, commands]).encode()).hexdigest()
        if digest != await self._bot.database.note("commands") or len(await tree.fetch_commands()) != len(
            commands
        ):
            await tree.sync()
            await self._bot.database.set_note("commands", digest)
            log.info("Registered the commands with Discord")
