"""What the gateway tells the bot: connections, chat, deletions, permissions and servers."""

import logging
from contextlib import suppress

import discord
from discord.ext import commands

from bot.app.client import VillageHead
from bot.delivery import permissions, render
from bot.delivery.failures import UNDELIVERED
from bot.runtime.clock import Halt
from bot.screens.notices import hello
from bot.tables.outbox import Obstacle
from bot.tables.rules import delivery_results, presence, reposts

log = logging.getLogger(__name__)


class Gateway(commands.Cog):
    """Passes each event on to the clock, or to the delivery of the table that it concerns."""

    def __init__(self, bot: VillageHead) -> None:
        self.bot = bot
        self._shards_up: set[int] = set()

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def start_the_clock(self, shard: int) -> None:
        """Lets game time run once every shard is connected."""
        self._shards_up.add(shard)
        if len(self._shards_up) == self.bot.shard_count and not self.bot.background.closed:
            self.bot.clock.resume(Halt.OFFLINE)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        """Stops the clock: clicks cannot arrive, so no deadline may pass."""
        self._shards_up.discard(shard)
        self.bot.clock_keeper.disconnected()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Tells the operator, and sweeps the database now that the servers are known."""
        log.info(
            "Ready, as %s in %d server(s). Type /vk start in a channel", self.bot.user, len(self.bot.guilds)
        )
        if not self.bot.guilds and self.bot.application_id:
            log.info("Invite the bot to a server first: %s", permissions.invite_link(self.bot.application_id))
        self.bot.retention.sweeping.hurry()

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        """Takes the echo of the bot's own post as a sign of life, and counts anybody else's as chat."""
        if message.author == self.bot.user:
            self.bot.transport.signs.note(message.guild.id if message.guild else None)
        elif table := await self.bot.tables.in_channel(message.channel.id):
            self.bot.dispatcher.of(table).chat.count()
            if presence.is_worth_hearing(table.state, message.author.id, self.bot.clock.now()):
                await table.commit_if_open(presence.hear, message.author.id)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        """Takes the echo of the bot's own edit as a sign of life."""
        if event.message.author == self.bot.user:
            self.bot.transport.signs.note(event.guild_id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, event.message_ids)

    async def _deleted(self, channel: int, messages: set[int]) -> None:
        if table := await self.bot.tables.in_channel(channel):
            await self.bot.dispatcher.of(table).public.deleted(messages)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._gone(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._gone(event.thread_id)

    async def _gone(self, channel: int) -> None:
        if table := await self.bot.tables.in_channel(channel):
            await table.commit_if_open(delivery_results.channel_lost)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def check_permissions(self, _: object, changed: discord.Role) -> None:
        """Has each of the server's tables look whether it may still post."""
        for table in await self.bot.tables.in_server(changed.guild.id):
            self.bot.background.spawn(self.bot.dispatcher.of(table).public.check_channel())

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """Follows a thread's locking and archiving. The raw event, since an archived thread is not cached."""
        if table := await self.bot.tables.in_channel(event.thread_id):
            thread = event.data["thread_metadata"]
            await self.bot.dispatcher.of(table).public.check_channel(is_locked=thread.get("locked", False))
            if thread["archived"]:
                await table.commit_if_open(reposts.reopen_thread)

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        """Goes on at once when the bot is added to a private thread."""
        if table := await self.bot.tables.in_channel(thread.id):
            await self.bot.dispatcher.of(table).public.check_channel()

    @commands.Cog.listener()
    async def on_thread_remove(self, thread: discord.Thread) -> None:
        """Holds the game when the bot is taken out of a private thread."""
        if thread.is_private() and (table := await self.bot.tables.in_channel(thread.id)):
            await table.commit_if_open(delivery_results.block, Obstacle.NO_ACCESS)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """Greets a new server, in the first channel that takes a message."""
        channels = (
            [guild.system_channel, *guild.text_channels] if guild.system_channel else guild.text_channels
        )
        channel = next((each for each in channels if each.permissions_for(guild.me).send_messages), None)
        if await self.bot.servers.meet(guild.id) and channel:
            await self.bot.budget.when_free()
            with suppress(*UNDELIVERED):
                await channel.send(**render.new_message(self.bot.transport.commands.apply(hello())))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Erases all that is kept for a server which has removed the bot."""
        await self.bot.retention.erase_server(guild.id)
