"""A table's times: the open phase's deadline, what holds it up, and when people were last here."""

from dataclasses import dataclass
from typing import NamedTuple

SHORT_PHASE = 360  # Seconds. A phase of n times this length has graces and extensions n times as long.


class FixedHour(NamedTuple):
    """How a daily game's phase stands on the calendar."""

    opens: int  # Times of day.
    closes: int
    at: float = 0  # The wall time at which it closes, once it is posted,
    spare: float = 0  # and the seconds that it may lose and still do so.


@dataclass(slots=True)
class PhaseTimer:
    """The open phase's deadline in game time, and what has been done to it."""

    posted: bool = False  # Until the phase's post is out, it has no deadline and shows nothing.
    posted_at: float = 0
    length: int = 0
    deadline: float | None = None
    stopped_at: float | None = None
    lost: float = 0  # The clock's lost time, as the countdown last showed it.
    news: int = 0  # How much of the village's news the phase's own post tells.
    hurried: bool = False
    trimmed: bool = False  # A slow day has lost the quarter that a majority can take from it.
    nudged: bool = False
    extended: bool = False
    host_extensions: int = 0
    was_paused: bool = False
    bars: int = 0
    bar_at: float = 0
    # A cue comes before the deadline: the roll call's reading, or the end of a speaker's turn.
    first_cue: int = 0  # Seconds after the phase's post, or 0 for none.
    cue: float | None = None
    floor: tuple[int, ...] = ()  # The speaker, and then those whose turn is still to come.
    fixed: FixedHour | None = None  # Nobody can hurry or extend such a phase.

    @property
    def closes_at(self) -> int | None:
        """The deadline in wall time, as the countdown shows it."""
        return None if self.deadline is None or self.stopped_at else round(self.deadline + self.lost)

    @property
    def cued_at(self) -> int | None:
        """The cue in wall time."""
        return None if self.cue is None or self.stopped_at else round(self.cue + self.lost)

    def left(self, now: float) -> float:
        """The seconds that the phase still has, whether its timer runs or stands."""
        return (self.deadline or 0) - (self.stopped_at or now)

    def scaled(self, seconds: int) -> int:
        """A grace, last call or extension, in proportion to this phase: 30 s is an hour in one of 12."""
        return seconds * max(1, self.length // SHORT_PHASE)


@dataclass(slots=True)
class Hold:
    """Why a table's timer stands still. It outlasts a phase."""

    paused: bool = False
    impatient: tuple[int, ...] = ()  # Seats that want the pause lifted.
    blocked: bool = False  # The bot may not post in the channel.


@dataclass(slots=True)
class Activity:
    """When a player last clicked, and when the lobby's host was last heard, in game time."""

    at: float = 0
    night: int = 0
    host_at: float = 0
    ran_out: bool = False  # The last night or vote closed before all were done, as its post showed.
