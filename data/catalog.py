"""Loads `game.toml`, `setups.toml`, `likelihoods.toml` and `habits.toml`."""

from collections import Counter

from pydantic import BaseModel, ConfigDict, TypeAdapter

from data.kinds import GAME, GameStyle, Item, Pace, Role, Side, Trait, Use, Verb, Weather, read


class Facts(BaseModel):
    """A table of a data file. An unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class RoleFacts(Facts):
    """A line under `[roles]`."""

    side: Side
    emoji: str
    copies: int = 1
    starts_with: Item | None = None
    skills: frozenset[Verb | Trait] = frozenset()


class ItemFacts(Facts):
    """A line under `[items]`. With no durability the card is endless."""

    use: Use
    emoji: str
    copies: int
    durability: int | None = None
    worth: int


class WeatherFacts(Facts):
    emoji: str
    copies: int


class Timers(Facts):
    """The seconds that each phase lasts at one pace."""

    night: int
    omen: int
    day: int
    day_each: int
    vote: int


class StyleFacts(Facts):
    """The house rules that a style switches on, and its cards for each table size."""

    rules: tuple[str, ...]
    setups: dict[int, dict[Role, int]]

    def roles(self, size: int) -> tuple[Role, ...]:
        """A role for each seat of a table of this size."""
        return tuple(Counter(self.setups[size]).elements())

    def copies(self, role: Role) -> int:
        """How many cards of a role there are: those of the box, or more if one of the tables needs them."""
        return max(ROLES[role].copies, *(row.get(role, 0) for row in self.setups.values()))


class Catalog(Facts):
    """All of game.toml."""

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
STYLES = TypeAdapter(dict[GameStyle, StyleFacts]).validate_python(read("setups.toml"))
SETUPS = {size: STYLES[GameStyle.ORIGINAL].roles(size) for size in STYLES[GameStyle.ORIGINAL].setups}
# What each clue is worth to a computer player: `engine/computer/team_odds.py` says how to read it.
LIKELIHOODS = TypeAdapter(dict[str, dict[str, tuple[int, int, int]]]).validate_python(
    read("likelihoods.toml")
)
# How a computer player leans in what it says: `engine/computer/habits.py` says how to read it.
HABITS = TypeAdapter(dict[str, dict[str, int]]).validate_python(read("habits.toml"))
