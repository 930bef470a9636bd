"""Calls to end the game or to kick a player, which the table decides."""

from bot.tables.change import Change
from bot.tables.denial import Denial, DeniedError, insist
from bot.tables.outbox import Topic
from bot.tables.person import Person
from bot.tables.rules import phases, presence, seating
from bot.tables.state import Closure, Motion


def electorate(change: Change) -> list[int]:
    """The living humans. While a post is held up, who lives is a secret, so all who are seated have a say."""
    record = change.record
    if record.hourglass.announced:
        return record.awake(change.village)
    return [number for number, seat in enumerate(record.seats, 1) if seat.owner]


def propose(change: Change, mover: Person, motion: Motion) -> None:
    """A call that is already open is seconded. Each player can have one call of each kind open."""
    record = change.record
    if any(other.target == motion.target for other in record.motions):
        agree(change, mover.id, motion.target)
        return
    own = [other for other in record.motions if other.mover == motion.mover]
    insist(all(bool(other.target) != bool(motion.target) for other in own), Denial.ONE_MOTION)
    record.motions += (motion,)
    if not carry(change, motion):
        change.notify(Topic.MOVE_TO_KICK if motion.target else Topic.MOVE_TO_END, motion.target, by=mover)


def agree(change: Change, user: int, target: int) -> None:
    record = change.record
    seat = presence.arrive(change, user)
    motion = next((motion for motion in record.motions if motion.target == target), None)
    if motion is None:
        raise DeniedError(Denial.MOTION_CLOSED)
    insist(seat == motion.mover or seat in electorate(change), Denial.NO_SAY)
    seconded = motion._replace(ayes=tuple({*motion.ayes, seat}))
    record.motions = tuple(seconded if other is motion else other for other in record.motions)
    carry(change, seconded)


def carry(change: Change, motion: Motion) -> bool:
    """It takes a majority of the other living humans. With none of them here, one may end, but never kick."""
    record = change.record
    voters = [seat for seat in electorate(change) if seat != motion.mover]
    alone_and_leaving = not voters and not motion.target
    if 2 * sum(seat in motion.ayes for seat in voters) <= len(voters) and not alone_and_leaving:
        return False
    record.motions = tuple(other for other in record.motions if other.target != motion.target)
    if motion.target:
        record.update(motion.target, kicked=True)
        seating.hand_over(change, motion.target, Topic.KICKED, record[motion.mover].person)
    else:
        change.notify(Topic.ENDED_BY, by=record[motion.mover].person)
        phases.stop(change, Closure.AGREED)
    return True
