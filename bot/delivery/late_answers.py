"""Edits late answers into the post that read out the roll call.

As with the live post, no edit is owed in the database: the answers are counted against those last drawn. So
after a restart a reading with late answers is drawn once more.
"""

from bot.delivery import render
from bot.delivery.failures import UNDELIVERED, Failure, failure_of
from bot.delivery.live_post import LiveEditor
from bot.delivery.pictures import Portraits
from bot.delivery.transport import Transport, report
from bot.runtime.tasks import RetryingTask
from bot.screens import owed_post
from bot.screens.roll_call import reading_post, that_day
from bot.tables.outbox import RollCallPost
from bot.tables.rules import delivery_results
from bot.tables.table import Announcement, Table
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
        post, facts = unshown[0], self._table.announcement()
        failure = await self._redraw(post, facts)
        if failure is Failure.BAD_PAYLOAD:
            failure = await self._redraw(
                post, facts._replace(state=owed_post.without_players_words(facts.state))
            )
        if failure is Failure.MESSAGE_GONE:
            await report(self._table, delivery_results.deleted, post.message)
        self._shown = unshown

    async def _redraw(self, post: RollCallPost, facts: Announcement) -> Failure | None:
        """Replaces the boxes and the picture, and leaves the live part alone. Raises to be retried."""
        assert facts.village
        screen = reading_post(facts.state, facts.village, post.notice)
        parts = render.whole_edit(
            screen, await self._transport.pictures.draw(screen, facts.state, self._portraits)
        )
        had_token = self._live.has_token(post.message)
        try:
            await self._live.edit(post.message, {part: parts[part] for part in ("embeds", "attachments")})
        except UNDELIVERED as error:
            failure = failure_of(error)
            if had_token and failure is Failure.TOO_LATE:
                self._live.drop_token()
            elif failure is not Failure.PASSING:
                return failure
            raise
        return None
