"""Earlier days, worked out again from the village's news."""

from engine.events import Counted, Dawn, Verdict, VoteSkipped
from engine.view import Village


def dawns(village: Village) -> int:
    """How many nights have ended."""
    return sum(isinstance(entry.event, Dawn) for entry in village.news)


def village_at_dawn(village: Village, night: int) -> Village:
    """The village with its news, its living and its serial as they stood at the dawn after this night."""
    living = set(village.seats)
    for place, (serial, when, _, event) in enumerate(village.news, start=1):
        if isinstance(event, Counted) and event.verdict is Verdict.EXILED:
            living -= set(event.seats)
        elif isinstance(event, Dawn):
            living = (living - set(event.died)) | set(event.returned)
            if when == night:
                news = village.news[:place]
                return village._replace(serial=serial, night=night, living=tuple(sorted(living)), news=news)
    raise ValueError(f"night {night} has not ended")


def serials_of(village: Village, night: int) -> range:
    """The phases of one night and its day. A night opens where the day before it ended."""
    ends = [
        serial
        for serial, _, _, event in village.news
        if isinstance(event, VoteSkipped)
        or (isinstance(event, Counted) and event.verdict is not Verdict.RUNOFF)
    ]
    return range(*[1, *ends, village.serial + 1][night - 1 : night + 1])
