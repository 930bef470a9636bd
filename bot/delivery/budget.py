"""Discord allows a bot 50 requests a second. Posts go first; everything else gives way."""

import asyncio

from aiolimiter import AsyncLimiter


class Budget:
    def __init__(self, per_second: int) -> None:
        self._limiter = AsyncLimiter(per_second / 5, time_period=1 / 5)
        self._back_of_queue = asyncio.Lock()

    @property
    def is_tight(self) -> bool:
        """Something that can wait is already waiting."""
        return self._back_of_queue.locked()

    async def first(self) -> None:
        await self._limiter.acquire()

    async def when_free(self) -> None:
        """Only one of these stands in the queue at a time, so a post never waits behind more than one."""
        async with self._back_of_queue:
            await self._limiter.acquire()
