"""The host's controls. A host who plays can neither win with them nor learn anything from them."""

from typing import NamedTuple

from bot.tables.change import Change
from bot.tables.denial import Denial, insist
from bot.tables.outbox import Topic
from bot.tables.person import Person
from bot.tables.rules import departures, lobby, motions, pacing, pauses, phases, presence, roll_call, turns
from bot.tables.state import Closure, Motion, Stage, TableState
from engine.day.stories import is_sealed
from engine.state import Phase

HOST_EXTENSIONS = 3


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

    def may_see_controls(self, state: TableState) -> bool:
        """Whether they are shown the host's panel. Once the game has begun, any player can call its end."""
        return self.may_host(state) or bool(
            state.stage is Stage.PLAYING and state.roster.seat_of(self.person.id)
        )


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
    pauses.set_paused(change, to=True)
    change.notify(Topic.PAUSED, by=caller.person)


def resume(change: Change, caller: Caller) -> None:
    """Lifts a pause, for the host or any two players. Once it drags on, any one will do."""
    state = change.state
    insist(state.hold.paused, Denial.NOT_NOW)
    if caller.may_host(state):
        change.notify(Topic.RESUMED, by=caller.person)
        pauses.set_paused(change, to=False)
        return
    state.hold.impatient = tuple({*state.hold.impatient, presence.arrive(change, caller.person.id)})
    drags_on = change.now - (state.timer.stopped_at or change.now) >= state.settings.host_patience
    if drags_on or caller.may_host(state):  # By coming back they may have become the host.
        pauses.lift_pause(change)
    else:
        pauses.lift_pause_if_agreed(change)


def add_time(change: Change, caller: Caller) -> None:
    """Adds a minute, or more in a long phase, and takes back a last call."""
    state = change.state
    seated = authorise(change, caller)
    insist(not seated or state.timer.host_extensions < HOST_EXTENSIONS, Denial.NO_MORE_TIME)
    pacing.extend(change, pacing.HOST_TIME)
    pacing.reopen(change)
    state.timer.host_extensions += 1
    change.notify(Topic.MORE_TIME, by=caller.person)


def may_cut_short(phase: Phase, *, umpire: bool) -> bool:
    """Whether the phase has a last call. A seated host may hurry only the talk, never others' choices."""
    return umpire or phase is Phase.DAY


def call_last(change: Change, caller: Caller) -> None:
    """Cuts the phase to its last call."""
    seated, phase = authorise(change, caller), change.game.phase
    insist(not change.timer.fixed, Denial.FIXED_HOURS)
    insist(may_cut_short(phase, umpire=not seated), Denial.NO_CUTTING_SHORT)
    insist(not (seated and change.timer.cue), Denial.NOT_ALL_HEARD)
    insist(not (seated and is_too_early(change)), Denial.TOO_EARLY)
    if is_sealed(change.village):
        roll_call.read(change)
    turns.give_floor(change, ())
    insist(phase is not Phase.OMEN and pacing.shorten(change, pacing.LAST_CALL), Denial.NOT_NOW)
    change.notify(Topic.CALLED_LAST, by=caller.person)


def is_too_early(change: Change) -> bool:
    """Whether a last call would take more than the day's last quarter, or time that a player asked for."""
    timer = change.timer
    return timer.extended or timer.left(change.now) > timer.length / 4


def kick(change: Change, caller: Caller, target: int) -> None:
    """Gives the `target` seat to the computer for good: at once for an umpire, else if the table agrees."""
    state = change.state
    mover = authorise(change, caller)
    held = 0 < target <= len(state.roster.seats) and state.roster[target].owner
    insist(held and target != mover, Denial.UNKNOWN_CONTROL)
    if mover:
        motion = Motion(mover, target, change.game.night)
        insist(motions.voters(change, motion), Denial.NOBODY_TO_AGREE)
        motions.propose(change, caller.person, motion)
    else:
        departures.kick(change, target, Topic.KICKED_BY, caller.person)
        motions.recount(change)


def remove_from_lobby(change: Change, caller: Caller, user: int) -> None:
    """Takes a person, or with 0 a computer, out of the lobby. A host cannot remove one who came earlier."""
    if not caller.is_umpire(change.state):
        roster = lobby.as_host(change, caller.person.id).roster
        insist(not 0 < roster.seat_of(user) <= roster.seat_of(caller.person.id), Denial.CAME_FIRST)
    lobby.remove(change, user, caller.person)


def end(change: Change, caller: Caller) -> None:
    """Closes a lobby or ends a game. Only an umpire can void a game alone."""
    state, user = change.state, caller.person.id
    insist(state.stage is not Stage.OVER, Denial.GAME_OVER)
    if caller.is_umpire(state):
        change.notify(Topic.ENDED_BY, by=caller.person)
        phases.stop(change, Closure.AGREED)
    elif state.stage is Stage.LOBBY:
        insist(lobby.as_host(change, user).roster.seat_of(user) == 1, Denial.CAME_FIRST)
        phases.stop(change, Closure.AGREED)
    elif not state.roster.plays(user) and is_deserted(change):
        phases.abandon(change)
    else:
        call_the_end(change, caller)


def is_deserted(change: Change) -> bool:
    """Whether the computers have long been playing to nobody, so that anyone may have the channel back."""
    state = change.state
    is_silent = change.now - state.activity.at >= state.settings.host_patience
    return is_silent and state.timer.posted and not state.roster.present


def call_the_end(change: Change, caller: Caller) -> None:
    """Puts the end to the other living players. With none to ask, the game is played out and counts."""
    state = change.state
    motion = Motion(presence.arrive(change, caller.person.id), 0, change.game.night)
    others = motions.voters(change, motion)
    insist(motion.mover in motions.electorate(change) or caller.may_host(state) or not others, Denial.DEAD)
    if state.practice:
        change.notify(Topic.ENDED_BY, by=caller.person)
        phases.stop(change, Closure.AGREED)
    elif others:
        motions.propose(change, caller.person, motion)
    else:
        change.notify(Topic.PLAYED_OUT, by=caller.person)
        phases.jump_to_ending(change)
