"""What a seat asks the engine to do, and why the engine may refuse."""

from dataclasses import dataclass
from enum import StrEnum, auto

from data.catalog import ITEMS
from data.kinds import Item, Role, Use, Verb, members


class Detail(StrEnum):
    """R3: what the Detective can ask about a house."""

    OUTING = auto()
    ITEMS = auto()
    TRACES = auto()
    VISITORS = auto()


class Trace(StrEnum):
    """R3: what a blow or a fire leaves in a house. There is one for each weapon."""

    SWORD: "Trace"
    PISTOL: "Trace"
    AXE: "Trace"
    MACHETE: "Trace"
    KNIFE: "Trace"
    CROSSBOW: "Trace"
    vars().update(members(item for item, facts in ITEMS.items() if facts.use is Use.WEAPON))
    FIRE = auto()


class Saying(StrEnum):
    """The templates of public statements and of the Broker's lies."""

    SUSPECT = auto()  # I suspect `about`, on these `grounds`.
    TRUST = auto()  # I trust `about`.
    SAW = auto()  # `about` went to the house `where`.
    WAS_OUT = auto()  # `about` was out last night.
    WAS_IN = auto()  # `about` was at home last night.
    ARMED = auto()  # `about` holds the weapon `trace`.
    TRACE = auto()  # `trace` struck in the house `where`.
    STAYED = auto()  # I stayed home.
    WENT = auto()  # I went to the house `where`.
    DISTURBED = auto()  # Someone came to my door.
    I_AM = auto()  # I am the `role`.
    FREE = auto()  # The Broker's own words, which the engine never holds.
    # Only in reply (D7).
    SAW_NOTHING = auto()
    NO_COMMENT = auto()
    DENIAL = auto()  # You have the wrong one.
    PLEA = auto()  # Do not exile me.


class Grounds(StrEnum):
    """Why a speaker suspects somebody."""

    HUNCH = auto()
    FOOTPRINTS = auto()
    OUTING = auto()
    WEAPON = auto()
    LIED = auto()
    BALLOT = auto()
    CLAIM = auto()
    WITNESSED = auto()  # I saw them at the house `where`.
    SEEN = auto()  # Another saw them at the house `where`, and they did not own up.
    DOORSTEP = auto()  # They were at the house `where` on the night of a death there.
    AWAY = auto()  # They were not in when I called.
    DOOR = auto()  # Someone tried my door, and they say that they were home.
    SLANDER = auto()  # They lie about where I was.
    SILENT = auto()
    ELIMINATION = auto()
    AGREED = auto()


class Query(StrEnum):
    """D7: what one player can ask another."""

    WHEREABOUTS = auto()
    SIGHTING = auto()
    ROLE = auto()
    SUSPECT = auto()


class Manner(StrEnum):
    """How an owed lie was handed in."""

    ALOUD = auto()
    SHOWN = auto()
    STATED = auto()


@dataclass(frozen=True, slots=True)
class Statement:
    """A sentence from the templates. Its `Saying` tells which fields it uses."""

    saying: Saying
    about: int = 0
    where: int = 0
    trace: Trace | None = None
    role: Role | None = None
    grounds: Grounds | None = None


@dataclass(frozen=True, slots=True)
class Move:
    """A complete choice. The verb's form says which fields it uses; seat 0 is nobody."""

    verb: Verb
    item: Item | None = None
    target: int = 0
    house: int = 0
    second: int = 0
    pierce: bool = False
    burn: bool = False
    detail: Detail | None = None
    second_detail: Detail | None = None
    role: Role | None = None
    then: Verb | None = None
    manner: Manner | None = None
    statement: Statement | None = None
    query: Query | None = None
    # D5: the two sightings of an answer to the roll call.
    seen: int = 0
    seen_at: int = 0
    also_seen: int = 0
    also_seen_at: int = 0


class Reason(StrEnum):
    """Why a move was refused. Each depends only on what the seat knows."""

    GAME_OVER = auto()
    DEAD = auto()
    TRAPPED = auto()
    WRONG_PHASE = auto()
    NOT_OPEN = auto()
    NOT_A_CHOICE = auto()
    NO_BALLOT = auto()
    ALREADY_READ = auto()


class RefusedError(Exception):
    """The move was not made, and nothing changed."""

    args: tuple[Reason]

    @property
    def reason(self) -> Reason:
        return self.args[0]
