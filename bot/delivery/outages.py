"""Keeps a phase from closing on people who could not reach it.

There is one rule: a phase closes only on a recent sign that Discord is there, and while nothing that this
table sends is failing. A busy bot always has such a sign. A quiet one gets it at the deadline, by an edit
that it would have made a moment later anyway. When the sign does not come, a click goes unanswered or a post
sticks, the table is held as of the last sign, so that its players get back all the time that is in doubt. It
then owes a notice, and the first post that gets through lets it go on.
"""

import asyncio

import discord

from bot.delivery.click_tokens import Token
from bot.delivery.dependencies import Transport
from bot.delivery.failures import UNDELIVERED, Failure, failure_of
from bot.delivery.live_post import LiveEditor
from bot.tables.outbox import Obstacle
from bot.tables.rules import delivery_results
from bot.tables.table import Table
from engine.state import DARK

RECENT = 8  # Seconds. It covers the grace after the last player's Done.


class OutageGuard:
    """Judges whether one table's players can act."""

    def __init__(self, table: Table, transport: Transport, live: LiveEditor) -> None:
        self._table = table
        self._live = live
        self._signs = transport.signs
        self._background = transport.background
        self._clock = transport.background.clock
        self._given_back_until = 0.0
        self._stuck: asyncio.TimerHandle | None = None
        self._sending_since = 0.0
        self._is_failing = False
        self._nights_click: Token[discord.Interaction] | None = None

    @property
    def obstacle(self) -> Obstacle | None:
        """Why the table waits, if it does. One whose phase is not yet posted waits without being held."""
        state = self._table.state
        if state.hold.blocked:
            return state.outbox.obstacle
        return Obstacle.NO_CONNECTION if self._is_failing and not state.timer.posted else None

    async def confirm(self) -> bool:
        """Whether the phase may close now. If not, the table has been held."""
        state = self._table.state
        since = self._sending_since if self._is_failing else self._last_sign()
        is_recent = self._clock.now() - self._signs.last(state.guild) <= RECENT
        if state.outbox.live_post and not self._is_failing and (is_recent or await self._probe()):
            return True
        await self._hold(since)
        return False

    def answered(self, click: discord.Interaction) -> None:
        """Takes an answered click as a sign, and keeps it for a free probe of the omen."""
        self._signs.note(click.guild_id)
        phase = self._table.open_phase
        self._nights_click = Token(click, self._clock) if phase and phase.village.phase in DARK else None

    def unanswered(self) -> None:
        """Holds the table, because somebody's click on it could not be answered."""
        self._background.spawn(self._hold(self._last_sign()))

    def sending(self) -> None:
        """Starts timing a post at its first try. If it is not out within a beat, the table is held."""
        if self._stuck is None:
            since = self._sending_since = self._last_sign()
            self._stuck = self._clock.later(
                self._clock.beat, lambda: self._background.spawn(self._hold(since))
            )

    def send_failed(self) -> None:
        """Records that a try at a post came to nothing."""
        self._is_failing = True

    def sent(self) -> None:
        """Records that no post is stuck."""
        if self._stuck:
            self._stuck.cancel()
        self._stuck, self._is_failing = None, False

    def _last_sign(self) -> float:
        """Since when players may have been cut off, less any time that they have been given back."""
        return max(self._signs.last(self._table.state.guild), self._given_back_until)

    async def _hold(self, since: float) -> None:
        """Stops a running timer as of this time."""
        if self._table.state.timer.closes_at:
            self._given_back_until = self._clock.now()
            await self._table.commit_if_open(delivery_results.block, Obstacle.NO_CONNECTION, since)

    async def _probe(self) -> bool:
        """Asks Discord for a sign, and waits one beat for it. The request is left to run its course."""
        settled, outcome = self._signs.next(self._table.state.guild), []

        def settle(is_there: bool) -> None:
            if not settled.is_set():
                outcome.append(is_there)
                settled.set()

        async def ask() -> None:
            try:
                if await self._ask_for_free():
                    settle(True)
                elif not await self._live.close():
                    settle(False)
            except UNDELIVERED:
                settle(False)

        patience = self._clock.later(self._clock.beat, lambda: settle(False))
        self._background.spawn(ask())
        await settled.wait()
        patience.cancel()
        return all(outcome)

    async def _ask_for_free(self) -> bool:
        """Reads back the answer to a click, if the live post has no countdown left to take off."""
        if not (self._live.is_spent and self._nights_click):
            return False
        token, self._nights_click = self._nights_click, None
        if not token.is_alive:
            return False
        try:
            await token.holder.original_response()
        except discord.HTTPException as error:
            return failure_of(error) is not Failure.PASSING
        return True
