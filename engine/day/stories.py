"""Answers to the roll call (D5): as moves, as stories, and as they were read out."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from data.kinds import Role, Trait, Verb, Weather
from engine.chronicle import Entries, events_of, since
from engine.day.events import AnsweredLate, Clash, RollCalled, Story
from engine.events import Dawn
from engine.moves import Move
from engine.state import Phase, roles_with
from engine.story.own_night import Sighting, own_night
from engine.view import View, Village

MOST_SIGHTINGS = 2
NOBODY_CAME = -1  # In place of the first walker seen.
CHOPPERS, HIRERS = roles_with(Trait.CHOP), roles_with(Verb.HIRE)


class Reading(NamedTuple):
    """One day's roll call as it stands, with its late answers."""

    stories: dict[int, Story]
    silent: tuple[int, ...]
    late: tuple[int, ...]
    clashes: tuple[Clash, ...]


def reading_in(news: Entries) -> Reading | None:
    """The roll call among one day's news, or None if it has not been read."""
    if not (calls := events_of(news, RollCalled)):
        return None
    late = events_of(news, AnsweredLate)
    stories = {story.seat: story for story in (*calls[0].stories, *(answer.story for answer in late))}
    return Reading(
        stories,
        silent=tuple(seat for seat in calls[0].silent if seat not in stories),
        late=tuple(answer.story.seat for answer in late),
        clashes=(*calls[0].clashes, *(clash for answer in late for clash in answer.clashes)),
    )


def todays_reading(village: Village) -> Reading | None:
    """Today's roll call, or None if it has not been read."""
    return reading_in(since(village.news, village.serial))


def is_sealed(village: Village) -> bool:
    """Whether it is day and the roll call is still to be read."""
    return village.phase is Phase.DAY and todays_reading(village) is None


def this_dawn(village: Village) -> Dawn:
    """By day, the news of the dawn."""
    return events_of(since(village.news, village.serial), Dawn)[0]


def alive_at_dusk(village: Village) -> list[int]:
    """By day, everybody who could have walked or watched last night."""
    dawn = this_dawn(village)
    return sorted({*village.living, *dawn.died}.difference(dawn.returned))


def choppers_among(roles: Iterable[Role]) -> int:
    """I7: how many of these can take an axe to two houses."""
    return sum(role in CHOPPERS for role in roles)


def may_be(village: Village, seat: int, roles: frozenset[Role]) -> bool:
    """Whether this seat may have one of these roles, for all that the village knows."""
    if seat in village.shown:
        return village.shown[seat] in roles
    return any(role in roles for role in Counter(village.setup) - Counter(village.shown.values()))


def may_walk_twice(village: Village, seat: int) -> bool:
    """I7: whether this seat may be a Clown."""
    return may_be(village, seat, CHOPPERS)


def lost_in_fog(village: Village, seat: int) -> int:
    """N8: after a fog, the next house up, to which only a guard can have come from this one. Else 0."""
    return seat % len(village.seats) + 1 if this_dawn(village).weather is Weather.FOG else 0


def may_have_hired(village: Village, seat: int) -> bool:
    """R5: whether guards may have walked to this house last night."""
    return bool(village.night % 2) and seat in alive_at_dusk(village) and may_be(village, seat, HIRERS)


def story_of(seat: int, answer: Move) -> Story:
    """The story that an answer tells."""
    sightings = (Sighting(answer.seen, answer.seen_at), Sighting(answer.also_seen, answer.also_seen_at))
    return Story(
        seat,
        tuple(sorted(filter(None, (answer.house, answer.second)))),
        tuple(sorted(sighting for sighting in sightings if sighting.house)),
        saw_nobody=answer.seen == NOBODY_CAME,
    )


def answer_of(story: Story) -> Move:
    """The move that tells this story."""
    house, second, *_ = (*story.stops, 0, 0)
    first, also, *_ = (*story.sightings, Sighting(0, 0), Sighting(0, 0))
    return Move(
        Verb.ANSWER,
        house=house,
        second=second,
        seen=NOBODY_CAME if story.saw_nobody else first.walker,
        seen_at=first.house,
        also_seen=also.walker,
        also_seen_at=also.house,
    )


def true_story(view: View) -> Story:
    """By day, where this seat was and what it saw. The revived made no walk and saw nothing.

    It holds no more sightings than a made-up story can, or its length would prove it true. Those of the
    living come first, since they can be exiled, and then those at a door where someone died.
    """
    village, died = view.village, this_dawn(view.village).died
    if (night := own_night(view, village.night)) is None:
        return Story(view.me.seat)
    telling = sorted(night.saw, key=lambda seen: (seen.walker not in village.living, seen.house not in died))
    sightings = tuple(sorted(telling[:MOST_SIGHTINGS]))
    return Story(view.me.seat, tuple(sorted(night.doors)), sightings, bool(night.watched) and not sightings)
