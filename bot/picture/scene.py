"""What a village picture shows."""

from dataclasses import dataclass
from enum import StrEnum, auto

from data.kinds import Weather

FILENAME = "village.jpg"


class Standing(StrEnum):
    """How a house is drawn: as a home or a grave, and whether that is this dawn's news."""

    ALIVE = auto()
    JUST_DIED = auto()
    DEAD = auto()
    RETURNED = auto()


class Ending(StrEnum):
    """How a walk ended."""

    FOOTPRINTS = auto()  # All that rain tells at dawn: somebody walked.
    ENTERED = auto()
    STRUCK = auto()  # A blow that did not kill.
    KILLED = auto()
    BURNED = auto()
    LOCKED_OUT = auto()
    TRAPPED = auto()
    GUARDED = auto()
    SHOT = auto()  # Not a walk: a crossbow bolt fired from home.
    SAID = auto()  # Only a story at the roll call.
    DISPUTED = auto()  # A story that clashes with another, or with the rain.


HEARSAY = (Ending.SAID, Ending.DISPUTED)


@dataclass(frozen=True, slots=True)
class House:
    """One of the seats from 1 up. `portrait` is what `portrait.shrink` made of its owner's avatar."""

    seat: int
    standing: Standing
    portrait: bytes | None = None
    computer: bool = False
    wanted: bool = False


@dataclass(frozen=True, slots=True)
class Arrow:
    """A walk from one seat's house to another's."""

    start: int
    end: int
    ending: Ending = Ending.FOOTPRINTS


@dataclass(frozen=True, slots=True)
class Scene:
    """A dawn or a roll call, or with `night` a page of the story told after the game."""

    weather: Weather
    houses: tuple[House, ...]
    arrows: tuple[Arrow, ...] = ()
    night: bool = False
