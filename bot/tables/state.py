"""All that is saved about a table besides its game."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from bot.tables.outbox import Outbox
from bot.tables.players_words import PlayersWords
from bot.tables.roster import Roster
from bot.tables.settings import Settings
from bot.tables.timer import Activity, Hold, PhaseTimer
from data.kinds import Role
from engine.copying import copy_of


class Stage(StrEnum):
    """How far a table has come. It is over only once its ending is posted, or owed for good."""

    LOBBY = auto()
    PLAYING = auto()
    OVER = auto()


class Closure(StrEnum):
    """Why a lobby or a game stopped before its end."""

    IDLE = auto()
    AGREED = auto()
    CHANNEL_GONE = auto()


class Motion(NamedTuple):
    """A call to end the game, or to kick the `target`."""

    mover: int
    target: int
    night: int
    ayes: tuple[int, ...] = ()


@dataclass(slots=True)
class TableState:
    """A table's place and settings, and its parts. Every field of a part holds an immutable value."""

    id: int
    guild: int | None
    channel: int
    settings: Settings
    roster: Roster
    stage: Stage = Stage.LOBBY
    closure: Closure | None = None
    practice: bool = False
    wish: Role | None = None
    motions: tuple[Motion, ...] = ()
    jumped_at: float | None = None  # Since when the computers are to play the game out, until they have.
    timer: PhaseTimer = field(default_factory=PhaseTimer)
    hold: Hold = field(default_factory=Hold)
    activity: Activity = field(default_factory=Activity)
    words: PlayersWords = field(default_factory=PlayersWords)
    outbox: Outbox = field(default_factory=Outbox)

    def copy(self) -> "TableState":
        """A state that can be changed without changing this one."""
        state = copy_of(self)
        state.roster, state.timer, state.hold = copy_of(self.roster), copy_of(self.timer), copy_of(self.hold)
        state.activity, state.words = copy_of(self.activity), copy_of(self.words)
        state.outbox = copy_of(self.outbox)
        return state

    @property
    def users(self) -> set[int]:
        """Everyone who is named anywhere in this state."""
        officials = [post.notice.by for post in self.outbox.posts if post.notice and post.notice.by]
        return {person.id for person in (*self.roster.people, *self.roster.waiting, *officials)}
