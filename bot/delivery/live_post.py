"""Keeps the countdown, the count and the buttons of a table's live post up to date, as cheaply as it can.

Edits are not owed in the database: what the post should show is compared with what it last showed. Whoever
clicks on the post leaves a token that edits it for a quarter of an hour at no rate-limited request, so with
one the count follows every click. Without one, a round can afford about one edit for each phase: the one that
takes the countdown off at its end. So only what players must know is redrawn at once, and the count when the
nudges go out, or with a request that the last vote saved.
"""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import discord

from bot.delivery import render
from bot.delivery.click_tokens import PostEditor
from bot.delivery.dependencies import Transport
from bot.delivery.failures import UNDELIVERED, Failure, failure_of, obstacle_of
from bot.delivery.refused_messages import UNCUT, Cuts, Part
from bot.runtime.tasks import RetryingTask, RetryLaterError
from bot.screens import lobby, owed_post, phase_post
from bot.screens.screen import Public
from bot.screens.wording import Wording
from bot.tables.outbox import LivePost
from bot.tables.rules import delivery_results
from bot.tables.rules.pacing import NOTICEABLE, WORTH_TELLING, has_drifted, shown_headcount
from bot.tables.state import Stage, TableState
from bot.tables.table import Table
from engine.state import BALLOTS, Phase

FREE_GAP = 1.0  # Seconds between free redraws of a count.
SLOW_GAP = 300
LAST_SECONDS = 10  # No paid redraw of a count is worth it this late.
SHORT_NOTICE = 30  # Seconds. A nearer deadline than this is told by the last call, or needs no telling.
PAID_TURNS = 3  # Paid redraws of who has the floor. The last is a timetable, which needs no more.
OLD_POSTS_KEPT = 4  # Waiting for a spare request. Older ones keep their countdown.


class Gist(NamedTuple):
    """What a live post shows. A change of `frame` or of the deadline is urgent; the rest can wait."""

    message: int
    frame: tuple[object, ...]
    closes_at: int
    headcount: tuple[int, int]
    stage: tuple[int, bool] = (0, False)  # The phase (a night's post also tells its omen), and its nudge.
    floor: tuple[int, ...] = ()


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
        self.posts = PostEditor(self._channel, self._clock)
        self._old: deque[LivePost] = deque(maxlen=OLD_POSTS_KEPT)
        self._commands = transport.commands
        self._cuts = UNCUT
        self._paid_turns = 0
        self._spent = 0  # The message that has no countdown left to take off.
        self._has_saved = True  # Whether the round has a request to spare.
        self._editing = RetryingTask(transport.background, self._edit_all)

    @property
    def is_spent(self) -> bool:
        """Whether the live post has no countdown left to take off."""
        live = self._table.state.outbox.live_post
        return live is not None and live.message == self._spent

    def screen(self, *, by_click: bool = True) -> Public | None:
        """What the live post should show. None while it belongs to a phase that has closed."""
        state, phase = self._table.state, self._table.open_phase
        if current(state) is None or state.outbox.owes_reading:
            return None
        state = owed_post.without_players_words(state) if Part.NAMES in self._cuts.parts else state
        timetable = self._paid_turns >= PAID_TURNS and not by_click
        return self._finish(
            phase_post.live_part(state, phase.village, timetable=timetable) if phase else lobby.lobby(state)
        )

    def shows(self, message: int, state: TableState, cuts: Cuts | None = None) -> None:
        """Records that the message was drawn from this state, and with which cuts if it is new."""
        self._shown, self._shown_at = self._gist(message, state), self._clock.now()
        self._cuts = cuts or self._cuts
        if self._phase is Phase.OMEN and not state.hold.paused:
            self._spent = message
        elif self._spent == message:
            self._spent = 0

    async def close(self) -> bool:
        """Takes the countdown off a moment before the phase closes. False if the post cannot be edited."""
        live, shown = current(self._table.state), self._shown
        if live is None:
            return False
        if not self.posts.is_free(live.message):
            await self._budget.first()
        if self._phase is Phase.OMEN or self._table.state.timer.cue:  # It has no countdown, and stays in use.
            return await self._redraw(live.message, self.screen)
        if not await self._redraw(live.message, lambda: self._retired(live)):
            return False
        self._spent = live.message
        if self._shown is not shown:  # A click redrew it meanwhile, and either edit may have come last.
            self._shown = None
            self.flush()
        return True

    def keep_token(self, message: int, click: discord.Interaction) -> None:
        """Keeps a click whose answer was this message, for editing it later."""
        self.posts.keep(message, click)
        self._editing.cancel()
        self._has_saved |= self._phase in BALLOTS

    def retire(self, old: LivePost) -> None:
        """Takes the countdown off a post that has been replaced."""
        may_stay = old.message == self._spent or self._is_dawn_under_its_reading(old)
        if old.is_bar or self.posts.is_free(old.message) or not may_stay:
            self._old.append(old)
        self._paid_turns = 0
        self.flush()

    def flush(self) -> None:
        """Plans the next edit, if one is needed."""
        wait = 0 if any(map(self._may_retire, self._old)) else self._wait()
        if wait == 0:
            self._editing.hurry()
        elif wait:
            self._editing.ask()

    @property
    def _phase(self) -> Phase | None:
        phase = self._table.open_phase
        return phase.village.phase if phase else None

    def _finish(self, screen: Public) -> Public:
        """The screen without what Discord has refused, and with its commands tappable."""
        apology = Wording.of_table(self._table.state).say("notice-refused")
        return self._commands.apply(self._cuts.apply(screen, apology))

    def _retired(self, old: LivePost) -> Public:
        return self._cuts.apply(phase_post.retired(self._table.state, old.serial), "")

    def _gist(self, message: int, state: TableState) -> Gist:
        """What the message shows if it is drawn from this state."""
        roster, phase = state.roster, self._table.open_phase
        if phase is None or state.stage is Stage.LOBBY:  # The table may have moved on since it was drawn.
            return Gist(message, (roster.seats, state.settings, roster.host, state.wish), 0, (0, 0))
        frame = (state.hold.paused, roster.no_human_lives(phase.village))
        headcount = (0, 0) if state.practice else shown_headcount(state, phase.village)
        timer = state.timer
        return Gist(
            message, frame, timer.closes_at or 0, headcount, (phase.serial, timer.nudged), timer.floor
        )

    def _wait(self) -> float | None:
        """Seconds until the live post should be redrawn, or None if it need not be."""
        state, shown, phase = self._table.state, self._shown, self._table.open_phase
        live = current(state)
        # A deadline that has drifted is about to be put right.
        if live is None or state.hold.blocked or has_drifted(state, self._clock.lost):
            return None
        if state.outbox.owes_reading:  # It is about to take over, and the dawn post must get no countdown.
            return None
        gist = self._gist(live.message, state)
        # A post that was slow to get out shows a deadline that is a little early. Under load it is left so.
        slack = NOTICEABLE if self._budget.has_spare else WORTH_TELLING
        if shown is None or shown[:2] != gist[:2]:
            return 0
        # A short omen asks nothing of the village, so its time is not worth another table's wait.
        is_short_omen = self._phase is Phase.OMEN and state.timer.length <= SHORT_NOTICE
        if gist.closes_at > shown.closes_at + slack and not (is_short_omen and gist.stage != shown.stage):
            return 0
        if gist.floor != shown.floor and (self.posts.is_free(gist.message) or self._paid_turns < PAID_TURNS):
            return 0
        is_sooner = gist.closes_at < shown.closes_at - NOTICEABLE
        if not phase or (gist.headcount == shown.headcount and gist.stage == shown.stage and not is_sooner):
            return None
        if self.posts.is_free(gist.message):
            is_urgent = is_sooner or gist.stage != shown.stage
            return 0 if is_urgent else max(self._shown_at + FREE_GAP - self._clock.now(), 0)
        if not self._budget.has_spare:
            return None
        return 0 if gist.stage != shown.stage else self._wait_to_pay(is_sooner=is_sooner)

    def _wait_to_pay(self, *, is_sooner: bool) -> float | None:
        """Seconds until a new count or a nearer deadline is worth a rate-limited request, if it ever is."""
        timer, now = self._table.state.timer, self._clock.now()
        deadline = timer.deadline or 0
        if is_sooner and (deadline - now > SHORT_NOTICE or self._table.state.settings.is_slow):
            return 0
        if timer.length > 3 * SLOW_GAP:
            due = max(self._shown_at + SLOW_GAP, now)
        elif self._has_saved and (is_sooner or self._phase is not Phase.DAY):
            due = now if is_sooner else max(self._shown_at + timer.length / 3, now)
        else:
            return None
        return due - now if due < deadline - LAST_SECONDS else None

    async def _edit_all(self) -> None:
        """Strips the old posts, and then redraws the live one if that is due."""
        while old := next(filter(self._may_retire, self._old), None):
            self._old.remove(old)
            with suppress(*UNDELIVERED):  # One try is enough: old buttons lead to the present.
                await self._retire(old)
            self.posts.drop(old.message)
        wait, live = self._wait(), self._table.state.outbox.live_post
        if wait:
            raise RetryLaterError(wait)
        if wait is None or live is None:
            return
        if not (is_free := self.posts.is_free(live.message)):
            if shown := self._shown:
                gist = self._gist(live.message, self._table.state)
                self._has_saved &= shown.stage != gist.stage
                self._paid_turns += shown.floor != gist.floor
            await self._budget.when_free()
        if current(self._table.state) == live:
            self.shows(live.message, self._table.state)
            await self._redraw(live.message, lambda: self.screen(by_click=is_free))

    async def _redraw(self, message: int, word: Callable[[], Public | None]) -> bool:
        """Edits the live post, with less in it if Discord refuses. False if that cannot be done."""
        while screen := word():
            had_token = self.posts.is_free(message)
            edit = render.whole_edit if self._table.state.stage is Stage.LOBBY else render.live_edit
            try:
                await self.posts.edit(message, edit(screen))
            except UNDELIVERED as error:
                if failure_of(error) is Failure.BAD_PAYLOAD and (cuts := self._cuts.after(error, screen)):
                    self._cuts = cuts
                    continue
                await self._handle_failure(message, error, had_token=had_token)
                break
            return True
        return False

    async def _handle_failure(self, message: int, error: BaseException, *, had_token: bool) -> None:
        """Tells the table what a failed edit means for it. Raises if another try may work."""
        failure = failure_of(error)
        if failure is Failure.MESSAGE_GONE:
            await self._table.commit_if_open(delivery_results.deleted, message)
        elif failure is Failure.CHANNEL_GONE:
            await self._table.commit_if_open(delivery_results.channel_lost)
        elif had_token or failure is Failure.PASSING:
            self.posts.drop(message)
            self._shown = None
            raise error
        elif failure is Failure.FORBIDDEN:
            self._shown = None
            await self._table.commit_if_open(delivery_results.block, obstacle_of(error))

    def _may_retire(self, old: LivePost) -> bool:
        """Whether an old post can be stripped now without keeping another request waiting."""
        return self.posts.is_free(old.message) or self._budget.has_spare

    async def _retire(self, old: LivePost) -> None:
        """Deletes an old bar or a lobby that has moved down, and strips any other post."""
        is_deleted = old.is_bar or self._table.state.stage is Stage.LOBBY
        if is_deleted or not self.posts.is_free(old.message):
            await self._budget.when_free()
        if is_deleted:
            await self._channel.get_partial_message(old.message).delete()
        elif old.serial and old.serial == self._table.serial:
            # A bar has taken over its countdown. Its buttons still work.
            await self.posts.edit(old.message, {"content": None})
        else:
            await self.posts.edit(old.message, render.live_edit(self._retired(old)))

    def _is_dawn_under_its_reading(self, old: LivePost) -> bool:
        """Such a post has no countdown to go stale and its buttons still work, so it is left as it is."""
        live, reading = self._table.state.outbox.live_post, self._table.state.outbox.roll_call
        return bool(
            live and reading and old == live._replace(message=old.message) and live.message == reading.message
        )
