"""What one seat knows for certain, and what that makes of something that was said.

Every answer is True, False or None for unknown. Nothing here weighs or guesses, and only a view is read: a
mark in the Journal is never wrong, and never tells its reader anything new.
"""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from data.catalog import ROLES
from data.kinds import Item, Role, Verb, Weather
from engine.chronicle import events_of, of_night
from engine.day.clashes import nights_in_the_mud
from engine.day.stories import alive_at_dusk, may_walk_twice, this_dawn
from engine.events import Defended, Entered, Event, Exposure
from engine.moves import Detail, Trace
from engine.night.seen_next_door import overlooked_houses
from engine.roles.broker import BrokerNamed
from engine.roles.detective import Found
from engine.roles.merchant import StoodGuard
from engine.state import roles_with
from engine.story.own_night import Sighting, own_night
from engine.story.past import village_at_dawn
from engine.view import View


class Matter(StrEnum):
    """What can be said of a player and one night."""

    HOME = auto()
    OUT = auto()
    WENT = auto()  # To `house`.
    DISTURBED = auto()  # Someone came to their door.
    SAW_NOBODY = auto()  # At any door in sight.
    ARMED = auto()  # With `trace`.
    STRUCK = auto()  # `trace` struck in their house.
    TRACK = auto()  # Footprints lead from their house to `house`: theirs, or a Clown's who had come there.


class Fact(NamedTuple):
    """Something that may be so of one player on one night."""

    matter: Matter
    seat: int
    house: int = 0
    trace: Trace | None = None


def either(answers: Iterable[bool | None]) -> bool | None:
    """True if any is, False if all are, and otherwise unknown."""
    found = set(answers)
    return True if True in found else None if None in found else False


def opposite(answer: bool | None) -> bool | None:
    return None if answer is None else not answer


class Evidence:
    """What a seat knows of one night that has ended."""

    def __init__(self, view: View, night: int) -> None:
        self.village = village = village_at_dawn(view.village, night)
        self.dawn = this_dawn(village)
        self.awake = alive_at_dusk(village)
        self.walks: set[Sighting] = set()  # Seen, or made.
        self.went_out: dict[int, bool] = {}
        self.callers_known: set[int] = set()  # Doors at which `walks` has every caller.
        self.disturbed: set[int] = set()
        self.traces: dict[int, tuple[Trace, ...]] = {}
        self.me = view.me.seat
        self.own = own_night(view, night)
        if self.own:
            self.walks = {*self.own.saw, *(Sighting(self.me, door) for door in self.own.doors)}
            self.callers_known = set(self.own.watched)
        for entry in of_night(view.journal, night):
            self.learn(entry.event)
        counts = Counter(walk.walker for walk in self.walks)
        # Those who cannot have made any walk but the known ones.
        self.walked_out = {seat for seat, count in counts.items() if count > may_walk_twice(village, seat)}
        rained = self.dawn.weather is Weather.RAIN
        self.muds = [walks for walks in nights_in_the_mud(village) if self.walks <= walks] if rained else []

    def learn(self, event: Event) -> None:
        """Takes what one line of the seat's own journal proves."""
        match event:
            case Entered(house, householder_in=False) if house in self.awake and house not in self.dawn.died:
                self.went_out[house] = True
            case Defended() if not (self.own and self.own.doors):  # A guard's defence was at another's door.
                self.disturbed.add(self.me)
            case Found(house, Detail.OUTING):
                self.went_out[house] = event.outing
            case Found(house, Detail.VISITORS):
                (self.disturbed if event.visitors else self.callers_known).add(house)
            case Found(house, Detail.TRACES):
                self.traces[house] = event.traces

    def walked(self, walker: int, house: int) -> bool | None:
        """Whether this player came to this door."""
        if (walker, house) in self.walks:
            return True
        if self.muds and len(answers := {(walker, house) in walks for walks in self.muds}) == 1:
            return answers.pop()
        ruled_out = (
            walker == house
            or walker not in self.awake
            or house in self.callers_known
            or self.went_out.get(walker) is False
            or (walker == self.me and self.own is not None)
            or walker in self.walked_out
        )
        return False if ruled_out else None

    def was_out(self, seat: int) -> bool | None:
        """Whether this player made any walk."""
        return self.went_out.get(seat, either(self.walked(seat, house) for house in self.village.seats))

    def had_caller(self, house: int) -> bool | None:
        """Whether anybody came to this door."""
        return house in self.disturbed or either(self.walked(seat, house) for seat in self.village.seats)

    def judge(self, fact: Fact) -> bool | None:
        """Whether something that was said of this night is so."""
        match fact.matter:
            case Matter.HOME:
                return opposite(self.was_out(fact.seat))
            case Matter.OUT:
                return self.was_out(fact.seat)
            case Matter.WENT:
                return self.walked(fact.seat, fact.house)
            case Matter.DISTURBED:
                return self.had_caller(fact.seat)
            case Matter.SAW_NOBODY:
                doors = overlooked_houses(fact.seat, len(self.village.setup))
                return opposite(either(map(self.had_caller, doors)))
            case Matter.STRUCK if fact.seat in self.traces:
                return fact.trace in self.traces[fact.seat]
        return None  # A hand changes during the day, so no search settles what somebody holds.


def known_roles(view: View) -> dict[int, Role]:
    """Every role that this seat has been told, or that only one role's card or skill can explain."""
    village = view.village
    sword_bearers = {role for role, facts in ROLES.items() if facts.starts_with is Item.SWORD}
    signs = [
        *((named.seat, roles_with(Verb.IMPLANT)) for named in events_of(village.news, BrokerNamed)),
        *((post.house, roles_with(Verb.HIRE)) for post in events_of(view.journal, StoodGuard)),
        *((find.house, sword_bearers) for find in events_of(view.journal, Found) if Item.SWORD in find.items),
    ]
    return {
        **{seat: fit.pop() for seat, roles in signs if len(fit := set(village.setup) & roles) == 1},
        **{exposure.seat: exposure.role for exposure in events_of(view.journal, Exposure)},
        **view.teammates,
        **village.shown,
        **(view.beyond.roles if view.beyond else {}),
        view.me.seat: view.me.role,
    }


def judge_claim(setup: tuple[Role, ...], known: dict[int, Role], seat: int, role: Role) -> bool | None:
    """Whether this seat has this role. It cannot if every such card is known to be elsewhere."""
    if seat in known:
        return known[seat] is role
    return None if setup.count(role) > [*known.values()].count(role) else False
