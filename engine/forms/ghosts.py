"""The forms of the dead (S6 to S8). Whoever has passed on has none left."""

from collections.abc import Callable

from data.kinds import Verb
from engine.chronicle import events_of, since
from engine.events import Counted, Dawn, Verdict
from engine.forms.day import once, statement
from engine.forms.question import Ask, Form, Question, require
from engine.view import View, Village


def guess(view: View) -> Form:
    require(not view.me.passed_on)
    yield Question(Ask.TARGET, view.village.living)


def just_gone(village: Village) -> list[int]:
    """Who died or was exiled as the open phase began."""
    news = since(village.news, village.serial)
    exiles = (count.seats for count in events_of(news, Counted) if count.verdict is Verdict.EXILED)
    return [seat for seats in (*(dawn.died for dawn in events_of(news, Dawn)), *exiles) for seat in seats]


def last_words(view: View) -> Form:
    require(view.village.rules.last_words and view.me.seat in just_gone(view.village))
    require(not view.me.passed_on)
    once(view, Verb.LAST_WORDS)
    yield from statement(view, free_words=False)


def pass_on(view: View) -> Form:
    require(view.village.rules.ghosts_watch and not view.me.passed_on)
    yield from ()


FORMS: dict[Verb, Callable[[View], Form]] = {
    Verb.GUESS: guess,
    Verb.LAST_WORDS: last_words,
    Verb.PASS_ON: pass_on,
}
