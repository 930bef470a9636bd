"""The one line that a computer says at dawn. Each source offers lines, and one is drawn by weight."""

from collections.abc import Iterator
from typing import NamedTuple

from data.kinds import Role, Verb
from engine.cards import WEAPONS
from engine.computer.ballot import appeal, choose
from engine.computer.beliefs import Mind
from engine.computer.night_facts import SAYS_OUT
from engine.computer.private_knowledge import BADGES
from engine.moves import Grounds, Move, Saying, Statement, Trace


class Line(NamedTuple):
    weight: float
    statement: Statement
    claim: Role | None = None  # A formal claim to go with it.


Lines = Iterator[Line]

STAYED, DISTURBED = Statement(Saying.STAYED), Statement(Saying.DISTURBED)
COVERS = (Role.DETECTIVE, Role.POLICE, Role.MEDIUM, Role.SWORDSMAN)
STALE = 0.15  # What is left of a line's weight once it has been heard.


def speak(mind: Mind) -> list[Move]:
    me, today = mind.me, mind.record.today
    sources = [opinions, footprints, own_weapon]
    if me.seat in today.woke:
        sources += [bluffs] if me.is_black else [alibi, testimony]
    lines = [line for source in sources for line in source(mind)]
    if not mind.stand_in:
        lines += own_role(mind)
    if today.rain:
        lines = [line for line in lines if today.rain.judge(me.seat, line.statement) is not False]
    yesterday = mind.record.days.get(mind.view.village.night - 1)
    heard = [line.statement for line in today.lines]
    heard += [line.statement for line in yesterday.lines if line.seat == me.seat] if yesterday else []
    line = mind.chance.choices(lines, [line.weight for line in lines])[0]
    if line.statement in heard:  # A second draw, so that a table of computers does not sound like a choir.
        line = mind.chance.choices(lines, [w * (STALE if said in heard else 1) for w, said, _ in lines])[0]
    moves = [Move(Verb.STATE, statement=line.statement)]
    if line.claim and line.claim is not me.claim and Verb.CLAIM not in me.used and not mind.stand_in:
        moves.append(Move(Verb.CLAIM, role=line.claim))
    return moves


def opinions(mind: Mind) -> Lines:
    """Whom I mean to vote for and why, or whom I would stand by."""
    me = mind.me
    looks = mind.record.repute if me.is_black else mind.black
    suspect = choose(mind, dict.fromkeys(mind.others, 0))
    grounds = mind.public_grounds(suspect) if me.is_black else mind.grounds(suspect)
    weight = 1.5 if grounds is Grounds.HUNCH else 2 + 8 * looks[suspect] ** 2
    robbed = not me.is_black and grounds is Grounds.CLAIM and mind.record.roles.get(suspect) is me.role
    accusation = Statement(Saying.SUSPECT, suspect, grounds=grounds)
    yield Line(150, accusation, me.role) if robbed else Line(weight, accusation)
    rest = [seat for seat in mind.others if seat != suspect]
    friend = mind.pick(rest, lambda seat: me.is_black * mind.black[seat] / 4 - looks[seat], whim=0.1)
    if friend and looks[friend] < 0.4:
        weight = 0.6 + (looks[friend] < 0.1) * (1 + 3 * mind.accusers(friend))
        yield Line(weight, Statement(Saying.TRUST, friend))


def footprints(mind: Mind) -> Lines:
    """Points out a walk that the rain shows to a dead player's door."""
    today = mind.record.today
    if today.rain:
        for seat in mind.others:
            for door in today.rain.stops[seat]:
                if door in today.died and appeal(mind, seat) > 0.5:
                    yield Line(5, Statement(Saying.SAW, seat, door))


def alibi(mind: Mind) -> Lines:
    """The truth about my own night, the more readily when I am accused."""
    me, facts = mind.me.seat, mind.notes.facts
    weight = 1.5 + 2 * mind.accusers(me)
    if stops := facts.stops.get(me):
        yield Line(weight, Statement(Saying.WENT, where=stops[-1]))
    else:
        yield Line(weight, STAYED)
        if facts.called_on.get(me):
            yield Line(4, DISTURBED)


def own_weapon(mind: Mind) -> Lines:
    """A warning to callers. The sword and the pistol would name their owner, so they are kept quiet."""
    weapon = next((card.item for card in mind.me.hand if card.item in WEAPONS), None)
    if weapon and weapon not in BADGES and not mind.stand_in:
        yield Line(0.2, Statement(Saying.ARMED, mind.me.seat, trace=Trace(weapon)))


def testimony(mind: Mind) -> Lines:
    """What I saw at a door or found out. A Detective who has caught someone says who is speaking."""
    notes, today = mind.notes, mind.record.today
    searched = {found.house for found in notes.found}
    badge = Role.DETECTIVE if searched else None
    sightings = dict.fromkeys(notes.seen_in, False) | notes.facts.out
    for seat, out in sightings.items():
        if today.rain or seat not in mind.others or (mind.stand_in and seat in searched):
            continue
        black = mind.black[seat]
        if not out:
            yield Line((5 + 5 * mind.accusers(seat)) * (1 - black), Statement(Saying.WAS_IN, seat))
        elif black > 0.25:
            denied = any(SAYS_OUT.get(line.statement.saying) is False for line in today.about[seat])
            claim = badge if denied or black > 0.7 else None
            yield Line(24 * black, Statement(Saying.WAS_OUT, seat), claim)
            if len(today.died) == 1 and black > 0.6:  # Where else would they have been going?
                yield Line(4, Statement(Saying.SAW, seat, today.died[0]), claim)
    if not mind.stand_in:
        yield from findings(mind)


def findings(mind: Mind) -> Lines:
    for found in mind.notes.found:
        for trace in found.traces:
            yield Line(5, Statement(Saying.TRACE, where=found.house, trace=trace))
        weapons = [Trace(item) for item in found.items if item in WEAPONS]
        if weapons and (black := mind.black[found.house]) > 0.4:
            yield Line(8 * black, Statement(Saying.ARMED, found.house, trace=weapons[0]))


def bluffs(mind: Mind) -> Lines:
    """Black's lines have the shapes of honest ones. Rain is public, so none is told that it disproves."""
    me, today, facts = mind.me.seat, mind.record.today, mind.notes.facts
    weight = 1.5 + 2 * mind.accusers(me)
    seen_out = any(SAYS_OUT.get(line.statement.saying) for line in today.about[me])
    harmless = [door for door in facts.stops.get(me, ()) if door not in today.died]
    if harmless:
        yield Line(weight / (1 if seen_out or today.rain else 3), Statement(Saying.WENT, where=harmless[0]))
    if not (today.rain and today.rain.out[me]):
        yield Line(weight / (3 if seen_out else 1), STAYED)
        yield Line(1.2 * (not today.rain), DISTURBED)
    if today.rain:
        return
    for seat, out in facts.out.items():  # A truth that its subject can confirm buys their trust.
        if seat in mind.others and not out:
            yield Line(1.2, Statement(Saying.WAS_IN, seat))
        elif seat in mind.others and mind.black[seat] < 0.3:
            yield Line(5, Statement(Saying.WAS_OUT, seat))
    friend = mind.friend(seat for seat in mind.others if seat < me)
    if mind.black[friend] > 0.8 and mind.heat(friend) < 0.6:
        yield Line(0.6, Statement(Saying.WAS_IN, friend))
    scapegoat = mind.pick(mind.others, lambda seat: appeal(mind, seat), 0.3)
    if mind.black[scapegoat] < 0.4:
        yield from frame(mind, scapegoat)


def frame(mind: Mind, scapegoat: int) -> Lines:
    """N6: only a Detective could know that a later seat was out."""
    record = mind.record
    if mind.me.claim is Role.DETECTIVE:
        yield Line(8, Statement(Saying.WAS_OUT, scapegoat))
    elif scapegoat < mind.me.seat:
        yield Line(1, Statement(Saying.WAS_OUT, scapegoat))
    if record.today.died:
        yield Line(0.3, Statement(Saying.SAW, scapegoat, record.today.died[0]))
    if Role.DETECTIVE in record.setup and not mind.stand_in:
        weapon = mind.chance.choice((Trace.AXE, Trace.MACHETE, Trace.KNIFE))
        yield Line(0.2, Statement(Saying.ARMED, scapegoat, trace=weapon))
        if record.today.died:
            yield Line(0.2, Statement(Saying.TRACE, where=record.today.died[0], trace=weapon))
        if Role.DETECTIVE not in record.roles.values() and mind.me.seat not in record.roles:
            yield Line(0.3, Statement(Saying.WAS_OUT, scapegoat), Role.DETECTIVE)


def own_role(mind: Mind) -> Lines:
    """D2: a true claim draws black's blows, so it is mostly kept for when the village closes in."""
    me, record = mind.me, mind.record
    if me.seat in record.roles:
        return
    accusers = mind.accusers(me.seat)
    role = me.role
    if me.is_black:
        # The more who have died unnamed, the likelier that a role's true owner cannot object.
        free = [cover for cover in COVERS if cover in record.setup and cover not in record.roles.values()]
        daring = mind.sometimes(1.2 - len(mind.others) / len(record.setup))
        role = mind.chance.choice(free) if free and accusers and daring else Role.VILLAGER
        if role not in record.setup:
            return
    if accusers:
        yield Line(accusers * (2 if role is Role.VILLAGER else 5), Statement(Saying.I_AM, role=role), role)
    elif role is Role.VILLAGER:
        yield Line(0.3, Statement(Saying.I_AM, role=role))
