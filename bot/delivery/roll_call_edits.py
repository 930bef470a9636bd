"""Edits late answers into the post that read out the roll call.

As with the live post, no edit is owed in the database: the answers are counted against those last drawn. So
after a restart a reading with late answers is drawn once more.
"""

from bot.delivery import render
from bot.delivery.click_tokens import PostEditor
from bot.delivery.dependencies import Transport
from bot.delivery.failures import UNDELIVERED, Failure, failure_of
from bot.delivery.pictures import TablePictures
from bot.delivery.refused_messages import UNCUT, Cuts, Part
from bot.runtime.tasks import RetryingTask
from bot.screens import owed_post
from bot.screens.roll_call import reading_post, that_day
from bot.tables.outbox import RollCallPost
from bot.tables.rules import delivery_results
from bot.tables.table import Table
from engine.chronicle import events_of
from engine.day.events import AnsweredLate
from engine.view import Village


class RollCallEditor:
    """Keeps one table's latest reading up to date."""

    def __init__(
        self, table: Table, transport: Transport, posts: PostEditor, pictures: TablePictures
    ) -> None:
        self._table = table
        self._transport = transport
        self._posts = posts
        self._pictures = pictures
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
        if (unshown := self._unshown()) and not self._posts.is_free(unshown[0].message):
            await self._transport.budget.when_free()
        unshown, phase = self._unshown(), self._table.open_phase
        if not (unshown and phase):
            return
        post = unshown[0]
        cuts: Cuts | None = UNCUT
        while cuts and Part.BOXES not in cuts.parts:
            cuts = await self._redraw(post, phase.village, cuts)
        self._shown = unshown

    async def _redraw(self, post: RollCallPost, village: Village, cuts: Cuts) -> Cuts | None:
        """Replaces the boxes and the picture, and leaves the live part alone.

        Gives the cuts to try next if Discord refuses the edit, and raises if it is worth another try later.
        """
        state = self._table.state
        state = owed_post.without_players_words(state) if Part.NAMES in cuts.parts else state
        screen = cuts.apply(reading_post(state, village, post.notice), "")
        picture = await self._pictures.draw(screen)
        parts, had_token = render.whole_edit(screen, picture), self._posts.is_free(post.message)
        try:
            await self._posts.edit(post.message, {part: parts[part] for part in ("embeds", "attachments")})
        except UNDELIVERED as error:
            failure = failure_of(error)
            if failure is Failure.BAD_PAYLOAD:
                return cuts.after(error, screen)
            if failure is Failure.MESSAGE_GONE:
                await self._table.commit_if_open(delivery_results.deleted, post.message)
            elif had_token or failure is Failure.PASSING:
                self._posts.drop(post.message)
                raise
        return None
