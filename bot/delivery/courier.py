"""Delivers a table's public posts in order, each exactly once."""

import logging
from dataclasses import replace
from typing import TYPE_CHECKING

import discord

from bot.background import Chore, LaterError
from bot.delivery import permissions, render
from bot.delivery.card import CardKeeper
from bot.delivery.failures import UNDELIVERED, Failure, failure_of
from bot.delivery.messenger import Messenger
from bot.delivery.studio import Portraits
from bot.screens import board, ending, lobby, notices
from bot.screens.screen import Public, lines
from bot.screens.voice import Voice
from bot.tables import phases, receipts
from bot.tables.change import Change
from bot.tables.owed import Post, Shape
from bot.tables.record import Record, Stage

if TYPE_CHECKING:
    from bot.tables.table import Table

log = logging.getLogger(__name__)

KNOCK_EVERY = 300  # Seconds. Discord bans an address that collects too many 403s.


class Courier:
    def __init__(self, table: "Table", *, in_doubt: bool) -> None:
        self._table = table
        self._bot = table.bot
        # After a start or a failed send, the first post in the queue may already be in the channel.
        self._in_doubt = in_doubt and bool(table.record.posts)
        self._refused: str | None = None  # The nonce of a post that Discord would not take as it was.
        self._posting = Chore(self._bot.background, self._post_all)
        self.held = not in_doubt  # A new lobby is first offered as the answer to its command.
        self.portraits: Portraits = {}
        self.card = CardKeeper(table)
        self.messenger = Messenger(table)

    @property
    def channel(self) -> discord.PartialMessageable:
        return self._bot.get_partial_messageable(self._table.record.channel)

    def set_out(self) -> None:
        if self.held:
            return
        if self._table.record.posts:
            self._posting.ask()
        self.messenger.set_out()
        self.card.set_out()

    def knock(self) -> None:
        """Whatever kept a post out may have passed."""
        if self._table.record.posts and not self.held:
            self._posting.hurry()

    async def check_door(self) -> None:
        """Permissions have changed."""
        record = self._table.record
        is_shut = bool(permissions.missing_now(self._bot, record.guild, record.channel))
        if is_shut and not record.blocked:
            await self._table.act(receipts.shut_out)
        elif record.blocked and not is_shut:
            self.knock()

    def fetch_portraits(self) -> None:
        record = self._table.record
        if record.stage is Stage.PLAYING and any(
            p.avatar and p.id not in self.portraits for p in record.people
        ):
            self._bot.background.spawn(self._bot.studio.fetch(record, self.portraits))

    def forget(self, user: int) -> None:
        self.portraits.pop(user, None)
        self.messenger.forget(user)

    async def release(self, message: int | None) -> None:
        """Takes over a new lobby, which is this message if the answer to the command arrived."""
        self._in_doubt = True
        try:
            if message:
                await self._table.change(receipts.posted, self._table.record.posts[0], message, 0)
                self._in_doubt = False
        finally:
            self.held = False

    async def _post_all(self) -> None:
        while self._table.record.posts:
            try:
                await self._post(self._table.record.posts[0])
            except UNDELIVERED as error:
                await self._cope(error)

    async def _post(self, post: Post) -> None:
        """Nonces expire within minutes, so a post in doubt is first looked for in the channel."""
        table, record = self._table, self._table.record
        if permissions.missing_now(self._bot, record.guild, record.channel):
            await self._shut_out()
        if not self._in_doubt:
            await self._bot.budget.first()
            if post not in table.record.posts:
                return
        record, serial = self._as_announced(), table.serial
        screen = self._word(post, record)
        message = await self._find(screen) if self._in_doubt else None
        is_fresh = False  # A card that is found may have been drawn long ago.
        if message is None:
            if self._in_doubt:
                self._in_doubt = False
                return
            picture = await self._bot.studio.paint(screen, record, self.portraits)
            self._in_doubt = True
            message = (await self.channel.send(**render.new_message(screen, picture), nonce=post.nonce)).id
            is_fresh = post.shape is not Shape.NOTICE
        old = table.record.card
        await table.change(receipts.posted, post, message, serial)
        self._in_doubt = False
        if is_fresh:
            self.card.shows(message, record)
        if old and old != table.record.card:
            self.card.retire(old)
        self.fetch_portraits()
        self.set_out()

    def _as_announced(self) -> Record:
        """The record as it will be once the post is out, deadline and all."""
        clock = self._bot.clock
        preview = Change(replace(self._table.record, blocked=False), None, clock.now(), clock.lost)
        if not preview.record.hourglass.announced:
            phases.announce(preview)
        return preview.record

    def _word(self, post: Post, record: Record) -> Public:
        village, truth = self._table.village(), self._table.hindsight()
        if post.notice:
            screen = notices.notice(record, village, post.notice)
        elif truth:
            screen = ending.ending(record, truth)
        elif village is None:
            screen = lobby.lobby(record) if record.stage is Stage.LOBBY else lobby.closed(record)
        else:
            screen = (
                board.live_part(record, village) if post.shape is Shape.BAR else board.card(record, village)
            )
        if post.nonce != self._refused:
            return screen
        clock = None if post.notice else screen.text  # A card's own line holds no player's words.
        return render.plain(screen, lines(clock, Voice.of_table(record).say("notice-refused")))

    async def _find(self, screen: Public) -> int | None:
        """Posts go out one at a time, so a match after the last one that was ticked off is this one."""
        marks = render.marks_of(screen)
        await self._bot.budget.first()
        async for message in self.channel.history(
            after=discord.Object(self._table.record.last_post), limit=None
        ):
            if message.author == self._bot.user and not marks.isdisjoint(render.marks_on(message)):
                return message.id
        return None

    async def _cope(self, error: BaseException) -> None:
        table, failure = self._table, failure_of(error)
        post = next(iter(table.record.posts), None)
        if failure is Failure.CHANNEL_GONE:
            await table.change(receipts.channel_lost)
        elif failure is Failure.FORBIDDEN:
            await self._shut_out()
        elif failure is Failure.MESSAGE_GONE and post:
            await table.change(receipts.renew, post)
            raise error
        elif failure is Failure.BAD_PAYLOAD and post and self._refused != post.nonce:
            log.warning(
                "Discord refused a post of game %d; sending a plain one", table.record.id, exc_info=error
            )
            self._refused = post.nonce
        else:
            raise error

    async def _shut_out(self) -> None:
        self._in_doubt = True  # Without the permission, the history that was searched looked empty.
        await self._table.act(receipts.shut_out)
        raise LaterError(KNOCK_EVERY)
