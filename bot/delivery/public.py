"""Delivers a table's public posts in order, each exactly once.

A post is saved with the change that causes it, worded only when its turn comes, sent with its saved nonce,
and struck off by another commit. If the bot dies or the answer is lost between those last two, the post is in
doubt: before it is sent again, the channel is searched for it. Posts go out one at a time, so only the first
in line can be in doubt. A post that Discord refuses is tried with less in it, so that no game hangs on one.
Where nothing can be posted, the table is blocked with the cause, and tries are ever further apart until the
gateway or a click hints that the cause has gone.
"""

import logging
from collections import deque
from collections.abc import Collection
from typing import NoReturn

import discord

from bot.delivery import permissions, render
from bot.delivery.dependencies import Transport
from bot.delivery.failures import UNDELIVERED, Failure, failure_of, obstacle_of
from bot.delivery.live_post import LiveEditor
from bot.delivery.outages import OutageGuard
from bot.delivery.pictures import TablePictures
from bot.delivery.refused_messages import UNCUT, Cuts, Part
from bot.runtime.tasks import RetryingTask, RetryLaterError
from bot.screens import owed_post
from bot.screens.screen import Public
from bot.screens.wording import Wording
from bot.tables.outbox import Obstacle, Post
from bot.tables.rules import delivery_results
from bot.tables.state import TableState
from bot.tables.table import Announcement, Table

log = logging.getLogger(__name__)

# Seconds between tries while blocked. Discord bans an address that collects too many 403s.
FIRST_WAIT, LONGEST_WAIT, LONGEST_WAIT_IF_DELETED = 15, 300, 3600
# Seconds. A post that has waited longer is worded again, since its countdown starts when it is out.
FRESH = 0.25
CLICKS_APART = 60  # Seconds between the tries that clicks bring forward.


class PublicSender:
    """Sends one table's posts."""

    def __init__(
        self,
        table: Table,
        transport: Transport,
        live: LiveEditor,
        outages: OutageGuard,
        pictures: TablePictures,
    ) -> None:
        self._table = table
        self._transport = transport
        self._live = live
        self._pictures = pictures
        self._channel = transport.client.get_partial_messageable(table.state.channel)
        self._in_doubt = bool(table.state.outbox.posts)
        self._outages = outages
        self._clock = transport.background.clock
        self._cuts: dict[str, Cuts] = {}  # By nonce.
        self._deleted: deque[int] = deque(maxlen=100)  # Ids after the last post's: one may be on its way.
        self._is_locked = False  # As last told. An archived thread is not in discord.py's cache.
        self._wait = FIRST_WAIT
        self._tried_at = self._repost_at = 0.0
        self._drawn: tuple[Post, TableState] | None = None  # The last post sent, and what it shows.
        self._posting = RetryingTask(transport.background, self._post_all)
        self.held = table.is_new  # A new lobby is first offered as the answer to its command.

    def flush(self) -> None:
        """Starts on the posts that are owed, unless a failure is being waited out."""
        if self._table.state.outbox.posts:
            self._posting.ask()

    def retry_now(self) -> None:
        """Tries again at once, since whatever kept a post out may have passed."""
        if self._table.state.outbox.posts and not self.held:
            self._posting.hurry()

    def reconnected(self) -> None:
        """Tries again, and no longer trusts what it was told before, since events may have been missed."""
        self._is_locked = False
        self.retry_now()

    def clicked(self) -> None:
        """Brings the next try forward, now and then: whoever clicked may just have mended the cause."""
        if self._table.state.hold.blocked and self._clock.wall() - self._tried_at >= CLICKS_APART:
            self._repost_at = 0
            self.retry_now()

    async def check_channel(self, *, is_locked: bool | None = None) -> None:
        """Holds or frees the game, after the channel or the bot's permissions have changed."""
        self._is_locked = self._is_locked if is_locked is None else is_locked
        if obstacle := self._known_obstacle():
            await self._table.commit_if_open(delivery_results.block, obstacle)
        elif self._table.state.hold.blocked:
            self.retry_now()

    async def deleted(self, messages: Collection[int]) -> None:
        """Sends again what the table cannot do without. A deletion can overtake the answer to its post."""
        self._deleted.extend(message for message in messages if message > self._table.state.outbox.last_post)
        for message in messages:
            if delivery_results.is_needed(self._table.state, message):
                if (excess := self._table.state.outbox.deletions - delivery_results.PATIENT_DELETIONS) >= 0:
                    self._repost_at = self._clock.wall() + min(
                        FIRST_WAIT * 2**excess, LONGEST_WAIT_IF_DELETED
                    )
                await self._table.commit_if_open(delivery_results.deleted, message)

    async def release(self, message: int | None) -> None:
        """Takes over a new lobby, which is this message if the answer to the command arrived."""
        self._in_doubt = True
        try:
            if message:
                await self._table.commit_if_open(delivery_results.lobby_posted, message)
                self._in_doubt = False
                await self._check_not_deleted(message)
        finally:
            self.held = False

    async def confirm_from_click(self, clicked: discord.Message) -> None:
        """Counts a post as sent because it was clicked, though Discord's own word of it is late or lost."""
        state, serial = self._table.state, self._table.serial
        if state.outbox.posts and clicked.id > state.outbox.last_post and not clicked.flags.ephemeral:
            post = state.outbox.posts[0]
            screen = self._word(post, self._table.announcement())
            if clicked.channel.id == state.channel and render.is_shown_by(screen, clicked):
                await self._mark_sent(post, clicked.id, serial)

    def _known_obstacle(self) -> Obstacle | None:
        """What keeps a post out, as far as the gateway has told. Trying would only earn a 403."""
        client, state = self._transport.client, self._table.state
        if permissions.missing_now(client, state.guild, state.channel):
            return Obstacle.FORBIDDEN
        guild = client.get_guild(state.guild or 0)
        thread = guild and guild.get_thread(state.channel)
        return Obstacle.LOCKED if (thread.locked if thread else self._is_locked) else None

    async def _post_all(self) -> None:
        """Sends the owed posts, or looks for the one in doubt, until none is left."""
        table = self._table
        while table.state.outbox.posts:
            self._tried_at = self._clock.wall()
            if table.state.hold.blocked and self._tried_at < self._repost_at:
                raise RetryLaterError(self._repost_at - self._tried_at)
            if obstacle := self._known_obstacle():
                await self._block(obstacle)
            state, facts = table.state, table.announcement()
            post = state.outbox.posts[0]
            screen = self._word(post, facts)
            # The picture comes first, so that requests leave as evenly as their turns come.
            picture = None if self._in_doubt else await self._pictures.draw(screen)
            await self._transport.budget.first()
            if post not in table.state.outbox.posts:
                continue
            if table.state is not state or self._clock.wall() - self._tried_at > FRESH:
                screen = self._word(post, facts := table.announcement())
            self._outages.sending()
            try:
                await (
                    self._look_for(post, screen)
                    if self._in_doubt
                    else self._send(post, screen, facts.state, picture)
                )
            except UNDELIVERED as error:
                await self._handle_failure(post, screen, error)
        self._outages.sent()

    async def _look_for(self, post: Post, screen: Public) -> None:
        """Searches the channel for a post that is in doubt, since nonces expire within minutes."""
        serial, last = self._table.serial, discord.Object(self._table.state.outbox.last_post)
        async for message in self._channel.history(after=last, limit=None):
            if message.author == self._transport.client.user and render.is_shown_by(screen, message):
                await self._mark_sent(post, message.id, serial)
                break
        self._in_doubt = False

    async def _send(self, post: Post, screen: Public, state: TableState, picture: bytes | None) -> None:
        serial = self._table.serial
        self._in_doubt, self._drawn = True, (post, state)
        message = await self._channel.send(**render.new_message(screen, picture), nonce=post.nonce)
        await self._mark_sent(post, message.id, serial)
        self._in_doubt = False

    async def _mark_sent(self, post: Post, message: int, serial: int) -> None:
        """Strikes the post off, and hands the live part over to it."""
        self._outages.sent()
        replaced = await self._table.commit_if_open(delivery_results.posted, post, message, serial)
        cuts, self._wait = self._cuts.pop(post.nonce, UNCUT), FIRST_WAIT
        live = self._table.state.outbox.live_post
        if self._drawn and self._drawn[0] == post and live and live.message == message:
            self._live.shows(message, self._drawn[1], cuts)
        self._drawn = None
        if replaced:
            self._live.retire(replaced)
        self._pictures.prepare()
        await self._check_not_deleted(message)

    async def _check_not_deleted(self, message: int) -> None:
        """Acts on a deletion that was reported before the message was known to be ours."""
        if message in self._deleted:
            await self.deleted([message])
        self._deleted.clear()

    def _word(self, post: Post, facts: Announcement) -> Public:
        """The post's screen, less whatever Discord has refused of it. One that cannot be worded goes bare."""
        cuts = self._cuts.get(post.nonce, UNCUT)
        if Part.NAMES in cuts.parts:
            facts = facts._replace(state=owed_post.without_players_words(facts.state))
        try:
            screen = (owed_post.bare if Part.BOXES in cuts.parts else owed_post.in_full)(post, facts)
        except Exception:
            log.exception("A post of game %d could not be worded", facts.state.id)
            cuts = self._cuts[post.nonce] = Cuts(Part.NAMES | Part.BOXES)
            screen = owed_post.bare(post, facts)
        apology = Wording.of_table(facts.state).say("notice-refused")
        return self._transport.commands.apply(cuts.apply(screen, apology))

    async def _handle_failure(self, post: Post, screen: Public, error: BaseException) -> None:
        """Tells the table what a failed post means for it. Raises if it is to be tried again later."""
        table, failure = self._table, failure_of(error)
        if failure is Failure.CHANNEL_GONE:
            await table.commit_if_open(delivery_results.channel_lost)
        elif failure is Failure.FORBIDDEN:
            await self._block(obstacle_of(error))
        elif failure is Failure.MESSAGE_GONE:
            await table.commit_if_open(delivery_results.renew, post)
            raise error
        elif failure is Failure.BAD_PAYLOAD:
            await self._cut(post, screen, error)
        else:
            self._outages.send_failed()
            raise error

    async def _cut(self, post: Post, screen: Public, error: BaseException) -> None:
        """Tries a refused post with less. When nothing is left, a notice is dropped and a phase waits."""
        self._in_doubt = False
        if cuts := self._cuts.pop(post.nonce, UNCUT).after(error, screen):
            self._cuts[post.nonce] = cuts
        elif post.notice and not self._table.state.hold.blocked:
            await self._table.commit_if_open(delivery_results.discard, post)
        else:
            await self._block(Obstacle.REFUSED)

    async def _block(self, obstacle: Obstacle) -> NoReturn:
        """Holds the table, and raises to wait longer than the last time."""
        self._in_doubt = True  # Without the permission, the history that was searched looked empty.
        state = self._table.state
        if not state.hold.blocked:
            log.info("Game %d waits, since nothing can be posted in its channel: %s", state.id, obstacle)
        self._outages.sent()
        await self._table.commit_if_open(delivery_results.block, obstacle)
        wait, self._wait = self._wait, min(2 * self._wait, LONGEST_WAIT)
        raise RetryLaterError(wait)
