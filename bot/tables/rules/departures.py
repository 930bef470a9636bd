"""What follows when a person gives up a seat, or is put out of it."""

from bot.tables.change import Change
from bot.tables.outbox import Topic
from bot.tables.person import Person
from bot.tables.rules import computers, pacing, pauses, phases, presence


def hand_over(change: Change, seat: int, topic: Topic, by: Person | None = None) -> None:
    """Has the computer play this seat from now on, and tells the village.

    Behind the last to go, the computers play the game out: that frees the channel, and voids no result.
    """
    state = change.state
    state.roster.update(seat, away=True)
    state.outbox.drop_pushes(seat)
    # While a post is held up, leaving the dead out would show who they are.
    is_missed = change.game[seat].alive or not state.timer.posted
    if by or (is_missed and change.may_cause_notice(seat)):
        change.notify(topic, seat, by=by)
    computers.take_over(change, seat)
    presence.pass_on_hosting(change)
    if change.roster.present or state.practice:
        pauses.lift_pause_if_agreed(change)
        pacing.carry_on_without(change)
    else:
        change.notify(Topic.DESERTED)
        phases.jump_to_ending(change)


def kick(change: Change, seat: int, topic: Topic, by: Person | None) -> None:
    """Gives a seat to the computer for good."""
    change.roster.update(seat, kicked=True)
    hand_over(change, seat, topic, by)
