"""Messages that Discord is owed. They are saved with the change that causes them, and worded when sent."""

from dataclasses import dataclass
from enum import StrEnum, auto

from bot.tables.person import Person


class Topic(StrEnum):
    NEWS = auto()
    LAST_CALL = auto()
    BACK_ONLINE = auto()
    CAN_POST_AGAIN = auto()
    STAND_IN = auto()
    TOOK_BACK = auto()
    LATECOMER = auto()
    NEW_HOST = auto()
    SHOWN_OUT = auto()
    PAUSED = auto()
    RESUMED = auto()
    PAUSE_LIFTED = auto()
    MORE_TIME = auto()
    CALLED_LAST = auto()
    MOVE_TO_END = auto()
    MOVE_TO_KICK = auto()
    KICKED = auto()
    KICKED_BY = auto()
    ENDED_BY = auto()


@dataclass(frozen=True, slots=True)
class Notice:
    topic: Topic
    seats: tuple[int, ...] = ()
    by: Person | None = None
    news: tuple[int, int] = (0, 0)  # A slice of the village's news.


class Shape(StrEnum):
    CARD = auto()  # The lobby, the open phase or the ending.
    BAR = auto()
    NOTICE = auto()


@dataclass(frozen=True, slots=True)
class Post:
    nonce: str
    shape: Shape
    notice: Notice | None = None


class Errand(StrEnum):
    PANEL = auto()
    NUDGE = auto()
    STAND_IN = auto()
    CANNOT_POST = auto()


@dataclass(frozen=True, slots=True)
class Push:
    """A private message. It expires with its phase."""

    nonce: str
    seat: int
    errand: Errand
