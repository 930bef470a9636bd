"""The host's controls. A host who plays can neither win with them nor learn anything from them."""

from typing import NamedTuple

from bot.tables.change import Change
from bot.tables.denial import Denial, insist
from bot.tables.outbox import Topic
from bot.tables.person import Person
from bot.tables.rules import lobby, motions, pacing, phases, presence, seating
from bot.tables.state import Closure, Motion, Record, Stage
from engine.state import Phase

HOST_TIME, HOST_EXTENSIONS = 60, 3
TO_LIFT_A_PAUSE = 2


class Caller(NamedTuple):
    person: Person
    manages_messages: bool

    def is_umpire(self, record: Record) -> bool:
        """A moderator who holds no seat, and has not given one up, needs nobody's consent."""
        return self.manages_messages and not record.has_held_a_seat(self.person.id)

    def may_host(self, record: Record) -> bool:
        return self.person.id == record.host or self.is_umpire(record)


def authorise(change: Change, caller: Caller) -> int:
    """Gives a host's seat, or 0 for an umpire."""
    record = change.record
    seat = 0 if caller.is_umpire(record) else presence.arrive(change, caller.person.id)
    insist(caller.may_host(record), Denial.NOT_HOST)
    insist(record.stage is Stage.PLAYING and record.hourglass.announced, Denial.NOT_NOW)
    return seat


def pause(change: Change, caller: Caller) -> None:
    record = change.record
    seated = authorise(change, caller)
    if record.paused:
        return
    insist(not record.practice and not (seated and change.game.phase is Phase.OMEN), Denial.NOT_NOW)
    insist(not (seated and record.hourglass.was_paused), Denial.PAUSED_ONCE)
    record.turn_glass(was_paused=True)
    record.touched_at = change.now
    pacing.hold(change, paused=True, blocked=record.blocked)
    change.notify(Topic.PAUSED, by=caller.person)


def resume(change: Change, caller: Caller) -> None:
    """The host lifts a pause alone, and so do any two players. Once it drags on, so does any one."""
    record = change.record
    insist(record.paused, Denial.NOT_NOW)
    if caller.may_host(record):
        change.notify(Topic.RESUMED, by=caller.person)
    else:
        record.impatient = tuple({*record.impatient, presence.arrive(change, caller.person.id)})
        guests = sum(seat.is_human for seat in record.seats) - 1
        drags_on = change.now - (record.hourglass.stopped_at or change.now) >= record.settings.host_patience
        if len(record.impatient) < min(TO_LIFT_A_PAUSE, guests) and not drags_on:
            return
        change.notify(Topic.PAUSE_LIFTED)
    pacing.hold(change, paused=False, blocked=record.blocked)


def add_time(change: Change, caller: Caller) -> None:
    record = change.record
    seated = authorise(change, caller)
    insist(not seated or record.hourglass.host_extensions < HOST_EXTENSIONS, Denial.NO_MORE_TIME)
    pacing.extend(change, HOST_TIME)
    pacing.reopen(change)
    record.turn_glass(host_extensions=record.hourglass.host_extensions + 1)
    change.notify(Topic.MORE_TIME, by=caller.person)


def call_last(change: Change, caller: Caller) -> None:
    """A seated host may hurry only the talk: a short night or vote would take others' choices away."""
    seated, phase = authorise(change, caller), change.game.phase
    insist(phase is Phase.DAY or not seated, Denial.NO_CUTTING_SHORT)
    insist(not (seated and is_early_on_a_slow_day(change)), Denial.TOO_EARLY)
    insist(phase is not Phase.OMEN and pacing.shorten(change, pacing.LAST_CALL), Denial.NOT_NOW)
    change.notify(Topic.CALLED_LAST, by=caller.person)


def is_early_on_a_slow_day(change: Change) -> bool:
    """The others may be asleep, and would wake to a vote with no word said and no skill used."""
    glass = change.record.hourglass
    left = (glass.deadline or 0) - (glass.stopped_at or change.now)
    return change.record.settings.is_slow and left > glass.length / 4


def kick(change: Change, caller: Caller, target: int) -> None:
    """`target` is a seat."""
    record = change.record
    mover = authorise(change, caller)
    held = 0 < target <= len(record.seats) and record[target].owner
    insist(held and target != mover, Denial.UNKNOWN_CONTROL)
    if mover:
        insist(set(motions.electorate(change)) - {mover}, Denial.NOBODY_TO_AGREE)
        motions.propose(change, caller.person, Motion(mover, target, change.game.night))
    else:
        record.update(target, kicked=True)
        seating.hand_over(change, target, Topic.KICKED_BY, caller.person)


def remove_from_lobby(change: Change, caller: Caller, user: int) -> None:
    if not caller.is_umpire(change.record):
        lobby.as_host(change, caller.person.id)
    lobby.remove(change, user, caller.person)


def end(change: Change, caller: Caller) -> None:
    """Any living player, or the host, may call the vote to end."""
    record = change.record
    if caller.is_umpire(record):
        insist(record.stage is not Stage.OVER, Denial.GAME_OVER)
        change.notify(Topic.ENDED_BY, by=caller.person)
    elif record.stage is Stage.LOBBY:
        lobby.as_host(change, caller.person.id)
    else:
        seat = presence.arrive(change, caller.person.id)
        voters = motions.electorate(change)
        insist(seat in voters or caller.may_host(record) or not voters, Denial.DEAD)
        motions.propose(change, caller.person, Motion(seat, 0, change.game.night))
        return
    phases.stop(change, Closure.AGREED)
