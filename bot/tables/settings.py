"""What a host can choose for a game, and a server for all of its games."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from bot.tables.daily_hours import Hours
from data.catalog import PACES
from data.kinds import GameStyle, Language, Pace, Role
from engine.state import HouseRules, Phase

HOST_PATIENCE, SLOW_HOST_PATIENCE = 300, 12 * 3600


class Talk(StrEnum):
    """How a table talks by day."""

    FREE = auto()
    TURNS = auto()


class FreeTimers(NamedTuple):
    """Seconds that a host has typed, in place of a pace's."""

    night: int
    day: int
    vote: int


@dataclass(frozen=True, slots=True)
class Settings:
    """One game's choices."""

    languages: tuple[Language, ...] = ()  # None, in a server's defaults, means the host's.
    pace: Pace = Pace.NORMAL
    timers: FreeTimers | None = None
    rules: HouseRules = field(default_factory=HouseRules)
    roles: tuple[Role, ...] = ()  # A hand-picked set.
    style: GameStyle = GameStyle.ORIGINAL  # Its tables count. Its house rules were only a start for `rules`.
    hours: Hours = field(default_factory=Hours)
    talk: Talk | None = None  # None, in a server's defaults, goes by the kind of channel.

    def seconds(self, phase: Phase, humans: int) -> int:
        """How long this phase lasts. It depends on nothing secret."""
        if self.is_daily:
            return self.hours.seconds(phase)
        pace = PACES[self.pace]
        timers = self.timers or FreeTimers(pace.night, pace.day + pace.day_each * humans, pace.vote)
        return {Phase.NIGHT: timers.night, Phase.OMEN: pace.omen, Phase.DAY: timers.day}.get(
            phase, timers.vote
        )

    @property
    def is_daily(self) -> bool:
        """Whether phases close by the calendar."""
        return self.pace is Pace.DAILY

    @property
    def has_turns(self) -> bool:
        """Whether talk goes in turns. A slow game's players are not there together, so it has none."""
        return self.talk is Talk.TURNS and not self.is_slow

    @property
    def is_slow(self) -> bool:
        """Whether people come and go between phases, rather than sit through them."""
        return max(self.seconds(phase, 0) for phase in (Phase.NIGHT, Phase.DAY, Phase.VOTE)) >= 3600

    @property
    def host_patience(self) -> int:
        """How long a host can keep the table waiting before any one player may go on without them."""
        return SLOW_HOST_PATIENCE if self.is_slow else HOST_PATIENCE


@dataclass(frozen=True, slots=True)
class ServerSettings:
    """A server's defaults, and the channels in which it allows games."""

    defaults: Settings = field(default_factory=Settings)
    channels: tuple[int, ...] = ()  # None means all.

    def allows(self, *places: int | None) -> bool:
        """Whether games may be played in a channel, given with its parent if it is a thread."""
        return not self.channels or any(place in self.channels for place in places)
