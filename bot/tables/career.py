"""What a person's finished games add up to."""

from typing import NamedTuple

from data.kinds import Role
from engine.story.honours import Achievement


class Score(NamedTuple):
    """Games played and won."""

    played: int
    won: int


class Career(NamedTuple):
    """A person's scores and achievements, beside the server's leaders."""

    roles: dict[Role, Score]
    achievements: set[Achievement]
    leaders: list[tuple[str, Score]]
