"""What a computer says unasked: one line after the roll call, its last words, and now and then a question.

Red and black go through the same code. Black's account of the night is a cover story, and its opinions are
those of an innocent who had heard the same news.
"""

from data.kinds import Role, Verb
from engine.computer import ballot, habits
from engine.computer.beliefs import Mind
from engine.computer.grounds import hunch, reasons
from engine.computer.roll_call import Account, account_of
from engine.computer.temperament import Temperament
from engine.day.talk import gives_away
from engine.moves import Grounds, Move, Query, Saying, Statement
from engine.state import BLACK_ROLES

VOICES = 8  # About this many speak up at a larger table.
CLEARED = 0.25
OPENERS = (Query.SUSPECT, Query.SUSPECT, Query.SIGHTING, Query.ROLE)
OUTVOTED = 0.41  # With more of the ballots, black need not risk a false claim.

# How much I want to say each line, beside 1 for the best fact against my suspect, if nobody has cited it.
AT_A_DOOR = 6.0
OLD_NEWS = 0.05
RUNNER_UP = 0.15  # A new fact against my second suspect.
HUNCH = 0.05
VOUCH, WARY_VOUCH = 0.1, 0.6


def speaks_up(mind: Mind) -> bool:
    """Whether I speak today. At a large table some only listen, unless they have to be heard."""
    is_drawn = mind.luck % len(mind.view.village.living) < VOICES
    if is_drawn or mind.stand_in or mind.view.owes or ballot.leads_a_bloc(mind):
        return True
    return mind.me.has(Verb.EXAMINE) and any(account_of(mind).findings.values())


def speak(mind: Mind) -> list[Move]:
    """R6: a lie that is owed is the day's line, unless it would give a stand-in's person away."""
    lie = mind.view.owes
    if lie and not (mind.stand_in and gives_away(mind.me, lie)):
        return [Move(Verb.STATE, statement=lie)]
    account = account_of(mind)
    for seat, out in account.findings.items():
        if out and not (seat in mind.today.alibis and mind.today.alibis[seat].out):
            caught = Move(Verb.STATE, statement=Statement(Saying.WAS_OUT, seat))
            return [caught, *claim(mind, mind.public.detective if mind.me.is_black else mind.me.role)]
    return [Move(Verb.STATE, statement=opinion(mind, account))]


def speak_again(mind: Mind) -> list[Move]:
    """A line that is sure to be new, since one that is said twice is not heard."""
    lines = [move.statement for move in speak(mind)]
    lines += [Statement(Saying.TRUST, seat) for seat in sorted(mind.others, key=mind.looks.__getitem__)]
    return [Move(Verb.STATE, statement=line) for line in lines if line not in mind.me.said][:1]


def opinion(mind: Mind, account: Account) -> Statement:
    """Whom I mean to vote for and why, what I found at a door, or whom I would stand by.

    What has not been said yet comes first, or computers would sound like a choir.
    """
    suspect = ballot.choose(mind, dict.fromkeys(mind.others, 0))
    heard = [line.statement for line in mind.today.lines]
    facts = reasons(mind, account, suspect)
    if seen := [fact for fact in facts if fact.grounds in (Grounds.WITNESSED, Grounds.AWAY)]:
        return seen[0]
    lines = {fact: OLD_NEWS if fact in heard else 1 / rank**2 for rank, fact in enumerate(facts, 1)}
    lines[hunch(mind, suspect)] = HUNCH
    if ballot.leads_a_bloc(mind):
        return habits.draw(mind, lines)
    for seat, out in () if mind.today.rain else (account.met | account.findings).items():
        is_known = any(said.out == out and (out or said.speaker != seat) for said in mind.today.about[seat])
        if not is_known and (out or seat != suspect):
            lines[Statement(Saying.WAS_OUT if out else Saying.WAS_IN, seat)] = AT_A_DOOR
    if rest := [seat for seat in mind.others if seat != suspect]:
        second = ballot.choose(mind, dict.fromkeys(rest, 0))
        if mind.looks[second] > CLEARED and second not in mind.view.teammates:
            lines |= {reason: RUNNER_UP for reason in reasons(mind, account, second) if reason not in heard}
        friend = Statement(Saying.TRUST, mind.pick(rest, lambda seat: -mind.looks[seat]))
        if mind.looks[friend.about] < CLEARED and friend not in heard:
            lines[friend] = WARY_VOUCH if mind.temperament is Temperament.WARY else VOUCH
    return habits.draw(mind, lines)


def last_words(mind: Mind) -> Move:
    """S7: the dead name whom they suspect."""
    suspect = ballot.choose(mind, dict.fromkeys(mind.others, 0))
    grounds = mind.public.marks.get(suspect, Grounds.HUNCH)
    return Move(Verb.LAST_WORDS, statement=Statement(Saying.SUSPECT, suspect, grounds=grounds))


def role_to_name(mind: Mind) -> Role | None:
    """The one-card role that I name to save myself: my own, or for black a bluff. A stand-in names none."""
    me = mind.me
    if mind.stand_in:
        return None
    if me.is_black:
        return me.claim or bluff(mind)
    return me.role if mind.public.setup.count(me.role) == 1 else None


def bluff(mind: Mind) -> Role | None:
    """A one-card role that nobody has claimed, if I am lost anyway or its owner may well be dead."""
    public = mind.public
    free = [
        role
        for role in public.setup
        if role not in BLACK_ROLES and public.setup.count(role) == 1 and role not in public.roles.values()
    ]
    is_lost = mind.heat(mind.me.seat) > max(map(mind.heat, mind.others)) and mind.black_share < OUTVOTED
    many_are_dead = len(public.living) * 3 < len(public.setup) * 2
    return mind.chance.choice(free) if free and (is_lost or many_are_dead) else None


def claim(mind: Mind, role: Role | None) -> list[Move]:
    """D2: a formal claim, if it is new and one can still be made today."""
    me = mind.me
    return (
        [Move(Verb.CLAIM, role=role)] if role and role is not me.claim and Verb.CLAIM not in me.used else []
    )


def question(mind: Mind) -> list[Move]:
    """The curious ask whoever has kept quiet, if nobody has asked anything yet today."""
    today = mind.today
    if mind.temperament is not Temperament.CURIOUS or mind.stand_in or today.asked:
        return []
    spoke = {line.seat for line in today.lines}
    if quiet := [seat for seat in mind.others if seat not in spoke or seat not in today.alibis]:
        seat = mind.pick(quiet, lambda seat: (seat not in today.alibis) + mind.looks[seat])
        query = mind.chance.choice(OPENERS) if seat in today.alibis else Query.WHEREABOUTS
        return [Move(Verb.ASK, target=seat, query=query)]
    return []
