"""One game, one change at a time.

Whatever changes a table is a plain function of a `Change`, a working copy. `commit` runs it under the table's
lock, saves the copy in one transaction, swaps it in, and calls `on_commit`, by which delivery learns what is
owed. So memory never runs ahead of the disk, and a rule that raises has changed nothing.

The game itself never leaves the table. Players are shown it through `open_phase`, which is None until the
phase's post is out, so that no panel can run ahead of the channel.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from bot.runtime.blame import at_game
from bot.runtime.clock import Clock
from bot.tables.change import Change
from bot.tables.denial import TableClosedError
from bot.tables.outbox import Outbox
from bot.tables.rules import pacing, phases
from bot.tables.shared_history import continued
from bot.tables.state import Stage, TableState
from bot.tables.storage import Saved, Store
from engine.chronicle import Chronicle
from engine.state import Game
from engine.story.hindsight import Hindsight
from engine.view import View, Village, view_of, village_of

P = ParamSpec("P")
T = TypeVar("T")


class OpenPhase:
    """A phase whose post is out, and the only source of a seat's view."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._last_view: View | None = None
        self.serial = game.serial

    @cached_property
    def village(self) -> Village:
        """What everybody knows."""
        return village_of(self._game)

    def view(self, seat: int) -> View:
        """What one seat knows. The last is kept, since answering a click asks for it several times."""
        if self._last_view is None or self._last_view.me.seat != seat:
            self._last_view = view_of(self._game, seat)
        return self._last_view


class Announcement(NamedTuple):
    """What a post that is owed may tell: the table as it will be once that is out, and nobody's view."""

    state: TableState
    village: Village | None
    truth: Hindsight | None


class Table:
    """A lobby or a game, with its people, its timer and its outbox."""

    def __init__(
        self,
        saved: Saved,
        store: Store,
        clock: Clock,
        on_commit: Callable[["Table"], None],
        *,
        is_new: bool = False,
    ) -> None:
        self._store = store
        self._clock = clock
        self._on_commit = on_commit
        self._lock = asyncio.Lock()
        self._on_disk = None if is_new else saved
        self._swap_in(saved)
        self.is_new = is_new  # Opened by this run of the bot, not read from the store.
        self.is_closed = False

    @property
    def state(self) -> TableState:
        """As last committed. It is never changed in place."""
        return self._saved.state

    @property
    def serial(self) -> int:
        """The number of the newest phase, posted or not, or 0 in a lobby."""
        return self._saved.game.serial if self._saved.game else 0

    @property
    def due_at(self) -> float | None:
        """The game time at which `tick` next has something to do."""
        state, game = self._saved
        return pacing.next_due(state, game.phase if game else None) if self._saved.is_busy else None

    @property
    def is_closing(self) -> bool:
        """Whether the next `tick` would close the open phase, or the time for answering its roll call."""
        timer = self.state.timer
        due = timer.deadline if timer.floor else timer.cue or timer.deadline
        return due is not None and timer.stopped_at is None and self._clock.now() >= due

    def announcement(self) -> Announcement:
        """The facts for wording the first post that is owed."""
        state, game = self._saved
        preview = Change(state.copy(), None, self._clock.now(), self._clock.lost)
        preview.state.hold.blocked = False
        if not preview.timer.posted:
            phases.announce(preview)
        return Announcement(preview.state, village_of(game) if game else None, self._saved.hindsight())

    async def commit(self, rule: Callable[Concatenate[Change, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Applies a rule and returns once that is on disk. If the rule or the save raises, nothing changes.

        A table closes with the commit that leaves it nothing to do, and then refuses all others: a straggler
        would otherwise write back what has been erased since.
        """
        async with self._lock:
            if self.is_closed:
                raise TableClosedError
            state, game = self._saved
            change = Change(state.copy(), game and game.copy(), self._clock.now(), self._clock.lost)

            def apply() -> T:
                with at_game(state.id):
                    return rule(change, *args, **kwargs)

            # Playing a game out takes long, and all the other tables would wait.
            result = apply() if state.jumped_at is None else await asyncio.to_thread(apply)
            if dealt := change.dealt:
                dealt.chronicle = continued(game.chronicle if game else Chronicle(), dealt.chronicle)
            saved = Saved(change.state, change.dealt)
            await self._store.save(self._on_disk, saved)
            self._swap_in(saved)
            self._on_disk, self.is_closed = saved, not saved.is_busy
        self._on_commit(self)
        return result

    async def commit_if_open(
        self, rule: Callable[Concatenate[Change, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T | None:
        """Commits what no player asked for, such as Discord's answer. A closed table has no use for it."""
        with suppress(TableClosedError):
            return await self.commit(rule, *args, **kwargs)
        return None

    async def tick(self) -> None:
        """Does what has fallen due, if anything has."""
        clock, due = self._clock, self.due_at
        if due is not None and (clock.now() >= due or pacing.has_drifted(self.state, clock.lost)):
            await self.commit_if_open(pacing.tick)

    async def close(self) -> None:
        """Stops the table for good without saving, before its rows are deleted."""
        async with self._lock:
            self._swap_in(Saved(replace(self.state, stage=Stage.OVER, outbox=Outbox()), None))
            self.is_closed = True
        self._on_commit(self)

    def _swap_in(self, saved: Saved) -> None:
        """Makes this the table's state, and opens its phase if the post is out."""
        state, game = self._saved = saved
        is_open = state.stage is Stage.PLAYING and state.timer.posted
        self.open_phase = OpenPhase(game) if game and is_open else None
