"""Calls to end the game or to kick a player, which the table decides."""

from bot.tables.change import Change
from bot.tables.denial import Denial, DeniedError, insist
from bot.tables.outbox import Topic
from bot.tables.person import Person
from bot.tables.rules import departures, phases, presence
from bot.tables.state import Closure, Motion


def electorate(change: Change) -> list[int]:
    """Who has a say: the living humans, or all who are seated while an unposted phase hides who lives."""
    state = change.state
    if state.timer.posted:
        return state.roster.awake(change.village)
    return [number for number, seat in enumerate(state.roster.seats, 1) if seat.owner]


def voters(change: Change, motion: Motion) -> list[int]:
    """Who decides a call: the electorate, less whoever made it and whoever it is about."""
    return [seat for seat in electorate(change) if seat not in (motion.mover, motion.target)]


def propose(change: Change, mover: Person, motion: Motion) -> None:
    """Opens a call, or seconds it if it is open. Each player can have one call of each kind open."""
    state = change.state
    if any(other.target == motion.target for other in state.motions):
        agree(change, mover.id, motion.target)
        return
    own = [other for other in state.motions if other.mover == motion.mover]
    insist(all(bool(other.target) != bool(motion.target) for other in own), Denial.ONE_MOTION)
    state.motions += (motion,)
    change.notify(Topic.MOVE_TO_KICK if motion.target else Topic.MOVE_TO_END, motion.target, by=mover)


def agree(change: Change, user: int, target: int) -> None:
    """Counts a player's aye for the call about this seat, or with 0 for the call to end."""
    state = change.state
    seat = presence.arrive(change, user)
    motion = next((motion for motion in state.motions if motion.target == target), None)
    if motion is None:
        raise DeniedError(Denial.MOTION_CLOSED)
    insist(seat != target, Denial.OWN_CASE)
    insist(seat == motion.mover or seat in electorate(change), Denial.NO_SAY)
    seconded = motion._replace(ayes=tuple({*motion.ayes, seat}))
    state.motions = tuple(seconded if other is motion else other for other in state.motions)
    carry(change, seconded)


def recount(change: Change) -> None:
    """Counts every open call again, since who has a say has changed, and drops those that are moot."""
    state, roster = change.state, change.roster
    state.motions = tuple(
        motion
        for motion in state.motions
        if not roster[motion.mover].kicked and (not motion.target or roster[motion.target].owner)
    )
    for motion in state.motions:
        if carry(change, motion):
            return


def carry(change: Change, motion: Motion) -> bool:
    """Carries out a call if most of its voters agree, which never holds where it has none."""
    state, deciding = change.state, voters(change, motion)
    if 2 * sum(seat in motion.ayes for seat in deciding) <= len(deciding):
        return False
    state.motions = tuple(other for other in state.motions if other.target != motion.target)
    mover = state.roster[motion.mover].person
    if motion.target:
        departures.kick(change, motion.target, Topic.KICKED, mover)
        recount(change)
    else:
        change.notify(Topic.ENDED_BY, by=mover)
        phases.stop(change, Closure.AGREED)
    return True
