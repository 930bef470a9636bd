"""What a computer says unasked: one line after the roll call, its last words, and now and then a question.

Red and black go through the same code. Black's account of the night is a cover story, and its opinions are
those of an innocent who had heard the same news.
"""

from data.catalog import ROLES
from data.kinds import Role, Side, Verb
from engine.computer import ballot
from engine.computer.beliefs import Mind
from engine.computer.grounds import accusation
from engine.computer.roll_call import Account, account_of
from engine.computer.temperament import Temperament
from engine.day.talk import gives_away
from engine.moves import Grounds, Move, Query, Saying, Statement

VOICES = 8  # About this many speak up at a larger table.
SURE, CLEARED = 0.75, 0.2
LOST = 0.5  # Black who looks this bad has nothing to lose.
BLUFFS = 0.15  # How often black takes a specialist's role while all who could own it are alive.


def speaks_up(mind: Mind) -> bool:
    """Whether I speak today. At a large table some only listen, unless they owe a lie or have caught one."""
    is_drawn = mind.luck % len(mind.view.village.living) < VOICES
    if is_drawn or mind.stand_in or mind.view.owes:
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
    """Whom I mean to vote for and why, unless I have more to offer by clearing someone."""
    suspect = ballot.choose(mind, dict.fromkeys(mind.others, 0))
    charge = accusation(mind, account, suspect)
    is_news = charge.grounds in (Grounds.WITNESSED, Grounds.AWAY, Grounds.CLAIM)
    if is_news or mind.today.rain:
        return charge
    for seat, out in (account.met | account.findings).items():
        is_known = any(said.out == out and (out or said.speaker != seat) for said in mind.today.about[seat])
        if seat != suspect and not is_known:
            return Statement(Saying.WAS_OUT if out else Saying.WAS_IN, seat)
    if mind.temperament is Temperament.WARY and max(mind.looks[seat] for seat in mind.others) < SURE:
        friend = mind.pick((seat for seat in mind.others if seat != suspect), lambda seat: -mind.looks[seat])
        if friend and mind.looks[friend] < CLEARED:
            return Statement(Saying.TRUST, friend)
    return charge


def last_words(mind: Mind) -> Move:
    """S7: the dead name whom they suspect."""
    suspect = ballot.choose(mind, dict.fromkeys(mind.others, 0))
    grounds = mind.public.marks.get(suspect, Grounds.HUNCH)
    return Move(Verb.LAST_WORDS, statement=Statement(Saying.SUSPECT, suspect, grounds=grounds))


def role_to_name(mind: Mind) -> Role | None:
    """The one-card role that I name to save myself: my own, or for black one that nobody has claimed."""
    me, public = mind.me, mind.public
    if mind.stand_in:
        return None
    if me.claim or not me.is_black:
        return me.claim or (me.role if public.setup.count(me.role) == 1 else None)
    free = [
        role
        for role in public.setup
        if ROLES[role].side is not Side.BLACK
        and public.setup.count(role) == 1
        and role not in public.roles.values()
    ]
    is_lost = public.repute[me.seat] > LOST
    daring = BLUFFS + 1 - len(public.living) / len(public.setup)  # The dead cannot object.
    return mind.chance.choice(free) if free and (is_lost or mind.sometimes(daring)) else None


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
        return [
            Move(Verb.ASK, target=seat, query=Query.SUSPECT if seat in today.alibis else Query.WHEREABOUTS)
        ]
    return []
