"""A table's clock: what falls due when, and what moves it. Nothing here depends on a secret."""

from dataclasses import replace

from bot.tables.change import Change
from bot.tables.denial import Denial, DeniedError, insist
from bot.tables.outbox import Errand, Shape, Topic
from bot.tables.rules import phases
from bot.tables.state import Closure, Record, Stage
from engine.state import Phase

GRACE = 5  # After the last Done or the last ballot.
LAST_CALL = 20
MORE_TIME = 30
BARS_A_DAY, BARS_APART = 3, 45
NOTICEABLE, WORTH_TELLING = 2, 8  # Seconds of lost time.
HOUR, DAY = 3600, 86400


def idle_limit(record: Record) -> float:
    """How long a table without a running clock waits for a click."""
    if record.guild is None:
        return 7 * DAY
    if record.stage is Stage.LOBBY:
        return 3 * DAY if record.settings.is_slow else HOUR / 2
    if record.practice:
        return HOUR
    return 7 * DAY if record.settings.is_slow else DAY


def warning_at(record: Record, phase: Phase) -> float | None:
    """When the day's last call, or the nudge of a night or a vote, is due."""
    glass = record.hourglass
    if glass.deadline is None or glass.hurried or glass.nudged or phase is Phase.OMEN:
        return None
    return glass.deadline - (LAST_CALL if phase is Phase.DAY else glass.length / 4)


def next_due(record: Record, phase: Phase | None) -> float:
    glass = record.hourglass
    if phase is None or glass.deadline is None or glass.stopped_at is not None:
        return record.touched_at + idle_limit(record)
    return warning_at(record, phase) or glass.deadline


def has_drifted(record: Record, lost: float) -> bool:
    return record.hourglass.deadline is not None and abs(lost - record.lost) > NOTICEABLE


def tick(change: Change) -> None:
    """Does only what is due, so a timer that fires late, twice or for an old phase does no harm."""
    record = change.record
    glass, phase = record.hourglass, change.dealt.phase if change.dealt else None
    if has_drifted(record, change.lost):
        if change.lost - record.lost > WORTH_TELLING and glass.stopped_at is None:
            change.notify(Topic.BACK_ONLINE)
        record.lost = change.lost
    overdue = change.now - next_due(record, phase)
    if overdue < 0:
        return
    is_stuck = overdue > idle_limit(record)  # Every try at closing the phase has failed.
    if record.stage is Stage.OVER:
        record.posts = ()  # The channel has stayed shut for too long.
    elif is_stuck or phase is None or glass.deadline is None or glass.stopped_at is not None:
        phases.stop(change, Closure.IDLE)
        record.touched_at = change.now
    elif not warning_at(record, phase):
        phases.advance(change)
    elif phase is Phase.DAY:
        record.turn_glass(hurried=True)
        change.notify(Topic.LAST_CALL)
    else:
        nudge(change)


def nudge(change: Change) -> None:
    record = change.record
    record.turn_glass(nudged=True)
    for seat in record.awake(change.village):
        if not record[seat].done:
            change.push(seat, Errand.NUDGE)


def mark_done(change: Change, seat: int) -> None:
    """Ready counts people, not clicks."""
    change.record.update(seat, done=True)
    close_if_all_done(change)


def close_if_all_done(change: Change) -> None:
    record, village = change.record, change.village
    done, needed = record.headcount(village)
    if not record.hourglass.announced or not 0 < needed <= done:
        return
    if record.practice:
        phases.advance(change)
    elif village.phase is Phase.DAY:
        if shorten(change, LAST_CALL):
            change.notify(Topic.LAST_CALL)
    elif village.phase is not Phase.OMEN:
        shorten(change, GRACE)


def carry_on_without(change: Change) -> None:
    """After someone has gone. With no clock, a practice game would wait for them for ever."""
    if change.record.practice:
        phases.stop(change, Closure.AGREED)
    else:
        close_if_all_done(change)


def shorten(change: Change, seconds: int) -> bool:
    """Once a phase, so that time which is asked for afterwards is kept."""
    glass = change.record.hourglass
    if glass.hurried or glass.deadline is None:
        return False
    soon = (glass.stopped_at or change.now) + seconds
    change.record.turn_glass(hurried=True, deadline=min(glass.deadline, soon))
    return True


def extend(change: Change, seconds: int) -> None:
    """R4: the omen's length never changes."""
    glass = change.record.hourglass
    if glass.deadline is None or change.game.phase is Phase.OMEN:
        raise DeniedError(Denial.NOT_NOW)
    change.record.turn_glass(deadline=glass.deadline + seconds)


def reopen(change: Change) -> None:
    """Takes a last call back, so that the table can hurry again and is warned again."""
    record = change.record
    if record.hourglass.hurried and change.game.phase is Phase.DAY:
        record.seats = tuple(replace(seat, done=False) for seat in record.seats)
    record.turn_glass(hurried=False)


def ask_for_time(change: Change) -> None:
    insist(not change.record.hourglass.extended, Denial.NO_MORE_TIME)
    extend(change, MORE_TIME)
    change.record.turn_glass(extended=True)


def hold(change: Change, *, paused: bool, blocked: bool) -> None:
    """The sand stops while the table is paused or the bot cannot post."""
    record = change.record
    glass = record.hourglass
    record.paused, record.blocked, record.impatient = paused, blocked, ()
    if glass.deadline is None:
        return
    if glass.stopped_at is None and (paused or blocked):
        record.turn_glass(stopped_at=change.now)
    elif glass.stopped_at is not None and not (paused or blocked):
        record.turn_glass(stopped_at=None, deadline=glass.deadline + change.now - glass.stopped_at)


def bar_is_due(record: Record, phase: Phase, now: float) -> bool:
    glass = record.hourglass
    if phase is not Phase.DAY or glass.deadline is None or glass.hurried or record.posts:
        return False
    return (
        glass.bars < BARS_A_DAY and now - glass.bar_at >= BARS_APART and glass.deadline - now > 2 * LAST_CALL
    )


def follow_chat(change: Change) -> None:
    record = change.record
    if change.dealt and bar_is_due(record, change.dealt.phase, change.now):
        record.turn_glass(bars=record.hourglass.bars + 1, bar_at=change.now)
        change.post(Shape.BAR)
