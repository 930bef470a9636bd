"""Earlier days, worked out again from the village's news."""

from itertools import pairwise

from engine.chronicle import Entries, since
from engine.events import Counted, Dawn, Event, Verdict, VoteSkipped
from engine.view import Village


def dawns(village: Village) -> int:
    """How many nights have ended."""
    return sum(isinstance(entry.event, Dawn) for entry in village.news)


def taken_by(news: Event) -> tuple[int, ...]:
    """Whose death or exile this news tells of."""
    match news:
        case Dawn(died=seats) | Counted(verdict=Verdict.EXILED, seats=seats):
            return seats
    return ()


def just_gone(village: Village) -> list[int]:
    """Who died or was exiled as the open phase began."""
    return [seat for entry in since(village.news, village.serial) for seat in taken_by(entry.event)]


def village_at_dawn(village: Village, night: int) -> Village:
    """The village with its news, its living and its serial as they stood at the dawn after this night."""
    living = set(village.seats)
    for place, (serial, when, _, event) in enumerate(village.news, start=1):
        living.difference_update(taken_by(event))
        if isinstance(event, Dawn):
            living.update(event.returned)
            if when == night:
                news = village.news[:place]
                return village._replace(serial=serial, night=night, living=tuple(sorted(living)), news=news)
    raise ValueError(f"night {night} has not ended")


def from_dawn_to_dawn(news: Entries) -> list[Entries]:
    """For each night that has ended, the news in which "last night" means that one.

    That is more than its day, since the exiled say their last words after dusk.
    """
    starts = [place for place, entry in enumerate(news) if isinstance(entry.event, Dawn)]
    return [news[start:end] for start, end in pairwise([*starts, len(news)])]


def serials_of(village: Village, night: int) -> range:
    """The phases of one night and its day. A night opens where the day before it ended."""
    ends = [
        serial
        for serial, _, _, event in village.news
        if isinstance(event, VoteSkipped)
        or (isinstance(event, Counted) and event.verdict is not Verdict.RUNOFF)
    ]
    dusks = [1, *ends, village.serial + 1]
    return range(dusks[night - 1], dusks[night])
