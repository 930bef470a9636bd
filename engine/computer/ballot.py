"""Whom to vote for, and when to buy the vote off (D4, I12, I15)."""

from collections.abc import Iterable

from data.kinds import Item, Side, Trait, Verb
from engine.chronicle import events_of, since
from engine.computer.beliefs import Mind
from engine.computer.public_knowledge import has_skill
from engine.events import Glimpsed
from engine.forms.day import SKIP_PRICE
from engine.moves import Grounds, Move
from engine.victory import NEUTRALS_WIN_AT

MY_WORD = 0.02  # It takes this much new evidence to vote against what I said.
GLIMPSED = 0.1  # For each vote that the magnifier shows.
CLEARED = 0.1

# A split vote exiles nobody, or the wrong one. So red leans to what all can see, and to the crowd. The crowd
# only multiplies a suspicion, so that evidence which comes late can still turn the vote.
COMMON_GROUND = 0.55
BANDWAGON = 0.25

# Black votes as an innocent would, but for these.
CROWD = 0.2  # For each accuser.
LOYALTY = 0.7
DYING = 0.5  # An exile is wasted on one whom my bolt will kill.
BLOC = 0.3  # With this share of the ballots, it rallies.
RALLY = 1.0
OWN = 2  # Against a rally to a teammate's name.
LEADERS_WORD = 2


def appeal(mind: Mind, seat: int) -> float:
    """How much I want this seat exiled. Talk and ballots both follow it, so they agree."""
    black = mind.black[seat]
    if not mind.me.is_black:
        return (black + COMMON_GROUND * mind.public.repute[seat]) * (1 + BANDWAGON * support(mind, seat))
    worth = mind.looks[seat] + CROWD * mind.accusers(seat) - LOYALTY * black - DYING * mind.is_dying(seat)
    if can_sway_the_vote(mind):
        worth += RALLY * (backers(mind, seat) * (1 - black) - OWN * black)
    return worth


def support(mind: Mind, seat: int) -> float:
    """The votes that seem to be coming for this seat: of its accusers who are not black, and a warrant's."""
    accusers = [speaker for speaker, accused in mind.today.accused.items() if accused == seat]
    return sum([1 - mind.black[speaker] for speaker in accusers]) + (seat in mind.view.village.wanted)


def can_sway_the_vote(mind: Mind) -> bool:
    """Whether black is strong enough for a bloc to be worth what it gives away."""
    return mind.black_share > BLOC


def leads_a_bloc(mind: Mind) -> bool:
    """Whether the crew waits for me to name somebody today."""
    return mind.me.has(Trait.LEAD) and can_sway_the_vote(mind)


def backers(mind: Mind, seat: int) -> float:
    """How much of black has named this seat today. All of the crew knows the Killer, and rallies there.

    Nobody backs one whose claim is in dispute, since that would mark them too.
    """
    return sum(
        mind.black[speaker] + LEADERS_WORD * has_skill(mind.private.roles.get(speaker), Trait.LEAD)
        for speaker, accused in mind.today.accused.items()
        if accused == seat and (speaker != mind.me.seat or mind.me.has(Trait.LEAD))
        if mind.public.marks.get(speaker) is not Grounds.CLAIM
    )


def choose(mind: Mind, leaning: dict[int, float]) -> int:
    """Whom to turn on, of these seats, with this much more appeal for each."""
    return mind.pick(leaning, lambda seat: appeal(mind, seat) + leaning[seat])


def intended(mind: Mind, candidates: Iterable[int]) -> int:
    """Whom I would vote for now, given what I have said and any count that I have seen."""
    leaning = dict.fromkeys(candidates, 0.0)
    if (named := mind.today.accused.get(mind.me.seat)) in leaning:
        leaning[named] += MY_WORD
    for glimpse in events_of(since(mind.view.journal, mind.view.village.serial), Glimpsed):
        if glimpse.target in leaning:
            leaning[glimpse.target] += GLIMPSED * (glimpse.votes - 1)
    return choose(mind, leaning)


def tie_breakers(mind: Mind, candidates: list[int]) -> list[int]:
    """W2: a neutral who wins by any exile but its own changes its vote in a run-off, to break the tie."""
    me, village = mind.me, mind.view.village
    if me.side is not Side.NEUTRAL or me.won or len(village.living) != NEUTRALS_WIN_AT + 1:
        return []
    return [seat for seat in candidates if (me.seat, seat) not in mind.today.ballots]


def vote(mind: Mind) -> Move:
    """My ballot, or first a look at the count if I hold the magnifier."""
    me = mind.me
    candidates = [seat for seat in mind.view.village.candidates if seat != me.seat]
    if me.silenced or not candidates:
        return Move(Verb.ABSTAIN)
    choice = intended(mind, tie_breakers(mind, candidates) or candidates)
    if me.card(Item.MAGNIFIER) and Verb.COUNT not in me.used:
        return Move(Verb.COUNT, target=choice)
    return Move(Verb.VOTE, target=choice)


def buy_off(mind: Mind) -> list[Move]:
    """I15: credits are saved for my own pardon, but five will stop a vote that would take a friend."""
    me = mind.me
    if me.credits < SKIP_PRICE or Verb.SKIP_VOTE in me.used or me.side is Side.NEUTRAL:
        return []
    doomed = max(mind.view.village.living, key=mind.heat)
    is_friend = doomed != me.seat and abs(mind.black[doomed] - me.is_black) < CLEARED
    return [Move(Verb.SKIP_VOTE)] if is_friend else []
