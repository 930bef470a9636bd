"""All that is saved about a table besides its game. Every field holds an immutable value."""

import hashlib
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any, NamedTuple

from bot.tables.outbox import Post, Push
from bot.tables.person import Person
from bot.tables.settings import Settings
from data.kinds import Role
from engine.state import Phase
from engine.view import Village


class Stage(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    OVER = auto()


class Closure(StrEnum):
    """Why a lobby or a game stopped before its end."""

    IDLE = auto()
    AGREED = auto()
    CHANNEL_GONE = auto()


@dataclass(frozen=True, slots=True)
class Seat:
    person: Person | None = None
    was_held: bool = False  # A person has seen this seat's secrets, so nobody else may have it.
    away: bool = False
    kicked: bool = False
    missed: int = 0  # Nights and votes in a row without a click.
    touched: bool = False  # In this phase.
    done: bool = False  # In this phase: Done, Ready to vote, or a ballot.
    stirs: int = 0  # In this phase: comings, goings and offers that others were sent a message about.

    @property
    def owner(self) -> Person | None:
        """The person whose seat this still is, here or away."""
        return None if self.kicked else self.person

    @property
    def is_human(self) -> bool:
        return self.person is not None and not self.away

    def afresh(self) -> "Seat":
        """For a new phase."""
        is_fresh = not (self.touched or self.done or self.stirs)
        return self if is_fresh else replace(self, touched=False, done=False, stirs=0)


@dataclass(frozen=True, slots=True)
class Hourglass:
    """The clock of the open phase, in game time."""

    announced: bool = False
    length: int = 0
    deadline: float | None = None
    stopped_at: float | None = None
    news: int = 0  # How much of the village's news the phase's own post tells.
    hurried: bool = False
    nudged: bool = False
    extended: bool = False
    host_extensions: int = 0
    was_paused: bool = False
    bars: int = 0
    bar_at: float = 0


class Posted(NamedTuple):
    """The message that carries the clock and the buttons."""

    message: int
    serial: int
    is_bar: bool


class Motion(NamedTuple):
    """A call to end the game, or to kick the `target`."""

    mover: int
    target: int
    night: int
    ayes: tuple[int, ...] = ()


class Whisper(NamedTuple):
    seat: int
    serial: int
    text: str
    hearers: tuple[int, ...]


class FreeLie(NamedTuple):
    night: int
    author: int
    text: str


@dataclass(slots=True)
class Record:
    id: int
    guild: int | None
    channel: int
    salt: str
    settings: Settings
    host: int  # A user id; 0 once nobody is left.
    stage: Stage = Stage.LOBBY
    closure: Closure | None = None
    seats: tuple[Seat, ...] = ()
    practice: bool = False
    wish: Role | None = None
    waiting: tuple[Person, ...] = ()  # For the next game.
    shown_out: tuple[str, ...] = ()  # Salted hashes of those who were removed from the lobby,
    forgotten: tuple[str, ...] = ()  # and of those who held a seat until they asked to be forgotten.
    hourglass: Hourglass = field(default_factory=Hourglass)
    paused: bool = False
    impatient: tuple[int, ...] = ()  # Seats that want the pause lifted.
    blocked: bool = False  # The bot may not post in the channel.
    motions: tuple[Motion, ...] = ()
    whispers: tuple[Whisper, ...] = ()
    free_lies: tuple[FreeLie, ...] = ()
    touched_at: float = 0
    touched_night: int = 0
    host_seen_at: float = 0
    lost: float = 0  # The clock's lost time, as this table's countdown last showed it.
    card: Posted | None = None
    last_post: int = 0
    posts: tuple[Post, ...] = ()
    pushes: tuple[Push, ...] = ()

    def __getitem__(self, seat: int) -> Seat:
        return self.seats[seat - 1]

    def update(self, seat: int, **changes: Any) -> None:
        self.seats = (*self.seats[: seat - 1], replace(self[seat], **changes), *self.seats[seat:])

    def turn_glass(self, **changes: Any) -> None:
        self.hourglass = replace(self.hourglass, **changes)

    def seat_of(self, user: int) -> int:
        """0 for someone who holds none."""
        for number, seat in enumerate(self.seats, 1):
            if seat.person and seat.person.id == user:
                return number
        return 0

    def plays(self, user: int) -> int:
        """The user's seat, or 0 if they hold none or were kicked from it."""
        seat = self.seat_of(user)
        return seat if seat and self[seat].owner else 0

    @property
    def people(self) -> list[Person]:
        return [seat.person for seat in self.seats if seat.person]

    @property
    def users(self) -> set[int]:
        """Everyone who is named anywhere in this record."""
        officials = [post.notice.by for post in self.posts if post.notice and post.notice.by]
        return {person.id for person in (*self.people, *self.waiting, *officials)}

    @property
    def closes_at(self) -> int | None:
        """The deadline in wall time, as the countdown shows it."""
        glass = self.hourglass
        return None if glass.deadline is None or glass.stopped_at else round(glass.deadline + self.lost)

    def awake(self, village: Village) -> list[int]:
        """The living humans at the table. Only they are counted and waited for."""
        return [seat for seat in village.living if self.seats[seat - 1].is_human]

    def headcount(self, village: Village) -> tuple[int, int]:
        """How many are done, and how many it takes to move on."""
        awake = self.awake(village)
        needed = -(-2 * len(awake) // 3) if village.phase is Phase.DAY else len(awake)
        return min(sum(self[seat].done for seat in awake), needed), needed

    def no_human_lives(self, village: Village) -> bool:
        return not any(self[seat].owner for seat in village.living)

    def free_lie(self, night: int) -> FreeLie | None:
        return next((lie for lie in self.free_lies if lie.night == night), None)

    def has_held_a_seat(self, user: int) -> bool:
        return bool(self.seat_of(user)) or self.hash_of(user) in self.forgotten

    def bars(self, user: int) -> bool:
        return self.hash_of(user) in (*self.shown_out, *self.forgotten)

    def hash_of(self, user: int) -> str:
        return hashlib.sha256(f"{self.salt} {user}".encode()).hexdigest()
