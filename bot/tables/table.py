"""One game, one change at a time.

click → apply to a copy → one transaction → swap the copy in → answer → deliver what is owed
"""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from bot.delivery.public import Courier
from bot.runtime.tasks import RetryingTask
from bot.store.games import Saved
from bot.tables.change import Change
from bot.tables.denial import Denial, insist
from bot.tables.rules import pacing
from bot.tables.state import Record, Stage
from engine.story.hindsight import Hindsight, hindsight_of
from engine.view import View, Village, view_of, village_of

if TYPE_CHECKING:
    from bot.app.client import VillageHead

P = ParamSpec("P")
T = TypeVar("T")


class Table:
    """Hands out views of its game, never the game."""

    def __init__(self, bot: "VillageHead", saved: Saved, *, is_new: bool = False) -> None:
        self.bot = bot
        self._saved = saved
        self._on_disk = None if is_new else saved
        self._erased = False
        self._lock = asyncio.Lock()
        self._alarm = RetryingTask(bot.background, self._ring)
        self._alarm_at: float | None = None
        self.courier = Courier(self, is_new=is_new)

    @property
    def record(self) -> Record:
        return self._saved.record

    @property
    def is_busy(self) -> bool:
        return self._saved.is_busy

    @property
    def serial(self) -> int:
        return self._saved.game.serial if self._saved.game else 0

    def village(self) -> Village | None:
        return village_of(self._saved.game) if self._saved.game else None

    def view(self, seat: int) -> View:
        insist(self._saved.game, Denial.NOT_BEGUN)
        assert self._saved.game
        return view_of(self._saved.game, seat)

    def hindsight(self) -> Hindsight | None:
        return hindsight_of(self._saved.game)

    async def change(self, edit: Callable[Concatenate[Change, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Returns once the edit is on disk. If the edit or the save raises, nothing has changed."""
        async with self._lock:
            insist(not self._erased, Denial.GAME_GONE)
            record, game = self._saved
            clock = self.bot.clock
            change = Change(replace(record), game and game.copy(), clock.now(), clock.lost)
            result = edit(change, *args, **kwargs)
            saved = Saved(change.record, change.dealt)
            await self.bot.games.save(self._on_disk, saved, clock.wall())
            self._saved = self._on_disk = saved
        self.bot.tables.take_stock(self)
        self._set_alarm()
        return result

    async def act(
        self, edit: Callable[Concatenate[Change, P], object], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """A change that answers no click, so that what it owes can go out at once."""
        await self.change(edit, *args, **kwargs)
        self.courier.set_out()

    def wake(self) -> None:
        """After a start or a gap in the clock. In tasks of its own, so that a fault stays at this table."""
        self._alarm.hurry()
        self.bot.background.spawn(self._catch_up())

    async def _catch_up(self) -> None:
        self.courier.knock()
        self.courier.prepare_picture()
        self.courier.set_out()

    async def erase(self) -> None:
        """Stops the table for good, before its rows are deleted."""
        async with self._lock:
            self._erased = True
            self._saved = Saved(replace(self.record, stage=Stage.OVER, posts=(), pushes=(), card=None), None)
        self._alarm.cancel()

    def _due(self) -> float | None:
        record, game = self._saved
        if not self.is_busy:
            return None
        return pacing.next_due(record, game.phase if game else None)

    def _set_alarm(self) -> None:
        """An alarm that rings early is simply set again, so only an earlier one needs a new timer."""
        due = self._due()
        if due is None:
            self._alarm.cancel()
        elif self._alarm_at is None or due < self._alarm_at:
            self._alarm_at, wait = due, due - self.bot.clock.now()
            self._alarm.after(wait)

    async def _ring(self) -> None:
        clock, due = self.bot.clock, self._due()
        self._alarm_at = None
        if due is None or not clock.is_running:
            return
        if clock.now() >= due or pacing.has_drifted(self.record, clock.lost):
            await self.act(pacing.tick)
        self._set_alarm()
