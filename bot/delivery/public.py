"""Delivers a table's public posts in order, each exactly once."""

import logging
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

import discord

from bot.delivery import permissions, render
from bot.delivery.failures import UNDELIVERED, Failure, failure_of
from bot.delivery.live_post import CardKeeper
from bot.delivery.pictures import Portraits
from bot.delivery.private import Messenger
from bot.runtime.tasks import RetryingTask, RetryLaterError
from bot.screens import ending, lobby, notices, phase_post
from bot.screens.screen import Public, lines
from bot.screens.wording import Wording
from bot.tables.change import Change
from bot.tables.outbox import Post, Shape
from bot.tables.rules import delivery_results, phases
from bot.tables.state import Record, Stage
from engine.state import DARK

if TYPE_CHECKING:
    from bot.tables.table import Table

log = logging.getLogger(__name__)

KNOCK_EVERY = 300  # Seconds. Discord bans an address that collects too many 403s.
PLAIN = 2  # Refusals after which a post goes out plain.


def without_players_words(record: Record) -> Record:
    """Houses go by their numbers alone, for when AutoMod objects to a nickname or a lie."""
    seats = (replace(s, person=replace(s.person, name="")) if s.person else s for s in record.seats)
    return replace(record, seats=tuple(seats), free_lies=())


class Courier:
    def __init__(self, table: "Table", *, is_new: bool) -> None:
        self._table = table
        self._bot = table.bot
        # After a start or a failed send, the first post in the queue may already be in the channel.
        self._in_doubt = bool(table.record.posts)
        self._refusals: Counter[str] = Counter()  # By nonce.
        self._drawn: tuple[Post, Record] | None = None  # The last post sent, and what it shows.
        self._posting = RetryingTask(self._bot.background, self._post_all)
        self.held = is_new  # A new lobby is first offered as the answer to its command.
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
            await self._table.act(delivery_results.shut_out)
        elif record.blocked and not is_shut:
            self.knock()

    def prepare_picture(self) -> None:
        """Goes by the phase alone, so that how soon a dawn is posted tells nothing of the night."""
        record, village = self._table.record, self._table.village()
        if record.stage is not Stage.PLAYING:
            return
        if village and village.phase in DARK:
            self._bot.background.spawn(self._bot.pictures.warm_up(len(record.seats)))
        if any(person.avatar and person.id not in self.portraits for person in record.people):
            self._bot.background.spawn(self._bot.pictures.fetch(record, self.portraits))

    def forget(self, user: int) -> None:
        self.portraits.pop(user, None)
        self.messenger.forget(user)

    async def release(self, message: int | None) -> None:
        """Takes over a new lobby, which is this message if the answer to the command arrived."""
        self._in_doubt = True
        try:
            if message:
                await self._table.change(delivery_results.lobby_posted, message)
                self._in_doubt = False
        finally:
            self.held = False

    async def witness(self, clicked: discord.Message) -> None:
        """A click on a card proves that it is out, though Discord's own word of that is late or lost."""
        record, serial = self._table.record, self._table.serial
        if record.posts and clicked.id > record.last_post and not clicked.flags.ephemeral:
            post = record.posts[0]
            screen = self._word(post, self._as_announced())
            if screen and clicked.channel.id == record.channel and render.is_shown_by(screen, clicked):
                await self._tick_off(post, clicked.id, serial)

    async def _post_all(self) -> None:
        while self._table.record.posts:
            record = self._table.record
            if permissions.missing_now(self._bot, record.guild, record.channel):
                await self._shut_out()
            await self._bot.budget.first()
            if not self._table.record.posts:
                return
            post, record = self._table.record.posts[0], self._as_announced()
            try:
                if (screen := self._word(post, record)) is None:
                    await self._table.change(delivery_results.strike_off, post)
                elif self._in_doubt:
                    await self._look_for(post, screen)
                else:
                    await self._send(post, screen, record)
            except UNDELIVERED as error:
                await self._cope(post, error)

    async def _look_for(self, post: Post, screen: Public) -> None:
        """Nonces expire within minutes. Posts go out singly, so a match after the last one is this one."""
        serial, last = self._table.serial, discord.Object(self._table.record.last_post)
        async for message in self.channel.history(after=last, limit=None):
            if message.author == self._bot.user and render.is_shown_by(screen, message):
                await self._tick_off(post, message.id, serial)
                break
        self._in_doubt = False

    async def _send(self, post: Post, screen: Public, record: Record) -> None:
        serial = self._table.serial
        picture = await self._bot.pictures.draw(screen, record, self.portraits)
        self._in_doubt, self._drawn = True, (post, record)
        message = await self.channel.send(**render.new_message(screen, picture), nonce=post.nonce)
        await self._tick_off(post, message.id, serial)
        self._in_doubt = False

    async def _tick_off(self, post: Post, message: int, serial: int) -> None:
        replaced = await self._table.change(delivery_results.posted, post, message, serial)
        self._refusals.pop(post.nonce, None)
        if self._drawn and self._drawn[0] == post and post.shape is not Shape.NOTICE:
            self.card.shows(message, self._drawn[1])
            self._drawn = None
        if replaced:
            self.card.retire(replaced)
        self.prepare_picture()
        self.set_out()

    def _as_announced(self) -> Record:
        """The record as it will be once the post is out, deadline and all."""
        clock = self._bot.clock
        preview = Change(replace(self._table.record, blocked=False), None, clock.now(), clock.lost)
        if not preview.record.hourglass.announced:
            phases.announce(preview)
        return preview.record

    def _word(self, post: Post, record: Record) -> Public | None:
        """Each refusal costs a post something: the players' words, all but its buttons, a notice its life."""
        refusals = self._refusals[post.nonce]
        record = without_players_words(record) if refusals else record
        try:
            if refusals < PLAIN:
                return self._in_full(post, record)
        except Exception:
            log.exception("A post of game %d could not be worded", record.id)
            refusals = self._refusals[post.nonce] = PLAIN
        if post.notice and refusals > PLAIN:
            return None
        return self._plain(post, record)

    def _in_full(self, post: Post, record: Record) -> Public:
        village, truth = self._table.village(), self._table.hindsight()
        if post.notice:
            return notices.notice(record, village, post.notice)
        if truth:
            return ending.ending(record, truth)
        if village is None:
            return lobby.lobby(record) if record.stage is Stage.LOBBY else lobby.closed(record)
        return (
            phase_post.live_part(record, village)
            if post.shape is Shape.BAR
            else phase_post.card(record, village)
        )

    def _plain(self, post: Post, record: Record) -> Public:
        """A card keeps its clock and its controls. So does any other post, if it can be worded at all."""
        village, screen = self._table.village(), Public()
        if village and not post.notice and not self._table.hindsight():
            screen = phase_post.live_part(record, village)
        else:
            with suppress(Exception):  # It has been logged.
                screen = Public(rows=self._in_full(post, record).rows)
        return render.plain(screen, lines(screen.text, Wording.of_table(record).say("notice-refused")))

    async def _cope(self, post: Post, error: BaseException) -> None:
        table, failure = self._table, failure_of(error)
        if failure is Failure.CHANNEL_GONE:
            await table.change(delivery_results.channel_lost)
        elif failure is Failure.FORBIDDEN:
            await self._shut_out()
        elif failure is Failure.MESSAGE_GONE:
            await table.change(delivery_results.renew, post)
            raise error
        elif failure is Failure.BAD_PAYLOAD and self._refusals[post.nonce] <= PLAIN:
            log.warning("Discord refused a post of game %d", table.record.id, exc_info=error)
            self._refusals[post.nonce] += 1
        else:
            raise error

    async def _shut_out(self) -> None:
        self._in_doubt = True  # Without the permission, the history that was searched looked empty.
        await self._table.act(delivery_results.shut_out)
        raise RetryLaterError(KNOCK_EVERY)
