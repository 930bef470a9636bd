"""The forms of the dead (S6 to S8). Whoever has passed on is offered none."""

from data.kinds import Verb
from engine.forms.building_blocks import Ask, Form, Question, require
from engine.forms.day import once, statement
from engine.story.past import just_gone
from engine.view import View


def guess(view: View) -> Form:
    yield Question(Ask.TARGET, view.village.living)


def last_words(view: View) -> Form:
    """S7: one statement, in the phase that follows the death or the exile."""
    require(view.village.rules.last_words and view.me.seat in just_gone(view.village))
    once(view, Verb.LAST_WORDS)
    yield from statement(view, free_words=False)


def pass_on(view: View) -> Form:
    require(view.village.rules.ghosts_watch)
    yield from ()
