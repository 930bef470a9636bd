"""What the Detective asks, by day and by night (R3)."""

from data.kinds import Item, Verb
from engine.computer.beliefs import Mind
from engine.moves import Detail, Move


def doubt(mind: Mind, seat: int) -> float:
    """Most is learned about a seat that could go either way, and a little more about a likely one."""
    black = mind.black[seat]
    return black * (1.2 - black)


def ask(mind: Mind, verb: Verb, house: int, *, outing: bool) -> Move:
    """Black goes out and is armed, so ask whether they were out or, if that is known, what they hold."""
    first, second = (Detail.OUTING, Detail.ITEMS) if outing else (Detail.ITEMS, Detail.OUTING)
    return Move(
        verb, house=house, detail=first, second_detail=second if mind.me.card(Item.MAGNIFIER) else None
    )


def examine(mind: Mind) -> Move:
    """After the roll call, so that the question can test an alibi."""
    today = mind.today

    def is_untested(seat: int) -> bool:
        admits = seat in today.alibis and today.alibis[seat].out
        return seat in today.woke and not (today.rain or admits or seat in mind.notes.facts.out)

    house = mind.pick(mind.others, lambda seat: doubt(mind, seat) * (1 + is_untested(seat)))
    return ask(mind, Verb.EXAMINE, house, outing=is_untested(house))


def investigate(mind: Mind) -> Move:
    """The door shows whether an earlier seat is out, which leaves the question free for their cards."""
    house = mind.pick(mind.others, lambda seat: doubt(mind, seat))
    return ask(mind, Verb.INVESTIGATE, house, outing=house > mind.me.seat)
