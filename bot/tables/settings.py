"""What a host can choose for a game, and a server for all of its games."""

import re
import unicodedata
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from bot.tables.denial import Denial, DeniedError
from data.catalog import PACES
from data.kinds import Language, Pace, Role
from engine.state import HouseRules, Phase

SHORTEST, LONGEST = 10, 72 * 3600
HOST_PATIENCE, SLOW_HOST_PATIENCE = 300, 12 * 3600
UNITS = {
    **dict.fromkeys(("", "s", "sec", "secs", "second", "seconds", "秒", "秒钟", "秒鐘"), 1),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes", "分", "分钟", "分鐘"), 60),
    **dict.fromkeys(
        ("h", "hr", "hrs", "hour", "hours", "时", "時", "小时", "小時", "个小时", "個小時"), 3600
    ),
    **dict.fromkeys(("d", "day", "days", "天"), 86400),
}
AMOUNT = re.compile(r"([0-9]{1,6}(?:\.[0-9]{1,3})?) ?([^0-9 ]*) ?")

JOINTS = re.compile(r",? and |, |[.。]$")  # As in "1 hour, 30 min."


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
    talk: Talk | None = None  # None, in a server's defaults, means turns in a voice channel and else free.

    def seconds(self, phase: Phase, humans: int) -> int:
        """How long this phase lasts. It depends on nothing secret."""
        pace = PACES[self.pace]
        timers = self.timers or FreeTimers(pace.night, pace.day + pace.day_each * humans, pace.vote)
        return {Phase.NIGHT: timers.night, Phase.OMEN: pace.omen, Phase.DAY: timers.day}.get(
            phase, timers.vote
        )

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


def read_duration(typed: str, phase: str) -> int:
    """Reads "90", "2m", "1h 30m" or "12小时" as seconds."""
    text = " ".join(unicodedata.normalize("NFKC", typed).casefold().split())
    text = JOINTS.sub(" ", text)
    amounts = AMOUNT.findall(text)
    if AMOUNT.sub("", text) or any(
        unit not in UNITS or (len(amounts) > 1 and not unit) for _, unit in amounts
    ):
        raise DeniedError(Denial.BAD_TIMER, phase=phase)
    seconds = round(sum(float(number) * UNITS[unit] for number, unit in amounts))
    if not SHORTEST <= seconds <= LONGEST:
        raise DeniedError(Denial.BAD_TIMER, phase=phase)
    return seconds
