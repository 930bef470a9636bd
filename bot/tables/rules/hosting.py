"""The host's controls. A host who plays can neither win with them nor learn anything from them."""

from typing import NamedTuple

from bot.tables.change import Change
from bot.tables.denial import Denial, insist
from bot.tables.outbox import Topic
from bot.tables.person import Person
from bot.tables.rules import lobby, motions, pacing, phases, presence, roll_call, seating, turns
from bot.tables.state import Closure, Motion, Stage, TableState
from engine.day.stories import is_sealed
from engine.state import Phase

HOST_TIME, HOST_EXTENSIONS = 60, 3
TO_LIFT_A_PAUSE = 2


class Caller(NamedTuple):
    """Whoever uses a host's control."""

    person: Person
    manages_messages: bool

    def is_umpire(self, state: TableState) -> bool:
        """Whether they are a moderator who never held a seat here, and so need nobody's consent."""
        return self.manages_messages and not state.roster.has_held_a_seat(self.person.id)

    def may_host(self, state: TableState) -> bool:
        """Whether they may use the host's controls."""
        return self.person.id == state.roster.host or self.is_umpire(state)


def authorise(change: Change, caller: Caller) -> int:
    """Checks that the caller may steer the open phase. Gives a host's seat, or 0 for an umpire."""
    state = change.state
    seat = 0 if caller.is_umpire(state) else presence.arrive(change, caller.person.id)
    insist(caller.may_host(state), Denial.NOT_HOST)
    insist(state.stage is Stage.PLAYING and state.timer.posted, Denial.NOT_NOW)
    return seat


def pause(change: Change, caller: Caller) -> None:
    """Stops the timer. A seated host may do so once a phase, and never in the omen."""
    state = change.state
    seated = authorise(change, caller)
    if state.hold.paused:
        return
    insist(not state.practice and not (seated and change.game.phase is Phase.OMEN), Denial.NOT_NOW)
    insist(not (seated and state.timer.was_paused), Denial.PAUSED_ONCE)
    state.timer.was_paused = True
    state.activity.at = change.now
    pacing.hold(change, paused=True, blocked=state.hold.blocked)
    change.notify(Topic.PAUSED, by=caller.person)


def resume(change: Change, caller: Caller) -> None:
    """Lifts a pause, for the host or any two players. Once it drags on, any one will do."""
    state = change.state
    insist(state.hold.paused, Denial.NOT_NOW)
    if caller.may_host(state):
        change.notify(Topic.RESUMED, by=caller.person)
    else:
        state.hold.impatient = tuple({*state.hold.impatient, presence.arrive(change, caller.person.id)})
        guests = sum(seat.is_human for seat in state.roster.seats) - 1
        drags_on = change.now - (state.timer.stopped_at or change.now) >= state.settings.host_patience
        if len(state.hold.impatient) < min(TO_LIFT_A_PAUSE, guests) and not drags_on:
            return
        change.notify(Topic.PAUSE_LIFTED)
    pacing.hold(change, paused=False, blocked=state.hold.blocked)


def add_time(change: Change, caller: Caller) -> None:
    """Adds a minute, and takes back a last call."""
    state = change.state
    seated = authorise(change, caller)
    insist(not seated or state.timer.host_extensions < HOST_EXTENSIONS, Denial.NO_MORE_TIME)
    pacing.extend(change, HOST_TIME)
    pacing.reopen(change)
    state.timer.host_extensions += 1
    change.notify(Topic.MORE_TIME, by=caller.person)


def call_last(change: Change, caller: Caller) -> None:
    """Cuts the phase to its last call. A seated host may hurry only the talk, never others' choices."""
    seated, phase = authorise(change, caller), change.game.phase
    insist(phase is Phase.DAY or not seated, Denial.NO_CUTTING_SHORT)
    insist(not (seated and is_early_on_a_slow_day(change)), Denial.TOO_EARLY)
    insist(not (seated and change.timer.cue), Denial.NOT_ALL_HEARD)
    if is_sealed(change.village):
        roll_call.read(change)
    turns.give_floor(change, ())
    insist(phase is not Phase.OMEN and pacing.shorten(change, pacing.LAST_CALL), Denial.NOT_NOW)
    change.notify(Topic.CALLED_LAST, by=caller.person)


def is_early_on_a_slow_day(change: Change) -> bool:
    """Whether the others may still be asleep, and would wake to a vote with no word said."""
    timer = change.timer
    left = (timer.deadline or 0) - (timer.stopped_at or change.now)
    return change.state.settings.is_slow and left > timer.length / 4


def kick(change: Change, caller: Caller, target: int) -> None:
    """Gives the `target` seat to the computer for good: at once for an umpire, else if the table agrees."""
    state = change.state
    mover = authorise(change, caller)
    held = 0 < target <= len(state.roster.seats) and state.roster[target].owner
    insist(held and target != mover, Denial.UNKNOWN_CONTROL)
    if mover:
        insist(set(motions.electorate(change)) - {mover}, Denial.NOBODY_TO_AGREE)
        motions.propose(change, caller.person, Motion(mover, target, change.game.night))
    else:
        state.roster.update(target, kicked=True)
        seating.hand_over(change, target, Topic.KICKED_BY, caller.person)


def remove_from_lobby(change: Change, caller: Caller, user: int) -> None:
    """Takes a person, or with 0 a computer, out of the lobby."""
    if not caller.is_umpire(change.state):
        lobby.as_host(change, caller.person.id)
    lobby.remove(change, user, caller.person)


def end(change: Change, caller: Caller) -> None:
    """Ends a lobby or, for an umpire, a game. From a living player or the host it is a call to end."""
    state = change.state
    if caller.is_umpire(state):
        insist(state.stage is not Stage.OVER, Denial.GAME_OVER)
        change.notify(Topic.ENDED_BY, by=caller.person)
    elif state.stage is Stage.LOBBY:
        lobby.as_host(change, caller.person.id)
    else:
        seat = presence.arrive(change, caller.person.id)
        voters = motions.electorate(change)
        insist(seat in voters or caller.may_host(state) or not voters, Denial.DEAD)
        motions.propose(change, caller.person, Motion(seat, 0, change.game.night))
        return
    phases.stop(change, Closure.AGREED)
