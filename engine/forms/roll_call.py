"""The forms of the roll call (D5). They offer what could be true for all that the village knows.

So they are the same for every role, and nobody is caught out by a rule that they have not read.
"""

from collections.abc import Generator

from data.kinds import Weather
from engine.day.stories import (
    NOBODY_CAME,
    alive_at_dusk,
    is_sealed,
    lost_in_fog,
    may_have_hired,
    may_walk_twice,
    this_dawn,
    todays_reading,
)
from engine.forms.building_blocks import Ask, Form, Question, require
from engine.moves import Reason
from engine.night.seen_next_door import overlooked_houses
from engine.story.own_night import Sighting
from engine.view import View, Village


def answer(view: View) -> Form:
    """An alibi, and from home up to two sightings. Once it has been read out it stands."""
    village, me = view.village, view.me.seat
    reading = todays_reading(village)
    require(reading is None or me in reading.silent, Reason.ALREADY_READ)
    was_alive = me in alive_at_dusk(village)
    lost = lost_in_fog(village, me)
    elsewhere = [seat for seat in village.seats if seat not in (me, lost) and was_alive]
    on_guard = [lost] if lost and was_alive and may_have_hired(village, lost) else []
    if house := (yield Question(Ask.ALIBI, sorted([0, *elsewhere, *on_guard]), optional=True)):
        if house != lost and may_walk_twice(village, me):
            yield Question(Ask.SECOND, [0, *(seat for seat in elsewhere if seat != house)], optional=True)
        return
    if not was_alive or this_dawn(village).weather is Weather.FOG:
        return
    possible = possible_sightings(village, me)
    if first := (yield from sighting(possible, Ask.SEEN, Ask.SEEN_AT, NOBODY_CAME)):
        twice = may_walk_twice(village, first.walker)
        rest = [each for each in possible if each != first and (twice or each.walker != first.walker)]
        yield from sighting(rest, Ask.ALSO_SEEN, Ask.ALSO_SEEN_AT)


def say_nothing(view: View) -> Form:
    require(is_sealed(view.village), Reason.ALREADY_READ)
    yield from ()


def possible_sightings(village: Village, seat: int) -> list[Sighting]:
    """N11: whoever was alive, at a door in sight that is not their own. Nobody sees in fog."""
    if this_dawn(village).weather is Weather.FOG:
        return []
    doors = overlooked_houses(seat, len(village.setup))
    walkers = [walker for walker in alive_at_dusk(village) if walker != seat]
    return [Sighting(walker, door) for walker in walkers for door in doors if door != walker]


def sighting(
    possible: list[Sighting], who: Ask, where: Ask, *more: int
) -> Generator[Question, int, Sighting | None]:
    """Asks for one of these sightings, or for none."""
    if not (possible or more):
        return None
    walker = yield Question(who, [0, *more, *dict.fromkeys(each.walker for each in possible)], optional=True)
    if walker in (0, *more):
        return None
    doors = [each.house for each in possible if each.walker == walker]
    return Sighting(walker, (yield Question(where, doors, optional=len(doors) == 1)))
