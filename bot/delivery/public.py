"""Delivers a table's public posts in order, each exactly once.

A post is saved with the change that causes it, worded only when its turn comes, sent with its saved nonce,
and struck off by another commit. If the bot dies or the answer is lost between those last two, the post is in
doubt: before it is sent again, the channel is searched for it. Posts go out one at a time, so only the first
in line can be in doubt. A post that Discord refuses is tried with less in it, so that no game hangs on one.
"""

import logging
from collections import Counter

import discord

from bot.delivery import permissions, render
from bot.delivery.failures import UNDELIVERED, Failure, failure_of
from bot.delivery.live_post import LiveEditor
from bot.delivery.pictures import Portraits
from bot.delivery.transport import Transport, report
from bot.runtime.tasks import RetryingTask, RetryLaterError
from bot.screens import owed_post
from bot.screens.screen import Public
from bot.tables.outbox import Post
from bot.tables.rules import delivery_results
from bot.tables.state import Stage, TableState
from bot.tables.table import Announcement, Table
from engine.state import DARK

log = logging.getLogger(__name__)

BLOCKED_RETRY = 300  # Seconds. Discord bans an address that collects too many 403s.
PLAIN = 2  # Refusals after which a post goes out plain.


class PublicSender:
    """Sends one table's posts."""

    def __init__(self, table: Table, transport: Transport, live: LiveEditor) -> None:
        self._table = table
        self._transport = transport
        self._live = live
        self._channel = transport.client.get_partial_messageable(table.state.channel)
        self._in_doubt = bool(table.state.outbox.posts)
        self._refusals: Counter[str] = Counter()  # By nonce.
        self._drawn: tuple[Post, TableState] | None = None  # The last post sent, and what it shows.
        self._posting = RetryingTask(transport.background, self._post_all)
        self.held = table.is_new  # A new lobby is first offered as the answer to its command.
        self.portraits: Portraits = {}

    def flush(self) -> None:
        """Starts on the posts that are owed, unless a failure is being waited out."""
        if self._table.state.outbox.posts:
            self._posting.ask()

    def retry_now(self) -> None:
        """Tries again at once, since whatever kept a post out may have passed."""
        if self._table.state.outbox.posts and not self.held:
            self._posting.hurry()

    async def check_permissions(self) -> None:
        """Holds or frees the game, after permissions have changed."""
        is_shut, blocked = self._lacks_permissions(), self._table.state.hold.blocked
        if is_shut and not blocked:
            await report(self._table, delivery_results.block)
        elif blocked and not is_shut:
            self.retry_now()

    def prepare_picture(self) -> None:
        """Readies the next dawn's picture. By the phase alone, so that a dawn's speed tells nothing."""
        state, phase, pictures = self._table.state, self._table.open_phase, self._transport.pictures
        if state.stage is not Stage.PLAYING:
            return
        if phase and phase.village.phase in DARK:
            self._transport.background.spawn(pictures.warm_up(len(state.roster.seats)))
        if any(person.avatar and person.id not in self.portraits for person in state.roster.people):
            self._transport.background.spawn(pictures.fetch(state, self.portraits))

    async def release(self, message: int | None) -> None:
        """Takes over a new lobby, which is this message if the answer to the command arrived."""
        self._in_doubt = True
        try:
            if message:
                await report(self._table, delivery_results.lobby_posted, message)
                self._in_doubt = False
        finally:
            self.held = False

    async def confirm_from_click(self, clicked: discord.Message) -> None:
        """Counts a post as sent because it was clicked, though Discord's own word of it is late or lost."""
        state, serial = self._table.state, self._table.serial
        if state.outbox.posts and clicked.id > state.outbox.last_post and not clicked.flags.ephemeral:
            post = state.outbox.posts[0]
            screen = self._word(post, self._table.announcement())
            if screen and clicked.channel.id == state.channel and render.is_shown_by(screen, clicked):
                await self._mark_sent(post, clicked.id, serial)

    def _lacks_permissions(self) -> bool:
        state = self._table.state
        return bool(permissions.missing_now(self._transport.client, state.guild, state.channel))

    async def _post_all(self) -> None:
        table = self._table
        while table.state.outbox.posts:
            if self._lacks_permissions():
                await self._block()
            await self._transport.budget.first()
            if not table.state.outbox.posts:
                return
            post, facts = table.state.outbox.posts[0], table.announcement()
            try:
                if (screen := self._word(post, facts)) is None:
                    await report(table, delivery_results.discard, post)
                elif self._in_doubt:
                    await self._look_for(post, screen)
                else:
                    await self._send(post, screen, facts.state)
            except UNDELIVERED as error:
                await self._handle_failure(post, error)

    async def _look_for(self, post: Post, screen: Public) -> None:
        """Searches the channel for a post that is in doubt, since nonces expire within minutes."""
        serial, last = self._table.serial, discord.Object(self._table.state.outbox.last_post)
        async for message in self._channel.history(after=last, limit=None):
            if message.author == self._transport.client.user and render.is_shown_by(screen, message):
                await self._mark_sent(post, message.id, serial)
                break
        self._in_doubt = False

    async def _send(self, post: Post, screen: Public, state: TableState) -> None:
        serial = self._table.serial
        picture = await self._transport.pictures.draw(screen, state, self.portraits)
        self._in_doubt, self._drawn = True, (post, state)
        message = await self._channel.send(**render.new_message(screen, picture), nonce=post.nonce)
        await self._mark_sent(post, message.id, serial)
        self._in_doubt = False

    async def _mark_sent(self, post: Post, message: int, serial: int) -> None:
        replaced = await report(self._table, delivery_results.posted, post, message, serial)
        self._refusals.pop(post.nonce, None)
        live = self._table.state.outbox.live_post
        if self._drawn and self._drawn[0] == post and live and live.message == message:
            self._live.shows(message, self._drawn[1])
            self._drawn = None
        if replaced:
            self._live.retire(replaced)
        self.prepare_picture()

    def _word(self, post: Post, facts: Announcement) -> Public | None:
        """The post's screen. Each refusal costs it more: players' words, all but its buttons, itself."""
        refusals = self._refusals[post.nonce]
        facts = owed_post.without_players_words(facts) if refusals else facts
        try:
            if refusals < PLAIN:
                return owed_post.in_full(post, facts)
        except Exception:
            log.exception("A post of game %d could not be worded", facts.state.id)
            refusals = self._refusals[post.nonce] = PLAIN
        return None if post.notice and refusals > PLAIN else owed_post.plain(post, facts)

    async def _handle_failure(self, post: Post, error: BaseException) -> None:
        table, failure = self._table, failure_of(error)
        if failure is Failure.CHANNEL_GONE:
            await report(table, delivery_results.channel_lost)
        elif failure is Failure.FORBIDDEN:
            await self._block()
        elif failure is Failure.MESSAGE_GONE:
            await report(table, delivery_results.renew, post)
            raise error
        elif failure is Failure.BAD_PAYLOAD and self._refusals[post.nonce] <= PLAIN:
            log.warning("Discord refused a post of game %d", table.state.id, exc_info=error)
            self._refusals[post.nonce] += 1
        else:
            raise error

    async def _block(self) -> None:
        self._in_doubt = True  # Without the permission, the history that was searched looked empty.
        await report(self._table, delivery_results.block)
        raise RetryLaterError(BLOCKED_RETRY)
