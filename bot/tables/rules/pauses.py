"""Stopping a table's timer and starting it again: for a pause, or while nothing can be posted."""

from bot.tables.change import Change
from bot.tables.outbox import Topic
from bot.tables.rules import daily_pace
from bot.tables.timer import Hold

TO_LIFT_A_PAUSE = 2


def set_paused(change: Change, *, to: bool) -> None:
    """Begins or ends a pause."""
    hold(change, Hold(paused=to, blocked=change.state.hold.blocked))


def set_blocked(change: Change, *, to: bool) -> None:
    """Records whether the table and its players are cut off from each other."""
    hold(change, Hold(paused=change.state.hold.paused, blocked=to))


def hold(change: Change, reasons: Hold) -> None:
    """Sets why the table waits, and stops or starts its timer to match."""
    change.state.hold, timer = reasons, change.timer
    if timer.deadline is None:
        return
    if reasons.paused or reasons.blocked:
        timer.stopped_at = change.now if timer.stopped_at is None else timer.stopped_at
    elif timer.stopped_at is not None:
        timer.deadline += change.now - timer.stopped_at
        timer.cue = timer.cue and timer.cue + change.now - timer.stopped_at
        timer.stopped_at = None
        daily_pace.keep_hour(change)


def lift_pause_if_agreed(change: Change) -> None:
    """Lifts a pause once two players have asked, or every guest who is still here."""
    state = change.state
    guests = {
        state.roster.seat_of(person.id) for person in state.roster.present if person.id != state.roster.host
    }
    asking = guests.intersection(state.hold.impatient)
    if asking and len(asking) >= min(TO_LIFT_A_PAUSE, len(guests)):
        lift_pause(change)


def lift_pause(change: Change) -> None:
    """Starts the timer again at the players' wish."""
    change.notify(Topic.PAUSE_LIFTED)
    set_paused(change, to=False)
