"""The forms of the day and the ballots."""

from itertools import takewhile

from data.kinds import Item, Role, Verb
from engine.forms.building_blocks import Ask, Form, Question, require
from engine.forms.hand import spare
from engine.moves import Grounds, Manner, Reason, Saying, Trace
from engine.view import View

STATEMENTS_A_DAY = 3
PEEK_PRICE, PARDON_PRICE, SKIP_PRICE = 1, 3, 5  # I15

TEMPLATES = tuple(takewhile(lambda saying: saying is not Saying.FREE, Saying))
AT_A_HOUSE = (Grounds.WITNESSED, Grounds.SEEN, Grounds.DOORSTEP)
GROUNDS, TRACES, ANY_ROLE = tuple(Grounds), tuple(Trace), tuple(Role)


def statement(view: View, *, free_words: bool) -> Form:
    """Asks for a sentence from the templates, and for what fills its gaps."""
    saying = yield Question(Ask.SAYING, (*TEMPLATES, Saying.FREE) if free_words else TEMPLATES)
    yield from blanks_of(view, saying)


def blanks_of(view: View, saying: Saying) -> Form:
    """The questions that fill in a template."""
    seats = view.village.seats
    about = 0
    if saying in (Saying.SUSPECT, Saying.TRUST, Saying.SAW, Saying.WAS_OUT, Saying.WAS_IN, Saying.ARMED):
        about = yield Question(Ask.ABOUT, seats)
    if saying in (Saying.SAW, Saying.WENT, Saying.TRACE):
        yield Question(Ask.WHERE, [seat for seat in seats if seat != about])
    match saying:
        case Saying.SUSPECT:
            if (yield Question(Ask.GROUNDS, GROUNDS, optional=True)) in AT_A_HOUSE:
                yield Question(Ask.WHERE, [seat for seat in seats if seat != about])
        case Saying.ARMED:
            yield Question(Ask.TRACE, [trace for trace in TRACES if trace is not Trace.FIRE])
        case Saying.TRACE:
            yield Question(Ask.TRACE, TRACES)
        case Saying.I_AM:
            yield Question(Ask.OWN_ROLE, ANY_ROLE)


def once(view: View, verb: Verb) -> None:
    """Refuses a move that has been made today."""
    require(verb not in view.me.used)


def claim(view: View) -> Form:
    once(view, Verb.CLAIM)
    yield Question(Ask.ROLE, ANY_ROLE)


def state(view: View) -> Form:
    """D2: a statement. Free words are open only to one who owes them."""
    require(len(view.me.said) < STATEMENTS_A_DAY)
    yield from statement(view, free_words=view.owes is not None and view.owes.saying is Saying.FREE)


def recite(view: View) -> Form:
    """R6: hands in an owed lie that was said in the channel."""
    require(view.owes)
    yield Question(Ask.MANNER, (Manner.ALOUD, Manner.SHOWN), optional=True)


def neighbours(view: View) -> list[int]:
    """D3: the nearest living player on either side."""
    ring = view.village.living
    place = ring.index(view.me.seat)
    return sorted({ring[place - 1], ring[(place + 1) % len(ring)]} - {view.me.seat})


def offer(view: View) -> Form:
    once(view, Verb.OFFER)
    require(view.me.offer is None)
    yield Question(Ask.GIFT, spare(view.me))
    yield Question(Ask.TARGET, neighbours(view))


def withdraw(view: View) -> Form:
    require(view.me.offer)
    yield from ()


def whose_offer(view: View) -> Question:
    """Asks which offer is being answered. A single one goes without saying."""
    return Question(Ask.TARGET, [offer.seat for offer in view.offers], optional=len(view.offers) == 1)


def accept(view: View) -> Form:
    once(view, Verb.ACCEPT)
    yield whose_offer(view)
    yield Question(Ask.GIFT, [None, *spare(view.me)], optional=True)


def decline(view: View) -> Form:
    yield whose_offer(view)


def purchase(verb: Verb, price: int, view: View) -> Form:
    """I15: the form of something that credits buy, once a day."""
    require(view.me.credits >= price)
    once(view, verb)
    yield from ()


def vote(view: View) -> Form:
    require(not view.me.silenced, Reason.NO_BALLOT)
    yield Question(Ask.TARGET, [seat for seat in view.village.candidates if seat != view.me.seat])


def abstain(view: View) -> Form:
    """Open to the silenced too, so that the count of ballots does not give them away."""
    yield from ()


def count(view: View) -> Form:
    require(view.me.card(Item.MAGNIFIER))
    once(view, Verb.COUNT)
    yield Question(Ask.TARGET, view.village.candidates)
