"""Calls to end the game or to kick a player, which the table decides."""

from bot.tables.change import Change
from bot.tables.denial import Denial, DeniedError, insist
from bot.tables.outbox import Topic
from bot.tables.person import Person
from bot.tables.rules import phases, presence, seating
from bot.tables.state import Closure, Motion


def electorate(change: Change) -> list[int]:
    """Who has a say: the living humans, or all who are seated while an unposted phase hides who lives."""
    state = change.state
    if state.timer.posted:
        return state.roster.awake(change.village)
    return [number for number, seat in enumerate(state.roster.seats, 1) if seat.owner]


def propose(change: Change, mover: Person, motion: Motion) -> None:
    """Opens a call, or seconds it if it is open. Each player can have one call of each kind open."""
    state = change.state
    if any(other.target == motion.target for other in state.motions):
        agree(change, mover.id, motion.target)
        return
    own = [other for other in state.motions if other.mover == motion.mover]
    insist(all(bool(other.target) != bool(motion.target) for other in own), Denial.ONE_MOTION)
    state.motions += (motion,)
    if not carry(change, motion):
        change.notify(Topic.MOVE_TO_KICK if motion.target else Topic.MOVE_TO_END, motion.target, by=mover)


def agree(change: Change, user: int, target: int) -> None:
    """Counts a player's aye for the call about this seat, or with 0 for the call to end."""
    state = change.state
    seat = presence.arrive(change, user)
    motion = next((motion for motion in state.motions if motion.target == target), None)
    if motion is None:
        raise DeniedError(Denial.MOTION_CLOSED)
    insist(seat == motion.mover or seat in electorate(change), Denial.NO_SAY)
    seconded = motion._replace(ayes=tuple({*motion.ayes, seat}))
    state.motions = tuple(seconded if other is motion else other for other in state.motions)
    carry(change, seconded)


def carry(change: Change, motion: Motion) -> bool:
    """Carries out a call if a majority of the others agree.

    With none of them here, one may end, but not kick.
    """
    state = change.state
    voters = [seat for seat in electorate(change) if seat != motion.mover]
    alone_and_leaving = not voters and not motion.target
    if 2 * sum(seat in motion.ayes for seat in voters) <= len(voters) and not alone_and_leaving:
        return False
    state.motions = tuple(other for other in state.motions if other.target != motion.target)
    if motion.target:
        state.roster.update(motion.target, kicked=True)
        seating.hand_over(change, motion.target, Topic.KICKED, state.roster[motion.mover].person)
    else:
        change.notify(Topic.ENDED_BY, by=state.roster[motion.mover].person)
        phases.stop(change, Closure.AGREED)
    return True
