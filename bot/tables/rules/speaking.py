"""A player's own presses in the day's talk: Tell the truth, and Pass."""

from bot.tables.change import Change
from bot.tables.denial import Denial, insist
from bot.tables.rules import pacing, playing, turns
from data.kinds import Verb
from engine.choices import Draft, choices, steps_of
from engine.day.stories import answer_of, true_story
from engine.view import view_of


def tell_the_truth(change: Change, user: int, serial: int) -> None:
    """Answers the roll call with the very move that the menus would have made of the same story."""
    view = view_of(change.game, playing.take_part(change, user, serial))
    choices(view, Draft(Verb.ANSWER))  # Refuses whoever may not answer.
    steps = steps_of(view, answer_of(true_story(view)))
    playing.make_move(change, user, serial, Draft(Verb.ANSWER, tuple(str(step.answer) for step in steps)))


def pass_floor(change: Change, user: int, serial: int) -> None:
    """Ends the speaker's own turn."""
    insist(change.timer.floor[:1] == (playing.take_part(change, user, serial),), Denial.NOT_YOUR_TURN)
    turns.hand_on(change)
    pacing.close_if_all_done(change)
