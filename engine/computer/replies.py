"""What a computer says back: answers to questions, and retorts when it is accused or contradicted.

A reply is never itself replied to, and a day has few retorts, so two computers cannot argue for ever.
"""

from collections.abc import Iterator

from data.catalog import ROLES
from data.kinds import Side, Verb
from engine.computer import ballot, talk
from engine.computer.beliefs import Mind
from engine.computer.grounds import accusation, hunch
from engine.computer.roll_call import Account, account_of
from engine.computer.temperament import Temperament
from engine.forms.ask_and_reply import RETORTS_A_DAY, waiting_questions
from engine.moves import Grounds, Move, Query, Saying, Statement

HOSTILE = (Saying.SUSPECT, Saying.SAW, Saying.WAS_OUT, Saying.ARMED)
CALLS_A_LIE = (Grounds.LIED, Grounds.WITNESSED, Grounds.AWAY)
PLEA, NO_COMMENT = Statement(Saying.PLEA), Statement(Saying.NO_COMMENT)
CROWD, BEHIND = 2, 1
CLEARLY = 0.08
NECK_AND_NECK = 0.2  # This close to the chief suspect, the vote may fall on me.


def reply(mind: Mind) -> list[Move]:
    """The one thing that most needs an answer, if anything does."""
    if mind.today.asked and (waiting := waiting_questions(mind.view)):
        return [Move(Verb.REPLY, statement=answer(mind, waiting[0].query))]
    if mind.me.used.count(Verb.RETORT) >= RETORTS_A_DAY:
        return []
    return denounce(mind) or contradict(mind) or plead(mind) or defend(mind) or think_again(mind)


def retort(to: int, statement: Statement) -> Move:
    return Move(Verb.RETORT, target=to, statement=statement)


def said_by_me(mind: Mind) -> list[Statement]:
    return [line.statement for line in mind.today.lines if line.seat == mind.me.seat]


def alibi(account: Account) -> Statement:
    stops = account.story.stops
    return Statement(Saying.WENT, where=stops[0]) if stops else Statement(Saying.STAYED)


def answer(mind: Mind, query: Query) -> Statement:
    """D7: my answer to a question, from the night that I have told of."""
    account = account_of(mind)
    match query:
        case Query.WHEREABOUTS:
            return alibi(account)
        case Query.SIGHTING:
            told = said_by_me(mind)
            return min(sights(account), key=told.count, default=Statement(Saying.SAW_NOTHING))
        case Query.SUSPECT:
            return accusation(mind, account, ballot.intended(mind, mind.others))
        case Query.ROLE:
            return own_role(mind)


def sights(account: Account) -> Iterator[Statement]:
    """All that I can say of others from my account."""
    yield from (Statement(Saying.SAW, *seen) for seen in account.story.sightings)
    for seat, out in (account.met | account.findings).items():
        yield Statement(Saying.WAS_OUT if out else Saying.WAS_IN, seat)
    if account.disturbed:
        yield Statement(Saying.DISTURBED)


def own_role(mind: Mind) -> Statement:
    """D2: a true claim draws black's blows, so until the vote closes in, everybody is the commonest red."""
    setup = mind.public.setup
    role = talk.role_to_name(mind) if mind.me.claim or is_in_danger(mind) else None
    if not (role or mind.stand_in or mind.temperament is Temperament.WARY):
        role = next((role for role in setup if ROLES[role].side is Side.RED and setup.count(role) > 1), None)
    return Statement(Saying.I_AM, role=role) if role else NO_COMMENT


def denounce(mind: Mind) -> list[Move]:
    """Somebody has today claimed the one-card role that is mine, or that I have claimed."""
    me, public = mind.me, mind.public
    role = public.roles.get(me.seat) if me.is_black else me.role
    if mind.stand_in or not role or public.setup.count(role) > 1:
        return []
    for impostor in mind.today.claimed:
        charge = Statement(Saying.SUSPECT, impostor, grounds=Grounds.CLAIM)
        if impostor in mind.others and public.roles[impostor] is role and charge not in said_by_me(mind):
            return [retort(impostor, charge), *talk.claim(mind, role)]
    return []


def is_in_danger(mind: Mind) -> bool:
    """Whether I am accused, and either look about the worst or have about the most accusers."""
    me, accusers = mind.me.seat, mind.accusers(mind.me.seat)
    return accusers > 0 and (
        mind.heat(me) > max(map(mind.heat, mind.others)) - NECK_AND_NECK
        or accusers >= min(CROWD, max(map(mind.accusers, mind.others)) - BEHIND)
    )


def plead(mind: Mind) -> list[Move]:
    """Once a day, when the vote is about to fall on me."""
    if not is_in_danger(mind) or PLEA in said_by_me(mind):
        return []
    accusers = [speaker for speaker, seat in mind.today.accused.items() if seat == mind.me.seat]
    if living := [seat for seat in accusers if seat in mind.others]:
        return [retort(living[-1], PLEA), *talk.claim(mind, talk.role_to_name(mind))]
    return []


def contradictors(mind: Mind) -> list[int]:
    """Whoever has said what cannot be true if I spoke the truth, and whom I have not taken up today."""
    me, today = mind.me.seat, mind.today
    answered = {
        line.to or line.statement.about
        for line in today.lines
        if line.seat == me and (line.to or line.statement.grounds in CALLS_A_LIE)
    }
    return [
        theirs.speaker
        for mine in today.reports
        if mine.speaker == me
        for theirs in today.about[mine.who]
        if theirs.speaker in mind.others and theirs.speaker not in answered and theirs.contradicts(mine)
    ]


def contradict(mind: Mind) -> list[Move]:
    """Answers the first who has contradicted me. If it was my alibi, all but the blunt first stand by it."""
    if not (liars := contradictors(mind)):
        return []
    account = account_of(mind)
    charge, mine = accusation(mind, account, liars[0]), alibi(account)
    is_calm = mind.temperament is not Temperament.BLUNT and mine not in said_by_me(mind)
    stands_by = liars[0] in mind.view.teammates or (is_calm and charge.grounds is Grounds.SLANDER)
    return [retort(liars[0], mine if stands_by else charge)]


def latest_accuser(mind: Mind) -> int:
    """Who last spoke against me since my last retort, or 0."""
    me = mind.me.seat
    for line in reversed(mind.today.lines):
        if line.to and line.seat == me:
            break
        if (
            not line.to
            and line.seat in mind.others
            and line.statement.about == me
            and line.statement.saying in HOSTILE
        ):
            return line.seat
    return 0


def defend(mind: Mind) -> list[Move]:
    """To a mere suspicion I give my alibi, or turn on an accuser who looks worse."""
    if not (accuser := latest_accuser(mind)):
        return []
    account, told = account_of(mind), said_by_me(mind)
    lines = [alibi(account), *sights(account), Statement(Saying.DENIAL)]
    charge = accusation(mind, account, accuser)
    is_worst = mind.looks[accuser] >= max(mind.looks[seat] for seat in mind.others)
    hits_back = is_worst or mind.temperament is Temperament.BLUNT
    if hits_back and accuser not in mind.view.teammates and charge != hunch(mind, accuser):
        lines.insert(0, charge)
    return [retort(accuser, min(lines, key=told.count))]


def think_again(mind: Mind) -> list[Move]:
    """If the talk has left an unnamed seat clearly the likeliest, I name it, so that it can answer."""
    today, repute = mind.today, mind.public.repute
    named = {line.statement.about for line in today.lines if line.statement.saying in HOSTILE}
    unheard = [seat for seat in mind.others if seat not in named]
    if mind.stand_in or not unheard or not mind.me.said:
        return []
    worst = max([repute[seat] for seat in mind.others if seat in named], default=0)
    if max(map(repute.__getitem__, unheard)) < worst + CLEARLY:
        return []  # Most days end here, before any reckoning of my own.
    seat = ballot.intended(mind, mind.others)
    return [retort(seat, accusation(mind, account_of(mind), seat))] if seat in unheard else []
