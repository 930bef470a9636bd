"""Shares out the 50 requests a second that Discord allows a bot.

Posts go first. DMs and edits that players need give way to them. What is merely nice is left out once the
last few seconds have used most of the allowance, unless there is room for it this very moment.
"""

import asyncio
from collections import deque

from aiolimiter import AsyncLimiter

MEMORY = 5  # Seconds over which use is measured.
TIGHT = 0.6  # Of the allowance.


class Budget:
    """Makes each rate-limited request wait for its turn."""

    def __init__(self, per_second: int) -> None:
        self._limiter = AsyncLimiter(max(per_second / 20, 1), time_period=max(1 / 20, 1 / per_second))
        self._back_of_queue = asyncio.Lock()
        self._asked_at: deque[float] = deque(maxlen=int(TIGHT * MEMORY * per_second))

    @property
    def is_tight(self) -> bool:
        """Whether most of the allowance is in use."""
        asked, now = self._asked_at, asyncio.get_running_loop().time()
        return len(asked) == asked.maxlen and now - asked[0] < MEMORY

    @property
    def has_spare(self) -> bool:
        """Whether a request that could be left out would keep no other waiting."""
        return not self.is_tight or self._limiter.has_capacity(self._limiter.max_rate)

    async def first(self) -> None:
        """Waits for a post's turn."""
        self._note()
        await self._limiter.acquire()

    async def when_free(self) -> None:
        """Waits for another request's turn. One queues at a time, so a post never waits behind more."""
        self._note()
        async with self._back_of_queue:
            await self._limiter.acquire()

    def _note(self) -> None:
        now = asyncio.get_running_loop().time()
        while self._asked_at and now - self._asked_at[0] >= MEMORY:
            self._asked_at.popleft()
        self._asked_at.append(now)
