"""What happened, as facts. The chronicle keeps each with its audience."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple, TypeVar, dataclass_transform

from data.kinds import Item, Role, Side, Verb, Weather
from engine.moves import Detail, Manner, Move, Statement, Trace


class Door(StrEnum):
    OPEN = auto()
    LOCKED = auto()
    MIRROR = auto()


class Outcome(StrEnum):
    """What a blow did."""

    NOBODY = auto()
    ABSORBED = auto()
    PARRIED = auto()
    WOUNDED = auto()
    KILLED = auto()


class Omen(StrEnum):
    YES = auto()
    NO = auto()
    CLOUDED = auto()


class Task(StrEnum):
    GO_OUT = auto()
    DEFEND = auto()
    ATTACK = auto()
    SKILL = auto()
    TRADE = auto()
    BALLOT = auto()
    EXILE = auto()


class Verdict(StrEnum):
    EXILED = auto()
    PARDONED = auto()
    RUNOFF = auto()
    NOBODY = auto()


class Footprint(NamedTuple):
    start: int
    end: int


class Ballot(NamedTuple):
    voter: int
    target: int


class Votes(NamedTuple):
    seat: int
    votes: int


class Event:
    __slots__ = ()


# A class's name is saved with its events, so renaming one needs a migration.
EVENTS: dict[str, type[Event]] = {}
E = TypeVar("E", bound=Event)


@dataclass_transform(frozen_default=True)
def event(cls: type[E]) -> type[E]:
    EVENTS[cls.__name__] = made = dataclass(frozen=True, slots=True)(cls)
    return made


# Told to the village


@event
class Dawn(Event):
    weather: Weather
    died: tuple[int, ...]
    returned: tuple[int, ...]
    wanted: tuple[int, ...]
    footprints: tuple[Footprint, ...]


@event
class RoleShown(Event):
    seat: int
    role: Role


@event
class Claimed(Event):
    seat: int
    role: Role


@event
class Stated(Event):
    seat: int
    statement: Statement


@event
class BrokerNamed(Event):
    seat: int


@event
class VoteSkipped(Event):
    pass


@event
class Counted(Event):
    """`seats` holds the exiled, the pardoned or the tied. Abstentions are left out of `ballots`."""

    ballots: tuple[Ballot, ...]
    tally: tuple[Votes, ...]
    verdict: Verdict
    seats: tuple[int, ...]


@event
class Ended(Event):
    side: Side | None
    winners: tuple[int, ...]
    cut_short: bool


# Told to one seat


@event
class Dealt(Event):
    role: Role
    items: tuple[Item, ...]


@event
class Exposure(Event):
    seat: int
    role: Role


@event
class Ordered(Event):
    move: Move


@event
class Paid(Event):
    item: Item


@event
class Foresaw(Event):
    target: int
    omen: Omen


@event
class Replaced(Event):
    pass


@event
class StayedHome(Event):
    pass


@event
class StoodGuard(Event):
    house: int


@event
class Strayed(Event):
    """N8: fog moved the walk that was meant for this house."""

    house: int


@event
class TurnedBack(Event):
    """N8: the walk would have ended at the walker's own house."""


@event
class Entered(Event):
    house: int
    householder_in: bool


@event
class LockedOut(Event):
    house: int


@event
class Trapped(Event):
    house: int
    nights: int


@event
class Struck(Event):
    house: int
    item: Item
    outcome: Outcome


@event
class Burned(Event):
    house: int


@event
class Implanted(Event):
    house: int
    heard: bool


@event
class Defended(Event):
    """This defence barked, turned someone away or trapped someone."""

    item: Item


@event
class Absorbed(Event):
    item: Item


@event
class Survived(Event):
    """A blow fell on this player, who lived through it."""

    outcome: Outcome


@event
class WornOut(Event):
    item: Item


@event
class Found(Event):
    """Only the field that `detail` names is filled."""

    house: int
    detail: Detail
    items: tuple[Item, ...] = ()
    traces: tuple[Trace, ...] = ()
    visitors: int = 0
    outing: bool = False


@event
class LieOwed(Event):
    statement: Statement


@event
class Silenced(Event):
    pass


@event
class Returned(Event):
    pass


@event
class Inherited(Event):
    items: tuple[Item, ...]


@event
class Drew(Event):
    item: Item


@event
class TaskDone(Event):
    task: Task


@event
class Peeked(Event):
    item: Item


@event
class VoteBought(Event):
    pass


@event
class Traded(Event):
    partner: int
    gave: Item | None
    got: Item | None


@event
class Declined(Event):
    partner: int


@event
class Glimpsed(Event):
    target: int
    votes: int


@event
class NeutralWon(Event):
    pass


# Kept for the story, once the game is over


@event
class Controlled(Event):
    seat: int
    verb: Verb
    target: int
    obeyed: bool


@event
class Walked(Event):
    seat: int
    start: int
    house: int
    door: Door
    on_guard: bool = False


@event
class Blow(Event):
    seat: int
    house: int
    item: Item
    target: int
    outcome: Outcome


@event
class Fire(Event):
    seat: int
    house: int
    victims: tuple[int, ...]


@event
class Betrayed(Event):
    seat: int
    target: int


@event
class Bled(Event):
    seat: int


@event
class Revived(Event):
    seat: int
    target: int


@event
class LiePlanted(Event):
    seat: int
    target: int
    statement: Statement


@event
class LieTold(Event):
    seat: int
    manner: Manner
