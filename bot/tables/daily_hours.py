"""The hours of a daily game, and the moments on the calendar at which they strike."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.text.time_zones import zone_named
from bot.text.typed_times import DAY, HOUR
from engine.state import Phase

OMEN = HOUR // 2  # It ends at dawn, so the night's orders close this much earlier.
RUNOFF = 2 * HOUR
SHORTEST = {Phase.DAY: HOUR, Phase.VOTE: HOUR, Phase.NIGHT: 4 * HOUR}


@dataclass(frozen=True, slots=True)
class Hours:
    """Times of day, in seconds after midnight by the zone's clocks."""

    dawn: int = 9 * HOUR
    vote: int = 18 * HOUR
    count: int = 21 * HOUR
    zone: str = ""  # A daily game cannot begin until somebody names one.

    def span(self, phase: Phase) -> tuple[int, int]:
        """The times of day at which a phase opens and closes."""
        return {
            Phase.NIGHT: (self.count, self.dawn),
            Phase.OMEN: (self.dawn - OMEN, self.dawn),
            Phase.DAY: (self.dawn, self.vote),
            Phase.VOTE: (self.vote, self.count),
            Phase.RUNOFF: (self.count, self.count + RUNOFF),
        }[phase]

    def seconds(self, phase: Phase) -> int:
        """How long a phase lasts on a day on which the clocks do not change."""
        opens, closes = self.span(phase)
        return (closes - opens) % DAY

    @property
    def are_playable(self) -> bool:
        """Whether dawn, vote and count follow each other round the clock, each with time enough."""
        lengths = {phase: self.seconds(phase) for phase in SHORTEST}
        return sum(lengths.values()) == DAY and all(lengths[phase] >= SHORTEST[phase] for phase in SHORTEST)

    def next(self, time_of_day: int, after: float) -> float:
        """The first wall time after this one at which the clocks show the time of day.

        A time that the change to summer time skips comes an hour later. One that is repeated counts once.
        """
        return min(moment for moment in self._around(time_of_day, after) if moment > after)

    def last(self, time_of_day: int, before: float) -> float:
        """The latest wall time before this one at which the clocks showed the time of day."""
        return max(moment for moment in self._around(time_of_day, before) if moment < before)

    def _around(self, time_of_day: int, wall: float) -> list[float]:
        """The wall times at which the clocks show this time of day, from two days before to two after."""
        local = datetime.fromtimestamp(wall, zone_named(self.zone))
        midnight = local.replace(hour=0, minute=0, second=0, microsecond=0)
        return [(midnight + timedelta(days, time_of_day % DAY)).timestamp() for days in range(-2, 3)]
