"""The forms for putting a question to a player, and for speaking back to one (D7)."""

from data.kinds import Verb
from engine.chronicle import since
from engine.day.events import Asked
from engine.day.stories import is_sealed
from engine.events import Stated
from engine.forms.building_blocks import Ask, Form, Question, require
from engine.forms.day import TEMPLATES, blanks_of
from engine.moves import Query, Saying
from engine.view import View

QUESTIONS_A_DAY = 2
RETORTS_A_DAY = 4

QUERIES = tuple(Query)
FITTING = {
    Query.WHEREABOUTS: (Saying.STAYED, Saying.WENT),
    Query.SIGHTING: (Saying.SAW_NOTHING, Saying.SAW, Saying.WAS_OUT, Saying.WAS_IN, Saying.DISTURBED),
    Query.ROLE: (Saying.I_AM,),
    Query.SUSPECT: (Saying.SUSPECT,),
}


def waiting_questions(view: View) -> list[Asked]:
    """Today's questions that this seat has not answered, the oldest first."""
    waiting: list[Asked] = []
    for *_, event in since(view.village.news, view.village.serial):
        match event:
            case Asked() if event.target == view.me.seat:
                waiting.append(event)
            case Stated() if event.seat == view.me.seat and waiting and event.to == waiting[0].seat:
                del waiting[0]
    return waiting


def ask(view: View) -> Form:
    """Not before the roll call is read, or the answer would break a seal."""
    require(view.me.used.count(Verb.ASK) < QUESTIONS_A_DAY and not is_sealed(view.village))
    yield Question(Ask.TARGET, view.others)
    yield Question(Ask.QUERY, QUERIES)


def reply(view: View) -> Form:
    """Answers the oldest question. It is not one of the day's three statements."""
    require(waiting := waiting_questions(view))
    saying = yield Question(Ask.SAYING, (*FITTING[waiting[0].query], Saying.NO_COMMENT))
    yield from blanks_of(view, saying)


def retort(view: View) -> Form:
    """A computer's way to speak back, where a person would type in the channel."""
    require(view.me.used.count(Verb.RETORT) < RETORTS_A_DAY)
    yield Question(Ask.TARGET, view.others)
    saying = yield Question(Ask.SAYING, (*TEMPLATES, Saying.DENIAL, Saying.PLEA))
    yield from blanks_of(view, saying)
