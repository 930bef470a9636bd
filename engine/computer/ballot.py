"""Whom to vote for, and when to buy the vote off (D4, I12, I15)."""

from data.kinds import Item, Side, Verb
from engine.chronicle import events_of, since
from engine.computer.mind import Mind
from engine.computer.record import STANCES
from engine.events import Glimpsed
from engine.forms.day import SKIP_PRICE
from engine.moves import Move

MY_WORD = 0.3  # It takes this much new evidence to vote against what I said.
BANDWAGON = 0.06  # For each accuser: a split vote exiles nobody, or the wrong one.
DOOMED = 0.75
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


def vote(mind: Mind) -> Move:
    me, village = mind.me, mind.view.village
    candidates = [seat for seat in village.candidates if seat != me.seat]
    if me.silenced or not candidates:
        return Move(Verb.ABSTAIN)
    leaning = dict.fromkeys(candidates, 0.0)
    for said in me.said:
        if said.about in leaning and said.saying in STANCES:
            leaning[said.about] += MY_WORD if STANCES[said.saying] > 0 else -MY_WORD
    has_glass = me.card(Item.MAGNIFIER)
    if has_glass:
        for glimpse in events_of(since(mind.view.journal, village.serial), Glimpsed):
            if glimpse.target in leaning:
                leaning[glimpse.target] += BANDWAGON * (glimpse.votes - 1)
    # Black scatters its ballots while it is outnumbered, so that they do not mark out a bloc.
    whim = 0.3 if me.is_black and not outnumber(mind) else 0.03
    choice = mind.pick(candidates, lambda seat: appeal(mind, seat) + leaning[seat], whim)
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
