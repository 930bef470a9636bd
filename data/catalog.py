"""Loads `game.toml` and `setups.toml`."""

from collections import Counter

from pydantic import BaseModel, ConfigDict, TypeAdapter

from data.kinds import GAME, Item, Pace, Role, Side, Trait, Use, Verb, Weather, read


class Facts(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class RoleFacts(Facts):
    side: Side
    emoji: str
    copies: int = 1
    starts_with: Item | None = None
    skills: frozenset[Verb | Trait] = frozenset()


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


_catalog = Catalog.model_validate(GAME)
ROLES = _catalog.roles
ITEMS = _catalog.items
WEATHERS = _catalog.weathers
VERB_EMOJI = _catalog.verb_emoji
PACES = _catalog.paces
SETUPS = {
    size: tuple(Counter(row).elements())
    for size, row in TypeAdapter(dict[int, dict[Role, int]]).validate_python(read("setups.toml")).items()
}
