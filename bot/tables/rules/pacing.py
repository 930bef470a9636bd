"""A table's timer: what falls due when, and what moves it. Nothing here depends on a secret."""

from dataclasses import replace

from bot.tables.change import Change
from bot.tables.denial import Denial, DeniedError, insist
from bot.tables.outbox import Topic
from bot.tables.rules import daily_pace, nudges, phases, roll_call, turns
from bot.tables.state import Closure, Stage, TableState
from bot.text.typed_times import DAY, HOUR
from engine.state import Phase
from engine.view import Village

# Seconds in a short phase. `PhaseTimer.scaled` lengthens them with a long one.
GRACE = 5  # After the last Done or the last ballot.
LAST_CALL = 20
MORE_TIME = 30
HOST_TIME = 60

NOTICEABLE, WORTH_TELLING = 2, 8  # Seconds of lost time.


def idle_limit(state: TableState) -> float:
    """How long a table without a running clock waits for a click."""
    if state.guild is None:
        return 7 * DAY
    if state.stage is Stage.LOBBY:
        return 3 * DAY if state.settings.is_slow else HOUR / 2
    if state.practice:
        return HOUR
    return 7 * DAY if state.settings.is_slow else DAY


def warning_at(state: TableState, phase: Phase) -> float | None:
    """When the day's last call, or the nudge of a night or a vote, is due."""
    timer = state.timer
    if timer.deadline is None or timer.hurried or timer.nudged or phase is Phase.OMEN:
        return None
    return timer.deadline - (timer.scaled(LAST_CALL) if phase is Phase.DAY else nudges.notice_given(timer))


def next_due(state: TableState, phase: Phase | None) -> float:
    """The game time of the next warning or deadline, or else of giving up on an idle table."""
    timer = state.timer
    if state.jumped_at is not None:
        return state.jumped_at
    if phase is None or timer.deadline is None or timer.stopped_at is not None:
        return state.activity.at + idle_limit(state)
    return min(timer.cue or warning_at(state, phase) or timer.deadline, timer.deadline)


def has_drifted(state: TableState, lost: float) -> bool:
    """Whether the clock has lost time that the countdown does not show yet."""
    return state.timer.deadline is not None and abs(lost - state.timer.lost) > NOTICEABLE


def tick(change: Change) -> None:
    """Does what is due. An alarm that rings late, twice or for an old phase therefore does no harm."""
    state = change.state
    timer, phase = state.timer, change.dealt.phase if change.dealt else None
    if has_drifted(state, change.lost):
        if change.lost - state.timer.lost > WORTH_TELLING and timer.stopped_at is None:
            change.notify(Topic.BACK_ONLINE)
        timer.lost = change.lost
        daily_pace.keep_hour(change)
    overdue = change.now - next_due(state, phase)
    if overdue < 0:
        return
    is_stuck = overdue > idle_limit(state)  # Every try at closing the phase has failed.
    if state.stage is Stage.OVER:
        state.outbox.posts = ()  # The channel has stayed shut for too long.
    elif state.jumped_at is not None and not is_stuck:
        phases.play_out(change)
    elif state.hold.paused and timer.posted and not (state.hold.blocked or is_stuck):
        phases.abandon(change)
        state.activity.at = change.now
    elif is_stuck or phase is None or timer.deadline is None or timer.stopped_at is not None:
        phases.stop(change, Closure.IDLE)
        state.activity.at = change.now
    elif timer.cue:
        (turns.hand_on if timer.floor else roll_call.read)(change)
        close_if_all_done(change)
    elif not warning_at(state, phase):
        phases.advance(change)
    elif phase is Phase.DAY:
        timer.hurried = True
        change.notify(Topic.LAST_CALL)
    else:
        nudges.nudge(change)


def mark_done(change: Change, seat: int) -> None:
    """Records that this seat is ready, and shortens the phase once enough are. A repeat changes nothing."""
    change.roster.update(seat, done=True)
    close_if_all_done(change)


def close_if_all_done(change: Change) -> None:
    """Shortens the phase once enough are done and all have been heard. In practice it closes at once."""
    state, village = change.state, change.village
    if not state.timer.posted:
        return
    roll_call.read_if_all_answered(change)
    done, needed = state.roster.headcount(village)
    if state.timer.cue or not 0 < needed <= done:
        return
    if state.practice:
        phases.advance(change)
    elif village.phase is Phase.DAY:
        if state.settings.is_slow and not everyone_is_done(change):
            trim(change)
        elif shorten(change, LAST_CALL):
            change.notify(Topic.LAST_CALL)
    elif village.phase is not Phase.OMEN:
        shorten(change, GRACE)


def shown_headcount(state: TableState, village: Village) -> tuple[int, int]:
    """How many are done, and how many bring the last call. On a slow day two thirds only trim it."""
    return state.roster.headcount(village, of_all=state.settings.is_slow)


def everyone_is_done(change: Change) -> bool:
    """Whether no living human is still to press Done, Ready or a ballot."""
    return all(change.roster[seat].done for seat in change.roster.awake(change.village))


def trim(change: Change) -> None:
    """Takes a quarter off a slow day, once, and never leaves less than that. The rest may be asleep."""
    timer = change.timer
    if timer.deadline is not None and not timer.trimmed:
        quarter = timer.length / 4
        timer.trimmed = True
        timer.deadline -= min(quarter, max(0, timer.left(change.now) - quarter))


def carry_on_without(change: Change) -> None:
    """Stops waiting for someone who has gone. A practice game, which has no timer, ends."""
    if change.state.practice:
        phases.stop(change, Closure.AGREED)
        return
    if (floor := change.timer.floor) and not change.roster[floor[0]].is_human:
        turns.hand_on(change)
    close_if_all_done(change)


def shorten(change: Change, seconds: int) -> bool:
    """Brings the deadline within these seconds, scaled. Once a phase, so that time added later is kept."""
    timer = change.timer
    if timer.hurried or timer.deadline is None or timer.fixed:
        return False
    soon = (timer.stopped_at or change.now) + timer.scaled(seconds)
    timer.hurried, timer.deadline = True, min(timer.deadline, soon)
    return True


def extend(change: Change, seconds: int) -> None:
    """Puts the deadline off by these seconds, scaled. R4: the omen's length never changes."""
    timer = change.timer
    if timer.deadline is None or change.game.phase is Phase.OMEN:
        raise DeniedError(Denial.NOT_NOW)
    insist(not timer.fixed, Denial.FIXED_HOURS)
    timer.deadline += timer.scaled(seconds)


def reopen(change: Change) -> None:
    """Takes a last call back, so that the table can hurry again and is warned again.

    A night or a vote in which all are done stays hurried, or the next repeated click would undo the new time.
    """
    state = change.state
    if state.timer.hurried and change.game.phase is Phase.DAY:
        state.roster.seats = tuple(replace(seat, done=False) for seat in state.roster.seats)
    state.timer.hurried &= everyone_is_done(change)


def may_ask_for_time(state: TableState, phase: Phase) -> bool:
    """Whether the table's one extension is still to be had in this phase."""
    return not (state.practice or state.timer.fixed or state.timer.extended or phase is Phase.OMEN)


def ask_for_time(change: Change) -> None:
    """Uses the table's one extension of this phase."""
    insist(not change.timer.extended, Denial.NO_MORE_TIME)
    extend(change, MORE_TIME)
    change.timer.extended = True
