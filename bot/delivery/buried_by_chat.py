"""Brings a table's buttons back down when chat has buried them."""

from bot.delivery.dependencies import Transport
from bot.runtime.tasks import RetryingTask, RetryLaterError
from bot.tables.rules import reposts
from bot.tables.table import Table

BURIED_UNDER = 10  # Chat messages: about a phone's screen.


class ChatFollower:
    """Counts the chat below one table's live post."""

    def __init__(self, table: Table, transport: Transport) -> None:
        self._table = table
        self._transport = transport
        self._under = table.state.outbox.live_post
        self._below = 0
        self._following = RetryingTask(transport.background, self._follow)

    def count(self) -> None:
        """Counts one chat message."""
        if self._under != (live := self._table.state.outbox.live_post):
            self._under, self._below = live, 0
        self._below += 1
        if self._below >= BURIED_UNDER and not self._transport.budget.is_tight:
            self._following.ask()

    async def _follow(self) -> None:
        table = self._table
        wait = reposts.wait(table.state, self._transport.background.clock.now())
        if wait is None or self._under != table.state.outbox.live_post or self._below < BURIED_UNDER:
            return
        if wait:
            raise RetryLaterError(wait)
        await table.commit_if_open(reposts.follow_chat)
