"""Work that nobody waits for. Tasks start on demand and finish; none idles."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from types import MethodType
from typing import Any
from weakref import ref

from bot.runtime.clock import Clock

log = logging.getLogger(__name__)

FIRST_RETRY, LAST_RETRY = 1.0, 30.0

Work = Callable[[], Awaitable[None]]


class RetryLaterError(Exception):
    """The work cannot go on now, and is to be tried again after so many seconds."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class Background:
    """Keeps the tasks that are under way, logs their faults, and stops them at the end."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.closed = False
        self._tasks: set[asyncio.Task[None]] = set()
        self._turn = asyncio.Lock()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Starts this work, unless the bot is stopping."""
        if self.closed:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def give_way(self) -> None:
        """Waits for a turn of the event loop that no other caller has.

        A click takes several turns to answer, and would wait in each for all the work that is ready, such as
        a dawn's panels.
        """
        async with self._turn:
            await asyncio.sleep(0)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)

    async def close(self, grace: float) -> None:
        """Waits so long for the tasks, and cancels the rest. What they owe is taken up at the next start."""
        self.closed = True
        if self._tasks:
            _, unfinished = await asyncio.wait(self._tasks, timeout=grace)
            for task in unfinished:
                task.cancel()


class RetryingTask:
    """Runs its work when asked, once at a time, and again with a growing delay for as long as it fails.

    The work is mostly a method of the task's own holder, which is kept alive only while that runs. The two
    would otherwise be a cycle, and a finished game would stay in memory until a full garbage collection.
    """

    __slots__ = ("_asked", "_background", "_delay", "_function", "_holder", "_hurried", "_running", "_timer")

    def __init__(self, background: Background, work: Work) -> None:
        self._background = background
        self._function = work.__func__ if isinstance(work, MethodType) else work
        self._holder = ref(work.__self__) if isinstance(work, MethodType) else None
        self._running = self._asked = self._hurried = False
        self._timer: asyncio.TimerHandle | None = None
        self._delay = FIRST_RETRY

    def ask(self) -> None:
        """Runs the work soon. It cuts no delay short, so that clicks cannot hammer what is failing."""
        self._asked = True
        if not self._running and not self._timer and (work := self._work()):
            self._running = True
            self._background.spawn(self._run(work))

    def hurry(self) -> None:
        """Runs the work now, cutting short any delay, also one that work now under way may earn."""
        self._hurried = True
        self.cancel()
        self.ask()

    def after(self, seconds: float) -> None:
        """Runs the work after so many seconds, in place of any earlier plan."""
        self.cancel()
        self._timer = self._background.clock.later(seconds, self.hurry)

    def cancel(self) -> None:
        """Drops the planned run, if any."""
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _work(self) -> Work | None:
        """The work, unless it is a method of something that is gone."""
        if self._holder is None:
            return self._function
        return None if (holder := self._holder()) is None else MethodType(self._function, holder)

    async def _run(self, work: Work) -> None:
        try:
            while self._asked:
                self._asked = self._hurried = False
                await work()
            self._delay = FIRST_RETRY
        except RetryLaterError as later:
            self.after(later.seconds)
        except Exception:
            log.warning("%s failed; again in %d s", work.__qualname__, self._delay, exc_info=True)
            self.after(self._delay)
            self._delay = min(2 * self._delay, LAST_RETRY)
        finally:
            self._running = False
        if self._hurried:
            self.hurry()
