"""What forms are made of."""

from collections.abc import Generator, Sequence
from enum import StrEnum, auto
from typing import Any, NamedTuple

from engine.moves import Reason, RefusedError

Answer = int | StrEnum | None


class Ask(StrEnum):
    """Each names the field of a move or a statement that it fills, unless FIELDS names another."""

    DEFENCE = auto()
    WEAPON = auto()
    PAYMENT = auto()
    GIFT = auto()
    TARGET = auto()
    HOUSE = auto()
    SECOND = auto()
    PIERCE = auto()
    BURN = auto()
    DETAIL = auto()
    SECOND_DETAIL = auto()
    ROLE = auto()
    THEN = auto()
    MANNER = auto()
    SAYING = auto()
    ABOUT = auto()
    WHERE = auto()
    TRACE = auto()
    OWN_ROLE = auto()
    GROUNDS = auto()
    QUERY = auto()
    ALIBI = auto()
    SEEN = auto()
    SEEN_AT = auto()
    ALSO_SEEN = auto()
    ALSO_SEEN_AT = auto()


FIELDS = {ask: ask.value for ask in Ask} | {
    Ask.DEFENCE: "item",
    Ask.WEAPON: "item",
    Ask.PAYMENT: "item",
    Ask.GIFT: "item",
    Ask.OWN_ROLE: "role",
    Ask.ALIBI: "house",
}
OF_STATEMENT = frozenset((Ask.SAYING, Ask.ABOUT, Ask.WHERE, Ask.TRACE, Ask.OWN_ROLE, Ask.GROUNDS))


class Question(NamedTuple):
    """An optional question that is left unanswered takes its first option."""

    ask: Ask
    options: Sequence[Answer]
    optional: bool = False


Form = Generator[Question, Any, None]


def require(condition: object, reason: Reason = Reason.NOT_OPEN) -> None:
    """Refuses the move unless the condition holds."""
    if not condition:
        raise RefusedError(reason)


def ask(form: Form, answer: Answer) -> Question | None:
    """Gives a form its answer, and returns the next question. Refuses one that has no legal answer."""
    try:
        question = form.send(answer)
    except StopIteration:
        return None
    require(question.options)
    return question


def can_begin(form: Form) -> bool:
    """Whether a form gets as far as its first question."""
    try:
        ask(form, None)
    except RefusedError:
        return False
    return True
