"""D5: which stories cannot both be true. Only a `Village` is read, so the marks hold no secret.

A story is complete about its teller's own walks, and about the doors in sight only if it says that nobody
came: a witness may keep a sighting back, or may have sat behind a lock. Everybody makes one walk at most, but
for a Clown with an axe, who may make two (I7). That second walk can leave its footprints from the first
house, so rain does not always say whose a track is. A story is disproved only if it fits no way of reading
the mud.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations

from data.kinds import Weather
from engine.day.events import Against, Clash, Story
from engine.day.stories import Reading, alive_at_dusk, choppers_among, may_walk_twice, this_dawn
from engine.events import Dawn, Footprint
from engine.night.seen_next_door import overlooked_houses
from engine.story.own_night import Sighting
from engine.view import Village

Walks = set[Sighting]


def clashes_among(village: Village, stories: Iterable[Story]) -> tuple[Clash, ...]:
    """A story that the rain disproves is marked for that alone, and casts no doubt on another."""
    rained = this_dawn(village).weather is Weather.RAIN
    muds = list(nights_in_the_mud(village)) if rained else []

    @cache
    def nights_that_fit(story: Story) -> set[int]:
        return {number for number, walks in enumerate(muds) if fits(village, story, walks)}

    def can_be_true(*told: Story) -> bool:
        """On a dry night nothing need have happened but what they tell."""
        if rained:
            return bool(set.intersection(*map(nights_that_fit, told)))
        bare = set().union(*(story.walks for story in told))
        return can_be_walked(village, bare) and all(fits(village, story, bare) for story in told)

    clashes, standing = [], []
    for story in stories:
        if can_be_true(story):
            standing.append(story)
        else:
            clashes.append(Clash(story.seat, Against.RAIN))
    for one, other in combinations(standing, 2):
        if not can_be_true(one, other):
            clashes += blame(village, one, other)
    return tuple(sorted(clashes))


def blame(village: Village, one: Story, other: Story) -> list[Clash]:
    """The mark goes to the story that a witness speaks against, or else to both."""
    sides, marks = ((one, other), (other, one)), []
    for teller, witness in sides:
        if any(who == teller.seat and house not in teller.stops for who, house in witness.sightings):
            marks.append(Clash(teller.seat, Against.SIGHTING, witness.seat))
        elif any(house in empty_doors(village, witness) for _, house in teller.walks):
            marks.append(Clash(teller.seat, Against.EMPTY_DOOR, witness.seat))
    return marks or [Clash(teller.seat, Against.STORY, witness.seat) for teller, witness in sides]


def empty_doors(village: Village, story: Story) -> list[int]:
    """The doors to which this story says that nobody came."""
    return overlooked_houses(story.seat, len(village.setup)) if story.saw_nobody else []


def fits(village: Village, story: Story, walks: Walks) -> bool:
    """Whether a story is true of a night with exactly these walks."""
    told, empty = story.walks, empty_doors(village, story)
    return told == {w for w in walks if w in told or w.walker == story.seat or w.house in empty}


def can_be_walked(village: Village, walks: Walks) -> bool:
    """I7: only a Clown walks twice, and nobody more often."""
    counts = Counter(walker for walker, _ in walks)
    twice = [walker for walker, count in counts.items() if count > 1]
    return len(twice) <= choppers_among(village.setup) and all(
        counts[walker] == 2 and may_walk_twice(village, walker) for walker in twice
    )


def nights_in_the_mud(village: Village) -> Iterator[Walks]:
    """Each way to say whose the footprints are: the householder's, or a Clown's who had come there."""
    tracks, walkers = this_dawn(village).footprints, set(alive_at_dusk(village))
    second_legs = [
        (place, first.start)
        for place, track in enumerate(tracks)
        for first in tracks
        if first.end == track.start and first.start != track.end and may_walk_twice(village, first.start)
    ]
    for count in range(choppers_among(village.setup) + 1):
        for legs in map(dict, combinations(second_legs, count)):
            walks = {Sighting(legs.get(place, start), end) for place, (start, end) in enumerate(tracks)}
            is_whole = len(walks) == len(tracks) and walkers.issuperset(walker for walker, _ in walks)
            if is_whole and can_be_walked(village, walks):
                yield walks


def disputed_walks(reading: Reading, dawn: Dawn, size: int) -> Walks:
    """The walks that the marks are about. The rest of a marked story may be doubted by nobody."""
    disputed: Walks = set()
    for seat, against, other in reading.clashes:
        walks = reading.stories[seat].walks
        if against is Against.RAIN:
            disputed |= {walk for walk in walks if Footprint(*walk) not in dawn.footprints}
        elif against is Against.EMPTY_DOOR:
            disputed |= {walk for walk in walks if walk.house in overlooked_houses(other, size)}
        else:
            theirs = reading.stories[other].walks
            walkers = {seat, *(walk.walker for walk in walks)} & {walk.walker for walk in theirs}
            disputed |= {walk for walk in walks ^ theirs if walk.walker in walkers}
    return disputed
