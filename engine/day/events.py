"""What is said by day and from the grave, as events: the roll call, last words and passing on."""

from enum import StrEnum, auto
from typing import NamedTuple

from engine.events import Announced, event
from engine.moves import Query, Statement
from engine.story.own_night import Sighting


class Story(NamedTuple):
    """An answer to the roll call. It is sorted, so that a true one and a made-up one have one form."""

    seat: int
    stops: tuple[int, ...] = ()  # Every door that the teller walked to. Empty for one who was home.
    sightings: tuple[Sighting, ...] = ()
    saw_nobody: bool = False  # The teller watched, and nobody came to any door in sight.

    @property
    def walks(self) -> set[Sighting]:
        """Every walk that the story tells of, the teller's own included."""
        return {*(Sighting(self.seat, stop) for stop in self.stops), *self.sightings}


class Against(StrEnum):
    """What speaks against a story."""

    RAIN = auto()
    SIGHTING = auto()  # The other saw its teller somewhere else.
    EMPTY_DOOR = auto()  # The other saw nobody come to a door that it names.
    STORY = auto()  # The two cannot both be true for some other reason.


class Clash(NamedTuple):
    """A ⚡ on `seat`'s story. `other` is the teller who speaks against it, or 0 for the rain."""

    seat: int
    against: Against
    other: int = 0


@event
class RollCalled(Announced):
    """D5: the sealed answers are read out."""

    stories: tuple[Story, ...]
    silent: tuple[int, ...]
    clashes: tuple[Clash, ...]


@event
class AnsweredLate(Announced):
    """`clashes` are those that this story adds."""

    story: Story
    clashes: tuple[Clash, ...]


@event
class Asked(Announced):
    """D7: a question in public."""

    seat: int
    target: int
    query: Query


@event
class LastWords(Announced):
    seat: int
    statement: Statement


@event
class PassedOn(Announced):
    seat: int
