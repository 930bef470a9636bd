"""What a seat may do. The panel, validation and the computer players all ask here, so they agree."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from data.catalog import ROLES
from data.kinds import Role, Verb
from engine.forms import ask_and_reply, day, ghosts, night, roll_call
from engine.forms.building_blocks import FIELDS, OF_STATEMENT, Answer, Form, Question, ask, can_begin, require
from engine.moves import Move, Reason, RefusedError, Statement
from engine.skills import SKILLS, Kind, verbs_of
from engine.state import DARK, Phase
from engine.view import View

Forms = dict[Verb, Callable[[View], Form]]

MAIN_ORDERS, EXTRAS, DAY_SKILLS = map(verbs_of, (Kind.MAIN_ORDER, Kind.EXTRA, Kind.BY_DAY))
ROLE_SKILLS = frozenset(name for name, skill in SKILLS.items() if not skill.is_everyones)

ORDER_FORMS: Forms = {verb: partial(night.order_form, verb) for verb in MAIN_ORDERS}
DAY_FORMS: Forms = {
    **{verb: SKILLS[verb].form for verb in DAY_SKILLS},
    Verb.ANSWER: roll_call.answer,
    Verb.SAY_NOTHING: roll_call.say_nothing,
    Verb.RECITE: day.recite,
    Verb.ACCEPT: day.accept,
    Verb.DECLINE: day.decline,
    Verb.STATE: day.state,
    Verb.CLAIM: day.claim,
    Verb.OFFER: day.offer,
    Verb.WITHDRAW: day.withdraw,
    Verb.PEEK: partial(day.purchase, Verb.PEEK, day.PEEK_PRICE),
    Verb.SKIP_VOTE: partial(day.purchase, Verb.SKIP_VOTE, day.SKIP_PRICE),
    Verb.REPLY: ask_and_reply.reply,
    Verb.ASK: ask_and_reply.ask,
    Verb.RETORT: ask_and_reply.retort,
}
BALLOT_FORMS: Forms = {Verb.VOTE: day.vote, Verb.ABSTAIN: day.abstain, Verb.COUNT: day.count}
BY_PHASE: dict[Phase, Forms] = {
    Phase.NIGHT: ORDER_FORMS | {verb: SKILLS[verb].form for verb in EXTRAS} | {Verb.CANCEL: night.cancel},
    Phase.OMEN: ORDER_FORMS,
    Phase.DAY: DAY_FORMS,
    Phase.VOTE: BALLOT_FORMS,
    Phase.RUNOFF: BALLOT_FORMS,
    Phase.OVER: {},
}
GRAVE: Forms = {Verb.GUESS: ghosts.guess, Verb.LAST_WORDS: ghosts.last_words, Verb.PASS_ON: ghosts.pass_on}
# A skill is open to the roles that have it, and in the omen only those with visions act (R4).
BY_ROLE: dict[tuple[Phase, Role], Forms] = {
    (phase, role): {
        verb: form
        for verb, form in forms.items()
        if (verb in facts.skills or verb not in ROLE_SKILLS)
        and (phase is not Phase.OMEN or Verb.VISION in facts.skills)
    }
    for phase, forms in BY_PHASE.items()
    for role, facts in ROLES.items()
}


class Draft(NamedTuple):
    """A move in the making. Each answer is `str()` of an option, so that a draft can travel in a button."""

    verb: Verb
    answers: tuple[str, ...] = ()

    def then(self, answer: Answer | str) -> "Draft":
        """This draft with one more answer."""
        return Draft(self.verb, (*self.answers, str(answer)))


class Step(NamedTuple):
    """A question, and the answer that it got."""

    question: Question
    answer: Answer


class Progress(NamedTuple):
    """How far a draft has come. `move` is there as soon as only optional questions remain."""

    answered: list[Step]
    question: Question | None
    move: Move | None


def choices(view: View, draft: Draft) -> Progress:
    """The next question and its legal answers. Refuses a draft with an answer that was not offered."""
    steps: list[Step] = []
    left: list[Question] = []
    form = start(view, draft.verb)
    question = ask(form, None)
    while question:
        if len(steps) < len(draft.answers):
            picked = [option for option in question.options if str(option) == draft.answers[len(steps)]]
            require(picked, Reason.NOT_A_CHOICE)
            steps.append(Step(question, picked[0]))
        else:
            left.append(question)
            if not question.optional:
                return Progress(steps[: len(draft.answers)], left[0], None)
            steps.append(Step(question, question.options[0]))
        question = ask(form, steps[-1].answer)
    require(len(draft.answers) <= len(steps), Reason.NOT_A_CHOICE)
    return Progress(steps[: len(draft.answers)], left[0] if left else None, assemble(draft.verb, steps))


def fill(view: View, verb: Verb, answer: Callable[[Question], Answer]) -> list[Step]:
    """Goes through a whole form, with `answer` giving one of each question's options."""
    steps = []
    form = start(view, verb)
    question = ask(form, None)
    while question:
        given = answer(question)
        require(given in question.options, Reason.NOT_A_CHOICE)
        steps.append(Step(question, given))
        question = ask(form, given)
    return steps


def steps_of(view: View, move: Move) -> list[Step]:
    """The answers that lead to this move. Refuses a move that no answers lead to."""

    def read(question: Question) -> Answer:
        source = move.statement if question.ask in OF_STATEMENT else move
        return getattr(source, FIELDS[question.ask], None)

    steps = fill(view, move.verb, read)
    require(assemble(move.verb, steps) == move, Reason.NOT_A_CHOICE)
    return steps


def is_open(view: View, verb: Verb) -> bool:
    """Whether this seat can begin this move now."""
    form = forms_of(view).get(verb)
    return form is not None and can_begin(form(view))


def open_verbs(view: View) -> list[Verb]:
    """Every move that this seat can begin now."""
    return [verb for verb, form in forms_of(view).items() if can_begin(form(view))]


def forms_of(view: View) -> Forms:
    """The forms that belong to this seat's role and state in the open phase."""
    me, phase = view.me, view.village.phase
    if not me.alive:
        return {} if me.passed_on or phase is Phase.OVER else GRAVE
    return {} if me.trapped and phase in DARK else BY_ROLE[phase, me.role]


def start(view: View, verb: Verb) -> Form:
    """Opens a verb's form, or refuses with the reason that fits best."""
    if form := forms_of(view).get(verb):
        return form(view)
    me, phase = view.me, view.village.phase
    require(phase is not Phase.OVER, Reason.GAME_OVER)
    require(me.alive, Reason.NOT_OPEN if verb in GRAVE else Reason.DEAD)
    require(verb in BY_PHASE[phase] and BY_ROLE[phase, me.role], Reason.WRONG_PHASE)
    raise RefusedError(Reason.TRAPPED if me.trapped and phase in DARK else Reason.NOT_OPEN)


def assemble(verb: Verb, steps: list[Step]) -> Move:
    """The move that a form's answers make."""
    fields: dict[str, Any] = {}
    words: dict[str, Any] = {}
    for question, answer in steps:
        (words if question.ask in OF_STATEMENT else fields)[FIELDS[question.ask]] = answer
    return Move(verb, statement=Statement(**words) if words else None, **fields)
