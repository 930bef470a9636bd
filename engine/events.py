"""What happened, as facts. The chronicle keeps each with its audience.

The events that only one skill gives rise to are declared with it, in `roles/`.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple, TypeVar, dataclass_transform

from data.kinds import Item, Role, Side, Verb, Weather
from engine.moves import Move, Statement


class Door(StrEnum):
    """What a walker met at a door."""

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


class Fate(StrEnum):
    """N10: what became of a dead player's own order."""

    CARRIED_OUT = auto()
    FORESTALLED = auto()
    REPLACED = auto()
    TRAPPED = auto()  # They could give none.


class Task(StrEnum):
    """I15: what the task list can ask for."""

    GO_OUT = auto()
    DEFEND = auto()
    ATTACK = auto()
    SKILL = auto()
    TRADE = auto()
    BALLOT = auto()
    EXILE = auto()


class Verdict(StrEnum):
    """How a count of ballots came out."""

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


class Announced(Event):
    """Told to the village."""

    __slots__ = ()


class Told(Event):
    """Told to one seat."""

    __slots__ = ()


class Concealed(Event):
    """Kept for the story, once the game is over."""

    __slots__ = ()


# A class's name is saved with its events, so renaming one needs a migration.
EVENTS: dict[str, type[Event]] = {}
E = TypeVar("E", bound=Event)


@dataclass_transform(frozen_default=True)
def event(cls: type[E]) -> type[E]:
    """Makes a class a frozen dataclass, and lists it in `EVENTS` so that it can be saved and loaded."""
    EVENTS[cls.__name__] = made = dataclass(frozen=True, slots=True)(cls)
    return made


@event
class Dawn(Announced):
    """D1: the head's news of the night."""

    weather: Weather
    died: tuple[int, ...]
    returned: tuple[int, ...]
    wanted: tuple[int, ...]
    footprints: tuple[Footprint, ...]


@event
class RoleShown(Announced):
    seat: int
    role: Role


@event
class Claimed(Announced):
    seat: int
    role: Role


@event
class Stated(Announced):
    seat: int
    statement: Statement
    to: int = 0  # D7: whom it answers.


@event
class VoteSkipped(Announced):
    pass


@event
class Counted(Announced):
    """`seats` holds the exiled, the pardoned or the tied. Abstentions are left out of `ballots`."""

    ballots: tuple[Ballot, ...]
    tally: tuple[Votes, ...]
    verdict: Verdict
    seats: tuple[int, ...]


@event
class Ended(Announced):
    """The game is over. `side` is None if neither won."""

    side: Side | None
    winners: tuple[int, ...]
    cut_short: bool


@event
class Dealt(Told):
    role: Role
    items: tuple[Item, ...]


@event
class Exposure(Told):
    """D2: black is told of a player whose claim was true."""

    seat: int
    role: Role


@event
class Ordered(Told):
    """One of the seat's own orders, as it stood when the night closed."""

    move: Move


@event
class Paid(Told):
    """A card went to pay for a skill."""

    item: Item


@event
class Replaced(Told):
    """N4: the seat's main order was replaced. It never learns by whom."""


@event
class CarriedOut(Told):
    """The main order that really stood, where it is not the one that was handed in."""

    move: Move


@event
class StayedHome(Told):
    pass


@event
class Strayed(Told):
    """N8: fog moved the walk that was meant for this house."""

    house: int


@event
class TurnedBack(Told):
    """N8: the walk would have ended at the walker's own house."""


@event
class Entered(Told):
    house: int
    householder_in: bool


@event
class LockedOut(Told):
    house: int


@event
class Trapped(Told):
    house: int
    nights: int


@event
class Struck(Told):
    """What the seat's own blow did."""

    house: int
    item: Item
    outcome: Outcome


@event
class Defended(Told):
    """This defence barked, turned someone away or trapped someone."""

    item: Item


@event
class Absorbed(Told):
    """The seat's own defence took one point of damage."""

    item: Item


@event
class Survived(Told):
    """A blow fell on this player, who lived through it."""

    outcome: Outcome


@event
class Died(Told):
    """N10: all that the dead learn of their last night. `house` is 0 for one who died inside a mirror."""

    cause: Verb | None  # The attack or the skill that killed. None is a wound.
    item: Item | None
    house: int
    fate: Fate


@event
class Saw(Told):
    """N11: who came to the door of one house next door, lowest seat first. It may be nobody."""

    house: int
    seats: tuple[int, ...]


@event
class Blinded(Told):
    """N11: a player who stayed in saw nothing, for the fog or else for a lock or a mirror."""

    fog: bool


@event
class WornOut(Told):
    item: Item


@event
class Returned(Told):
    """I14: the seat was revived."""


@event
class Drew(Told):
    item: Item


@event
class TaskSet(Told):
    task: Task


@event
class TaskDone(Told):
    task: Task


@event
class Peeked(Told):
    item: Item


@event
class VoteBought(Told):
    pass


@event
class Traded(Told):
    partner: int
    gave: Item | None
    got: Item | None


@event
class Declined(Told):
    partner: int


@event
class Glimpsed(Told):
    """I12: one player's votes so far."""

    target: int
    votes: int


@event
class NeutralWon(Told):
    pass


@event
class Controlled(Concealed):
    """N4: a command, a puppet or a hire."""

    seat: int
    verb: Verb
    target: int
    obeyed: bool


@event
class Rethought(Concealed):
    """R4: the main order that was given in the omen, and stood."""

    seat: int
    move: Move


@event
class Unplayed(Concealed):
    """An order that was never carried out: it was replaced, or else its giver died before their turn."""

    seat: int
    move: Move
    replaced: bool


@event
class Astray(Concealed):
    """N8: fog moved a walk that was meant for this house, or kept it from being made."""

    seat: int
    house: int
    turned_back: bool


@event
class Walked(Concealed):
    """A walk from the house `start` to the door of `house`."""

    seat: int
    start: int
    house: int
    door: Door
    on_guard: bool = False


@event
class Blow(Concealed):
    """A blow in `house`. `target` is 0 if it met nobody."""

    seat: int
    house: int
    item: Item
    target: int
    outcome: Outcome


@event
class Bled(Concealed):
    """I6: a wound killed."""

    seat: int


@event
class Revived(Concealed):
    seat: int
    target: int
