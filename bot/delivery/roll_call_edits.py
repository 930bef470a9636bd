"""Edits late answers into the post that read out the roll call.

As with the live post, no edit is owed in the database: the answers are counted against those last drawn. So
after a restart a reading with late answers is drawn once more.
"""

from bot.delivery import render
from bot.delivery.failures import UNDELIVERED, Failure, failure_of
from bot.delivery.live_post import LiveEditor
from bot.delivery.pictures import Portraits
from bot.delivery.refused_messages import UNCUT, Cuts, Part
from bot.delivery.transport import Transport
from bot.runtime.tasks import RetryingTask
from bot.screens import owed_post
from bot.screens.roll_call import reading_post, that_day
from bot.tables.outbox import RollCallPost
from bot.tables.rules import delivery_results
from bot.tables.table import Table
from engine.chronicle import events_of
from engine.day.events import AnsweredLate


class LateAnswers:
    """Keeps one table's latest reading up to date."""

    def __init__(self, table: Table, transport: Transport, live: LiveEditor, portraits: Portraits) -> None:
        self._table = table
        self._transport = transport
        self._live = live
        self._portraits = portraits
        self._shown: tuple[RollCallPost, int] | None = None
        self._editing = RetryingTask(transport.background, self._edit)

    def flush(self) -> None:
        """Starts an edit, if one is needed."""
        if self._unshown():
            self._editing.ask()

    def _unshown(self) -> tuple[RollCallPost, int] | None:
        """The reading and how many late answers it has, if it does not show them all."""
        state, phase = self._table.state, self._table.open_phase
        if not (phase and (post := state.outbox.roll_call)) or state.hold.blocked:
            return None
        late = len(events_of(that_day(phase.village, post.notice), AnsweredLate))
        return (post, late) if late and (post, late) != self._shown else None

    async def _edit(self) -> None:
        if (unshown := self._unshown()) and not self._live.has_token(unshown[0].message):
            await self._transport.budget.when_free()
        if (unshown := self._unshown()) is None:
            return
        post = unshown[0]
        cuts: Cuts | None = UNCUT
        while cuts and Part.BOXES not in cuts.parts:
            cuts = await self._redraw(post, cuts)
        self._shown = unshown

    async def _redraw(self, post: RollCallPost, cuts: Cuts) -> Cuts | None:
        """Replaces the boxes and the picture, and leaves the live part alone.

        Gives the cuts to try next if Discord refuses the edit, and raises if it is worth another try later.
        """
        state, village, _ = self._table.announcement()
        assert village
        state = owed_post.without_players_words(state) if Part.NAMES in cuts.parts else state
        screen = cuts.apply(reading_post(state, village, post.notice), "")
        picture = await self._transport.pictures.draw(screen, state, self._portraits)
        parts, had_token = render.whole_edit(screen, picture), self._live.has_token(post.message)
        try:
            await self._live.edit(post.message, {part: parts[part] for part in ("embeds", "attachments")})
        except UNDELIVERED as error:
            failure = failure_of(error)
            if failure is Failure.BAD_PAYLOAD:
                return cuts.after(error, screen)
            if failure is Failure.MESSAGE_GONE:
                await self._table.commit_if_open(delivery_results.deleted, post.message)
            elif had_token or failure is Failure.PASSING:
                self._live.drop_token(post.message)
                raise
        return None
