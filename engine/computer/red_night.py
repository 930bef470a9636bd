"""The night of a red or a neutral player: defend, look around, and strike when fairly sure."""

from dataclasses import replace

from data.catalog import ROLES
from data.kinds import Item, Side, Verb
from engine.computer import detective_questions, item_choice
from engine.computer.beliefs import Mind
from engine.events import Task
from engine.moves import Grounds, Move, Saying, Statement, Trace

FAIRLY_SURE = 0.7
SURE = 0.85
TRUSTED_GUARD = 0.2
WATCHFUL = 0.5
RESTLESS = 0.2


def plan(mind: Mind) -> list[Move]:
    """The main order comes first."""
    me = mind.me
    order = main_order(mind)
    moves = [order]
    if me.has(Verb.WARRANT) and not me.extras:
        moves += warrant(mind)
    if me.extras or mind.stand_in:
        return moves
    if me.has(Verb.VISION):
        moves += vision(mind, order)
    elif me.has(Verb.HIRE) and order.verb is Verb.HOME:
        moves += hire(mind, order)
    return moves + item_choice.revive(mind)


def main_order(mind: Mind) -> Move:
    """A blow if I am sure enough, else home behind a sound defence, else a look around."""
    me = mind.me
    home = Move(Verb.HOME, item_choice.shelter(me, me.extras, watching=keeps_watch(mind)))
    if me.extras_of(Verb.HIRE):
        return home
    if blow := strike(mind):
        return blow
    if me.task is Task.DEFEND or (me.coins and not (me.extras or mind.stand_in) and hire(mind, home)):
        return home
    if item_choice.protects(me, home.item) and not me.dies_on:
        curious = me.task in (Task.GO_OUT, Task.SKILL) or mind.sometimes(restlessness(mind))
        if me.claim is me.role or not curious:
            return home
    return outing(mind) or home


def restlessness(mind: Mind) -> float:
    """How often I leave a sound defence to look around. An errand of my role doubles that.

    Where numbers can win, one death may decide, and red's specialists do not take the risk.
    """
    me = mind.me
    if mind.public.rules.black_majority and me.side is Side.RED and ROLES[me.role].skills:
        return 0
    return RESTLESS * (2 if me.has(Verb.INVESTIGATE) or me.has(Verb.IMPLANT) else 1)


def keeps_watch(mind: Mind) -> bool:
    """N11: whether I would sooner see from behind a shield or a dog than sit blind behind a lock."""
    return mind.me.side is Side.RED and not mind.me.claim and mind.sometimes(WATCHFUL)


def strike(mind: Mind) -> Move | None:
    """N6: black leaves home at its turn, so only a later seat can be hit, or one that lies in a mirror."""
    me = mind.me
    anyone = any(notes.caught for notes in mind.private.nights[-3:]) or mind.public.quiet_dawns >= 2
    target = mind.suspect([seat for seat in mind.others if anyone or seat > me.seat])
    if not target:
        return None
    needed = SURE if mind.stand_in or me.side is Side.NEUTRAL else FAIRLY_SURE
    if me.dies_on or me.task is Task.ATTACK:
        needed -= 0.15
    if mind.black[target] < needed:
        return None
    # N7: of two who strike at one house the second hits the first, so what all know is left to earlier seats.
    earlier = sum(1 - mind.black[seat] for seat in mind.others if seat < me.seat)
    if mind.public.repute[target] >= needed and not mind.sometimes(1 / (1 + earlier)):
        return None
    weapon = item_choice.weapon_for(mind, target)
    return Move(Verb.ATTACK, weapon, house=target) if weapon else None


def outing(mind: Mind) -> Move | None:
    """Going out dodges the later seats' blows, and an earlier seat's door shows whether they are in."""
    me = mind.me
    if me.has(Verb.INVESTIGATE):
        return detective_questions.investigate(mind)
    if me.has(Verb.IMPLANT) and not mind.stand_in and (cards := item_choice.surplus(me, me.extras)):
        return implant(mind, cards[0])
    earlier = [seat for seat in mind.others if seat < me.seat]
    if earlier and me.side is Side.RED:
        return Move(Verb.VISIT, house=mind.pick(earlier, lambda seat: detective_questions.doubt(mind, seat)))
    return flee(mind)


def flee(mind: Mind) -> Move | None:
    """Nobody strikes at a dead player's house, and black sets no mirror."""
    if all(seat < mind.me.seat for seat in mind.others):
        return None
    village = mind.view.village
    empty = [seat for seat in village.seats if seat not in village.living]
    return Move(Verb.VISIT, house=mind.chance.choice(empty) if empty else mind.suspect(mind.others))


def refuge(mind: Mind, extras: list[Move]) -> Move:
    """Where to be when a blow is known to be coming."""
    home = Move(Verb.HOME, item_choice.shelter(mind.me, extras))
    return home if item_choice.protects(mind.me, home.item) else flee(mind) or home


def warrant(mind: Mind) -> list[Move]:
    """R2: names my chief suspect, if they look clearly worse than chance."""
    target = mind.suspect(mind.others)
    usual = mind.public.blacks / len(mind.view.village.setup)
    return [Move(Verb.WARRANT, target=target)] if mind.black[target] > usual * 1.3 else []


def vision(mind: Mind, order: Move) -> list[Move]:
    """R4: asks about myself if a yes would change my plan. Otherwise a yes clears whom black is hunting."""
    me = mind.me
    cards = item_choice.surplus(me, (), order)
    if not cards:
        return []
    # I13: my own cross would cloud the answer, unless it is the card that I pay.
    look = Move(Verb.VISION, Item.CROSS if Item.CROSS in cards else cards[0], target=me.seat)
    safer = refuge(mind, [look])
    if safer.verb is not order.verb and me.has(Verb.FALLBACK):
        return [look, replace(safer, verb=Verb.FALLBACK, then=safer.verb)]
    if len(cards) > 1 or me.task is Task.SKILL:
        return [
            replace(look, target=mind.pick(mind.others, lambda seat: detective_questions.doubt(mind, seat)))
        ]
    return []


def hire(mind: Mind, order: Move) -> list[Move]:
    """R5: a black guard kills, so only the trusted are hired, and a bare house takes more of a risk."""
    me = mind.me
    if mind.view.village.night % 2 == 0 or order.item in item_choice.DOORS:
        return []
    risk = TRUSTED_GUARD * (1 if item_choice.protects(me, order.item) else 1.5)
    guards = sorted((seat for seat in mind.others if mind.black[seat] < risk), key=mind.black.__getitem__)
    return [Move(Verb.HIRE, target=seat) for seat in guards[: me.coins]]


def implant(mind: Mind, payment: Item) -> Move:
    """R6: has a believable mouth vouch for me, or turn the village on whoever is most against me."""
    me, accused, choose = mind.me.seat, mind.today.accused, mind.chance.choice
    mouth = mind.pick(mind.others, lambda seat: (seat > me) / 2 - mind.black[seat], whim=0.4)
    rest = [seat for seat in mind.others if seat != mouth]
    lies = [Statement(Saying.TRUST, me)] * 2
    if foe := mind.pick(rest, lambda seat: mind.black[seat] + (accused.get(seat) == me) / 2, whim=0.3):
        lies += [
            Statement(Saying.SUSPECT, foe, grounds=mind.public.marks.get(foe, Grounds.LIED)),
            Statement(Saying.SUSPECT, foe, grounds=choose((Grounds.OUTING, Grounds.HUNCH))),
            Statement(Saying.WAS_OUT, foe),
            Statement(Saying.SAW, foe, choose([seat for seat in mind.others if seat != foe])),
            Statement(Saying.ARMED, foe, trace=choose((Trace.AXE, Trace.MACHETE, Trace.KNIFE))),
        ]
    return Move(Verb.IMPLANT, payment, house=mouth, statement=choose(lies))
