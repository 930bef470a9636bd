"""Whom to vote for, and when to buy the vote off (D4, I12, I15)."""

from math import copysign

from data.kinds import Item, Role, Side, Verb
from engine.chronicle import events_of, since
from engine.computer.beliefs import Mind
from engine.computer.public_knowledge import STANCES
from engine.events import Glimpsed
from engine.forms.day import SKIP_PRICE
from engine.moves import Grounds, Move

MY_WORD, MY_HUNCH = 0.3, 0.15  # It takes this much new evidence to vote against what I said.
BANDWAGON = 0.06  # For each accuser: a split vote exiles nobody, or the wrong one.
DOOMED = 0.7
FEINTS = 0.25
CLEARED = 0.1


def appeal(mind: Mind, seat: int) -> float:
    """How much I want this seat exiled. Talk and ballots both follow it, so they agree."""
    me, black = mind.me, mind.black[seat]
    if me.side is Side.RED:
        return black + BANDWAGON * mind.accusers(seat)
    heat = mind.heat(seat)
    if me.side is Side.NEUTRAL:  # Any exile but mine brings three players nearer, and black kills by night.
        return (black + heat) / 2
    # A teammate whom the village has caught cannot be saved, and standing by them would show.
    if heat > DOOMED and not outnumber(mind) and heat >= max(map(mind.heat, mind.view.village.living)):
        return heat
    return (0.3 + heat) * (1 - black) - 0.2 * black


def outnumber(mind: Mind) -> bool:
    """Whether black can carry the vote by itself."""
    living = mind.view.village.living
    return 2 * sum([mind.black[seat] for seat in living]) >= len(living)


def choose(mind: Mind, leaning: dict[int, float]) -> int:
    """Whom to turn on, of these seats. While black is outnumbered its ballots must not mark out a bloc."""
    crew, today = mind.view.teammates, mind.record.today
    if not mind.me.is_black or outnumber(mind):
        return mind.pick(leaning, lambda seat: appeal(mind, seat) + leaning[seat])
    if mind.me.role is not Role.KILLER:
        return mind.pick(leaning, lambda seat: appeal(mind, seat) + leaning[seat], whim=0.3)
    # The Killer keeps off the crew's targets, and at times aims at a teammate who is in no danger.
    taken = [target for accuser, target in today.accused.items() if accuser in crew]
    safe = [seat for seat in leaning if seat in crew and not mind.accusers(seat)]
    if safe and len(leaning) > 3 and max(leaning.values()) <= 0 and mind.sometimes(FEINTS):
        return mind.pick(safe, leaning.__getitem__)
    return mind.pick(
        leaning,
        lambda seat: appeal(mind, seat) + leaning[seat] - 0.3 * taken.count(seat),
        whim=0.3,
    )


def vote(mind: Mind) -> Move:
    me, village = mind.me, mind.view.village
    candidates = [seat for seat in village.candidates if seat != me.seat]
    if me.silenced or not candidates:
        return Move(Verb.ABSTAIN)
    leaning = dict.fromkeys(candidates, 0.0)
    for said in me.said:
        if said.about in leaning and said.saying in STANCES:
            word = MY_HUNCH if said.grounds is Grounds.HUNCH and not me.is_black else MY_WORD
            leaning[said.about] += copysign(word * (1 + me.is_black), STANCES[said.saying])
    has_glass = me.card(Item.MAGNIFIER)
    if has_glass:
        for glimpse in events_of(since(mind.view.journal, village.serial), Glimpsed):
            if glimpse.target in leaning:
                leaning[glimpse.target] += BANDWAGON * (glimpse.votes - 1)
    choice = choose(mind, leaning)
    if has_glass and Verb.COUNT not in me.used:
        return Move(Verb.COUNT, target=choice)
    innocent = me.side is Side.RED and mind.black[choice] < CLEARED and leaning[choice] <= 0
    if innocent and me.seat not in village.candidates:
        return Move(Verb.ABSTAIN)
    return Move(Verb.VOTE, target=choice)


def buy_off(mind: Mind) -> list[Move]:
    """I15: credits are saved for my own pardon, but five will stop a vote that would take a friend."""
    me = mind.me
    if me.credits < SKIP_PRICE or Verb.SKIP_VOTE in me.used or me.side is Side.NEUTRAL:
        return []
    doomed = max(mind.view.village.living, key=mind.heat)
    is_friend = doomed != me.seat and abs(mind.black[doomed] - me.is_black) < CLEARED
    return [Move(Verb.SKIP_VOTE)] if is_friend else []
