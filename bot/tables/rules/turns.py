"""D6: talk in turns. Turns come on top of a phase's own time, and a turn that is cut short is not kept."""

from bot.tables.change import Change
from engine.state import Phase

TURN = 30  # Seconds.


def speakers(change: Change) -> tuple[int, ...]:
    """Who has the floor in this phase, in order: the living humans by day, and the tied before a run-off.

    Each day starts one house further on.
    """
    state, village = change.state, change.village
    if not state.settings.has_turns or state.practice:
        return ()
    awake = sorted(state.roster.awake(village), key=lambda seat: (seat - village.night) % len(village.seats))
    if village.phase is Phase.RUNOFF:
        return tuple(seat for seat in awake if seat in village.candidates)
    return tuple(awake) if village.phase is Phase.DAY and len(awake) > 1 else ()


def open_floor(change: Change) -> None:
    """Gives the first speaker the floor, unless the last call has been made."""
    if not change.timer.hurried:
        give_floor(change, speakers(change))


def hand_on(change: Change) -> None:
    """Ends the speaker's turn. Whoever has left meanwhile is passed over."""
    awake = change.roster.awake(change.village)
    give_floor(change, tuple(seat for seat in change.timer.floor[1:] if seat in awake))


def give_floor(change: Change, queue: tuple[int, ...]) -> None:
    """Starts the queue's first turn, and moves the deadline so that free talk keeps its length."""
    timer = change.timer
    if timer.deadline is None:
        return
    now = timer.stopped_at or change.now
    was_to_end = timer.cue + TURN * (len(timer.floor) - 1) if timer.cue and timer.floor else now
    timer.deadline += now + TURN * len(queue) - was_to_end
    timer.floor, timer.cue = queue, now + TURN if queue else None
