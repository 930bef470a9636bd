"""Wakes a table when something falls due."""

from collections.abc import Awaitable, Callable

from bot.runtime.tasks import Background, RetryingTask
from bot.tables.table import Table


class Alarm:
    """One table's timer on the event loop. A tick that fails is tried again.

    Before a phase closes it asks `may_close`, which holds the table if its answer is no.
    """

    def __init__(
        self, table: Table, background: Background, may_close: Callable[[Table], Awaitable[bool]]
    ) -> None:
        self.table = table
        self._may_close = may_close
        self._clock = background.clock
        self._ringing = RetryingTask(background, self._ring)
        self._set_for: float | None = None

    def set(self) -> None:
        """Follows the table's deadline. Only an earlier one moves it, since an early ring sets it again."""
        due = self.table.due_at
        if due is None:
            self._ringing.cancel()
        elif self.table.state.jumped_at is not None and due <= self._clock.now():  # A restart may rewind it.
            self.ring_now()
        elif self._set_for is None or due < self._set_for:
            self._set_for = due
            self._ringing.after(due - self._clock.now())

    def ring_now(self) -> None:
        """Has the table look at the clock, after a start, a gap in it or a jump to the ending."""
        self._ringing.hurry()

    async def _ring(self) -> None:
        """Has the table do what is due, unless the clock stands or its players are cut off."""
        self._set_for = None
        if not self._clock.is_running:
            return
        may_tick = not self.table.is_closing or await self._may_close(self.table)
        if may_tick and self._clock.is_running:
            await self.table.tick()
        self.set()
