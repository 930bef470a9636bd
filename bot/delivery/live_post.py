"""Keeps the countdown, the count and the buttons of a table's live post up to date, as cheaply as it can.

Edits are not owed in the database: what the post should show is compared with what it last showed. Whoever
clicks on the post leaves a token that edits it for a quarter of an hour at no rate-limited request, so with
one the count follows every click. Without one, only what players must know is redrawn at once, and the count
a few times in a phase.
"""

from typing import Any, NamedTuple

import discord

from bot.delivery import render
from bot.delivery.failures import UNDELIVERED, Failure, failure_of
from bot.delivery.transport import TOKEN_LIFE, Transport, report
from bot.runtime.tasks import RetryingTask, RetryLaterError
from bot.screens import lobby, phase_post
from bot.screens.screen import Public
from bot.tables.outbox import LivePost
from bot.tables.rules import delivery_results
from bot.tables.rules.pacing import NOTICEABLE, has_drifted
from bot.tables.state import Stage, TableState
from bot.tables.table import Table
from engine.state import Phase

FREE_GAP = 1.0  # Seconds between free redraws of a count.
SLOW_GAP = 300
LAST_SECONDS = 10  # No paid redraw of a count is worth it this late.
# Paid redraws of a count, which keep a round within ten requests. The day's goes to its last call.
PAID_COUNTS = {Phase.NIGHT: 2, Phase.DAY: 0}
PAID_TURNS = 3  # Paid redraws of who has the floor. The last is a timetable, which needs no more.


class Gist(NamedTuple):
    """What a live post shows. A change of `frame` or of the deadline is urgent; the rest can wait."""

    message: int
    frame: tuple[object, ...]
    closes_at: int
    headcount: tuple[int, int]
    floor: tuple[int, ...] = ()


class EditToken(NamedTuple):
    """A click on a message, through which that message can be edited for free."""

    message: int
    click: discord.Interaction
    expires_at: float


def current(state: TableState) -> LivePost | None:
    """The live post, while it is the lobby's or the open phase's own."""
    return state.outbox.live_post if state.timer.posted and state.stage is not Stage.OVER else None


class LiveEditor:
    """Edits one table's live post, and takes the countdown off those before it."""

    def __init__(self, table: Table, transport: Transport) -> None:
        self._table = table
        self._clock = transport.background.clock
        self._budget = transport.budget
        self._channel = transport.client.get_partial_messageable(table.state.channel)
        self._shown: Gist | None = None
        self._shown_at = 0.0
        self._token: EditToken | None = None
        self._old: list[LivePost] = []
        self._below = 0
        self._paid_turns = 0
        self._editing = RetryingTask(transport.background, self._edit_all)

    def screen(self, *, by_click: bool = True) -> Public | None:
        """What the live post should show. None while it belongs to a phase that has closed."""
        state, phase = self._table.state, self._table.open_phase
        if current(state) is None:
            return None
        timetable = self._paid_turns >= PAID_TURNS and not by_click
        return (
            phase_post.live_part(state, phase.village, timetable=timetable) if phase else lobby.lobby(state)
        )

    def shows(self, message: int, state: TableState) -> None:
        """Records that the message was drawn from this state."""
        self._shown, self._shown_at = self._gist(message, state), self._clock.now()

    def has_token(self, message: int) -> bool:
        """Whether this message can be edited for free."""
        token = self._token
        return token is not None and token.message == message and self._clock.wall() < token.expires_at

    def keep_token(self, message: int, click: discord.Interaction) -> None:
        """Keeps a click whose answer was this message, for editing it later."""
        self._token = EditToken(message, click, self._clock.wall() + TOKEN_LIFE)
        self._editing.cancel()

    def drop_token(self) -> None:
        """Forgets a token that Discord no longer takes."""
        self._token = None

    def count_chat(self) -> int:
        """Counts a chat message, and gives how many now lie below the live post."""
        self._below += 1
        return self._below

    def retire(self, old: LivePost) -> None:
        """Takes the countdown off a post that has been replaced."""
        self._old.append(old)
        self._below = self._paid_turns = 0
        self.flush()

    def flush(self) -> None:
        """Plans the next edit, if one is needed."""
        wait = 0 if self._old else self._wait()
        if wait == 0:
            self._editing.hurry()
        elif wait:
            self._editing.ask()

    def _gist(self, message: int, state: TableState) -> Gist:
        roster, phase = state.roster, self._table.open_phase
        if phase is None or state.stage is Stage.LOBBY:  # The table may have moved on since it was drawn.
            return Gist(message, (roster.seats, state.settings, roster.host, state.wish), 0, (0, 0))
        frame = (phase.serial, state.hold.paused, roster.no_human_lives(phase.village))
        headcount = (0, 0) if state.practice else roster.headcount(phase.village)
        return Gist(message, frame, state.timer.closes_at or 0, headcount, state.timer.floor)

    def _wait(self) -> float | None:
        """Seconds until the live post should be redrawn, or None if it need not be."""
        state, shown, phase = self._table.state, self._shown, self._table.open_phase
        live = current(state)
        # A deadline that has drifted is about to be put right.
        if live is None or state.hold.blocked or has_drifted(state, self._clock.lost):
            return None
        gist = self._gist(live.message, state)
        if shown is None or shown[:2] != gist[:2] or gist.closes_at > shown.closes_at + NOTICEABLE:
            return 0
        if gist.floor != shown.floor and (self.has_token(gist.message) or self._paid_turns < PAID_TURNS):
            return 0
        is_sooner = gist.closes_at < shown.closes_at - NOTICEABLE
        if not phase or (gist.headcount == shown.headcount and not is_sooner):
            return None
        now, timer = self._clock.now(), state.timer
        too_late = (timer.deadline or 0) - LAST_SECONDS
        if is_sooner and now < too_late:
            return 0
        if self.has_token(gist.message):
            return max(self._shown_at + FREE_GAP - now, 0)
        paid = PAID_COUNTS.get(phase.village.phase, 1)
        gap = SLOW_GAP if timer.length > 3 * SLOW_GAP else timer.length / (paid + 1)
        due = max(self._shown_at + gap, now)
        return None if self._budget.is_tight or due > too_late else due - now

    async def _edit_all(self) -> None:
        while self._old:
            old = self._old.pop(0)
            await self._retire(old)
            if self._token and self._token.message == old.message:
                self._token = None  # It keeps a whole click in memory.
        wait, live = self._wait(), self._table.state.outbox.live_post
        if wait:
            raise RetryLaterError(wait)
        if wait is None or live is None:
            return
        if not (is_free := self.has_token(live.message)):
            await self._budget.when_free()
            self._paid_turns += bool(self._shown and self._shown.floor != self._table.state.timer.floor)
        state, screen = self._table.state, self.screen(by_click=is_free)
        if screen and state.outbox.live_post == live:
            self.shows(live.message, state)
            edit = render.whole_edit if state.stage is Stage.LOBBY else render.live_edit
            await self._redraw(live.message, edit(screen))

    async def _redraw(self, message: int, parts: dict[str, Any]) -> None:
        had_token = self.has_token(message)
        try:
            await self.edit(message, parts)
        except UNDELIVERED as error:
            failure = failure_of(error)
            if failure is Failure.MESSAGE_GONE:
                await report(self._table, delivery_results.live_post_lost, message)
            elif failure is Failure.CHANNEL_GONE:
                await report(self._table, delivery_results.channel_lost)
            elif had_token or failure is Failure.PASSING:
                self._token = self._shown = None
                raise
            elif failure is Failure.FORBIDDEN:
                await report(self._table, delivery_results.block)

    async def _retire(self, old: LivePost) -> None:
        """Deletes an old bar, or strips an old post. One try is enough: old buttons lead to the present."""
        if self._is_dawn_under_its_reading(old) and not self.has_token(old.message):
            return
        try:
            if old.is_bar or not self.has_token(old.message):
                await self._budget.when_free()
            if old.is_bar:
                await self._channel.get_partial_message(old.message).delete()
            elif old.serial and old.serial == self._table.serial:
                # A bar has taken over its countdown. Its buttons still work.
                await self.edit(old.message, {"content": None})
            else:
                retired = phase_post.retired(self._table.state, old.serial)
                await self.edit(old.message, render.live_edit(retired))
        except UNDELIVERED:
            return

    def _is_dawn_under_its_reading(self, old: LivePost) -> bool:
        """Such a post has no countdown to go stale and its buttons still work, so it is left as it is."""
        live, reading = self._table.state.outbox.live_post, self._table.state.outbox.roll_call
        return bool(
            live and reading and old == live._replace(message=old.message) and live.message == reading.message
        )

    async def edit(self, message: int, parts: dict[str, Any]) -> None:
        """Edits one of the table's posts, through a click's token if there is one."""
        if self._token and self.has_token(message):
            await self._token.click.edit_original_response(**parts)
        else:
            await self._channel.get_partial_message(message).edit(**parts)
