"""What the Detective asks, by day and by night (R3)."""

from data.kinds import Item, Verb
from engine.computer.beliefs import Mind
from engine.moves import Detail, Move

STRIKING = 0.3


def doubt(mind: Mind, seat: int) -> float:
    """Most is learned about a seat that could go either way, and a little more about a likely one."""
    black = mind.black[seat]
    return black * (1.2 - black)


def ask(mind: Mind, verb: Verb, house: int, detail: Detail, second: Detail) -> Move:
    has_glass = mind.me.card(Item.MAGNIFIER)
    return Move(verb, house=house, detail=detail, second_detail=second if has_glass else None)


def examine(mind: Mind) -> Move:
    """Black goes out and is armed, so ask who was out or, once that is known, what they hold."""
    today, facts = mind.record.today, mind.notes.facts
    unsearched = [house for house in today.died if house not in facts.traces]
    armed = [found for found in mind.notes.found if found.items and mind.black[found.house] > STRIKING]
    if unsearched and (armed or mind.sometimes(0.4 if today.rain else 0.1)):
        return ask(mind, Verb.EXAMINE, unsearched[0], Detail.TRACES, Detail.VISITORS)
    house = mind.pick(mind.others, lambda seat: doubt(mind, seat) - 0.1 * (seat in facts.hands))
    if today.rain or house in facts.out or house not in today.woke:
        return ask(mind, Verb.EXAMINE, house, Detail.ITEMS, Detail.TRACES)
    return ask(mind, Verb.EXAMINE, house, Detail.OUTING, Detail.ITEMS)


def investigate(mind: Mind) -> Move:
    """The door shows whether an earlier seat is out, which leaves the question free for their cards."""
    house = mind.pick(mind.others, lambda seat: doubt(mind, seat))
    if house < mind.me.seat:
        return ask(mind, Verb.INVESTIGATE, house, Detail.ITEMS, Detail.OUTING)
    return ask(mind, Verb.INVESTIGATE, house, Detail.OUTING, Detail.ITEMS)
