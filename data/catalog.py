"""Loads `game.toml` and `setups.toml`."""

import tomllib
from collections import Counter
from importlib.resources import files
from typing import Any

from pydantic import BaseModel, ConfigDict, TypeAdapter

from data.kinds import Item, Pace, Role, Side, Use, Verb, Weather


class Facts(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class RoleFacts(Facts):
    side: Side
    emoji: str
    copies: int = 1
    starts_with: Item | None = None
    skills: frozenset[Verb] = frozenset()


class ItemFacts(Facts):
    use: Use
    emoji: str
    copies: int
    durability: int | None = None
    worth: int


class WeatherFacts(Facts):
    emoji: str
    copies: int


class Timers(Facts):
    night: int
    omen: int
    day: int
    day_each: int
    vote: int


class Catalog(Facts):
    roles: dict[Role, RoleFacts]
    items: dict[Item, ItemFacts]
    weathers: dict[Weather, WeatherFacts]
    verb_emoji: dict[Verb, str]
    paces: dict[Pace, Timers]


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(files("data").joinpath(name).read_text(encoding="utf-8"))


_catalog = Catalog.model_validate(_read("game.toml"))
ROLES = _catalog.roles
ITEMS = _catalog.items
WEATHERS = _catalog.weathers
VERB_EMOJI = _catalog.verb_emoji
PACES = _catalog.paces
SETUPS = {
    size: tuple(Counter(row).elements())
    for size, row in TypeAdapter(dict[int, dict[Role, int]]).validate_python(_read("setups.toml")).items()
}
