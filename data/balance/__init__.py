"""Who wins each table among computers. The files beside this one are the output of `vk simulate --json`."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from pydantic import BaseModel

from data.kinds import GameStyle, Role


class Measurement(BaseModel):
    """The shares of the games at one table that each side won."""

    roles: dict[Role, int]
    red: float
    black: float


@cache
def measurements(style: GameStyle) -> list[Measurement]:
    """One for each of the style's table sizes."""
    lines = files(__name__).joinpath(f"{style}.jsonl").read_text(encoding="utf-8").splitlines()
    return [Measurement.model_validate_json(line) for line in lines]


def red_share(style: GameStyle, roles: Sequence[Role]) -> float | None:
    """Red's share of the decided games, or None if these very roles were not measured in this style."""
    found = (each for each in measurements(style) if each.roles == Counter(roles))
    return next((each.red / (each.red + each.black) for each in found), None)
