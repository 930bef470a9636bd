"""Keeps the clock, the count and the buttons of a table's card up to date, as cheaply as it can.

Edits are not owed in the database: the card is compared with what it last showed. An edit goes through the
token of a click on the card, the pen, whenever there is one, because that costs no rate-limited request.
"""

from typing import TYPE_CHECKING, Any, NamedTuple

import discord

from bot.delivery import render
from bot.delivery.failures import UNDELIVERED, Failure, failure_of
from bot.delivery.private import TOKEN_LIFE
from bot.runtime.tasks import RetryingTask, RetryLaterError
from bot.screens import lobby, phase_post
from bot.screens.screen import Public
from bot.tables.rules import delivery_results
from bot.tables.rules.pacing import NOTICEABLE, has_drifted
from bot.tables.state import Posted, Record, Stage
from engine.state import Phase

if TYPE_CHECKING:
    from bot.tables.table import Table

PEN_GAP = 1.0  # Seconds between free redraws of a count.
SLOW_GAP = 300
LAST_SECONDS = 10  # No paid redraw of a count is worth it this late.
# Paid redraws of a count, which keep a round within ten requests. The day's goes to its last call.
PAID_COUNTS = {Phase.NIGHT: 2, Phase.DAY: 0}


class Gist(NamedTuple):
    """What a card shows. A change of `frame` or of the deadline is urgent; the rest can wait."""

    message: int
    frame: tuple[object, ...]
    closes_at: int
    headcount: tuple[int, int]


class Pen(NamedTuple):
    message: int
    click: discord.Interaction
    dries_at: float


def live_card(record: Record) -> Posted | None:
    """The card, while it is the open phase's own."""
    return record.card if record.hourglass.announced and record.stage is not Stage.OVER else None


class CardKeeper:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._bot = table.bot
        self._shown: Gist | None = None
        self._shown_at = 0.0
        self._pen: Pen | None = None
        self._old: list[Posted] = []
        self._below = 0
        self._editing = RetryingTask(self._bot.background, self._edit_all)

    def screen(self) -> Public | None:
        """None while the card belongs to a phase that has closed."""
        record, village = self._table.record, self._table.village()
        if live_card(record) is None:
            return None
        return phase_post.live_part(record, village) if village else lobby.lobby(record)

    def shows(self, message: int, record: Record) -> None:
        self._shown, self._shown_at = self._gist(message, record), self._bot.clock.now()

    def has_pen(self, message: int) -> bool:
        return (
            self._pen is not None
            and self._pen.message == message
            and self._bot.clock.wall() < self._pen.dries_at
        )

    def take_pen(self, message: int, click: discord.Interaction) -> None:
        self._pen = Pen(message, click, self._bot.clock.wall() + TOKEN_LIFE)
        self._editing.cancel()

    def bury(self) -> int:
        """Counts a chat message, and gives how many now lie below the card."""
        self._below += 1
        return self._below

    def retire(self, card: Posted) -> None:
        self._old.append(card)
        self._below = 0

    def set_out(self) -> None:
        wait = 0 if self._old else self._wait()
        if wait == 0:
            self._editing.hurry()
        elif wait:
            self._editing.ask()

    def _gist(self, message: int, record: Record) -> Gist:
        village = self._table.village()
        if village is None or record.stage is Stage.LOBBY:  # Begin may have come since it was drawn.
            return Gist(message, (record.seats, record.settings, record.host, record.wish), 0, (0, 0))
        frame = (village.serial, record.paused, record.no_human_lives(village))
        return Gist(
            message, frame, record.closes_at or 0, (0, 0) if record.practice else record.headcount(village)
        )

    def _wait(self) -> float | None:
        """Seconds until the card should be redrawn, or None if it need not be."""
        record, shown, village = self._table.record, self._shown, self._table.village()
        card = live_card(record)
        # A deadline that has drifted is about to be put right.
        if card is None or record.blocked or has_drifted(record, self._bot.clock.lost):
            return None
        gist = self._gist(card.message, record)
        if shown is None or shown[:2] != gist[:2] or gist.closes_at > shown.closes_at + NOTICEABLE:
            return 0
        if not village or (
            gist.headcount == shown.headcount and gist.closes_at >= shown.closes_at - NOTICEABLE
        ):
            return None
        now, glass = self._bot.clock.now(), record.hourglass
        if gist.closes_at < shown.closes_at - NOTICEABLE and now < (glass.deadline or 0) - LAST_SECONDS:
            return 0
        if self.has_pen(gist.message):
            return max(self._shown_at + PEN_GAP - now, 0)
        paid = PAID_COUNTS.get(village.phase, 1)
        gap = SLOW_GAP if glass.length > 3 * SLOW_GAP else glass.length / (paid + 1)
        due = max(self._shown_at + gap, now)
        return None if self._bot.budget.is_tight or due > (glass.deadline or 0) - LAST_SECONDS else due - now

    async def _edit_all(self) -> None:
        while self._old:
            old = self._old.pop(0)
            await self._retire(old)
            if self._pen and self._pen.message == old.message:
                self._pen = None  # It keeps a whole click in memory.
        wait, card = self._wait(), self._table.record.card
        if wait:
            raise RetryLaterError(wait)
        if wait is None or card is None:
            return
        if not self.has_pen(card.message):
            await self._bot.budget.when_free()
        record, screen = self._table.record, self.screen()
        if screen and record.card == card:
            self.shows(card.message, record)
            edit = render.whole_edit if record.stage is Stage.LOBBY else render.live_edit
            await self._redraw(card.message, edit(screen))

    async def _redraw(self, message: int, parts: dict[str, Any]) -> None:
        had_pen = self.has_pen(message)
        try:
            await self._edit(message, parts)
        except UNDELIVERED as error:
            failure = failure_of(error)
            if failure is Failure.MESSAGE_GONE:
                await self._table.act(delivery_results.card_lost, message)
            elif failure is Failure.CHANNEL_GONE:
                await self._table.act(delivery_results.channel_lost)
            elif had_pen or failure is Failure.PASSING:
                self._pen = self._shown = None
                raise
            elif failure is Failure.FORBIDDEN:
                await self._table.act(delivery_results.shut_out)

    async def _retire(self, card: Posted) -> None:
        """One try is enough: an old card's buttons only lead to the present."""
        try:
            if card.is_bar or not self.has_pen(card.message):
                await self._bot.budget.when_free()
            if card.is_bar:
                await self._table.courier.channel.get_partial_message(card.message).delete()
            elif card.serial == self._table.serial and self._table.village():
                # A bar has taken over its clock. Its buttons still work.
                await self._edit(card.message, {"content": None})
            else:
                await self._edit(
                    card.message, render.live_edit(phase_post.retired(self._table.record, card.serial))
                )
        except UNDELIVERED:
            return

    async def _edit(self, message: int, parts: dict[str, Any]) -> None:
        if self._pen and self.has_pen(message):
            await self._pen.click.edit_original_response(**parts)
        else:
            await self._table.courier.channel.get_partial_message(message).edit(**parts)
