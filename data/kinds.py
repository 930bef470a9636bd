"""The game's vocabulary. The order of each enum is the order of its table in the rulebook.

Roles and items take their members from game.toml, so a new one needs no line here. The names that are listed
in `Item` only tell the type checker which members the code may mention.
"""

import tomllib
from collections.abc import Iterable
from enum import StrEnum, auto
from importlib.resources import files
from typing import Any


def read(name: str) -> dict[str, Any]:
    """One of this package's TOML files."""
    return tomllib.loads(files("data").joinpath(name).read_text(encoding="utf-8"))


def members(names: Iterable[str]) -> dict[str, str]:
    """An enum's members, from their names in a data file."""
    return {name.upper(): name for name in names}


GAME = read("game.toml")


class Side(StrEnum):
    RED = auto()
    BLACK = auto()
    NEUTRAL = auto()


class Role(StrEnum):
    """Each line under `[roles]` in game.toml. None is listed, since the code asks for skills, not roles."""

    vars().update(members(GAME["roles"]))


class Item(StrEnum):
    """Each line under `[items]` in game.toml."""

    SWORD: "Item"
    PISTOL: "Item"
    AXE: "Item"
    MACHETE: "Item"
    KNIFE: "Item"
    CROSSBOW: "Item"
    SHIELD: "Item"
    DOG: "Item"
    LOCK: "Item"
    MIRROR: "Item"
    MAGNIFIER: "Item"
    CROSS: "Item"
    ELIXIR: "Item"
    TASK_LIST: "Item"
    vars().update(members(GAME["items"]))


class Weather(StrEnum):
    SUNNY = auto()
    RAIN = auto()
    FOG = auto()


class Use(StrEnum):
    """What kind of card an item is."""

    WEAPON = auto()
    DEFENCE = auto()
    SPECIAL = auto()


class Verb(StrEnum):
    """All that a player can do."""

    # Main orders
    HOME = auto()
    ATTACK = auto()
    INVESTIGATE = auto()
    IMPLANT = auto()
    PUPPET = auto()
    BURN = auto()
    VISIT = auto()
    # Extras
    WARRANT = auto()
    VISION = auto()
    FALLBACK = auto()
    HIRE = auto()
    COMMAND = auto()
    BOOST = auto()
    REVIVE = auto()
    CANCEL = auto()
    # By day
    ANSWER = auto()
    SAY_NOTHING = auto()
    EXAMINE = auto()
    CLAIM = auto()
    STATE = auto()
    ASK = auto()
    REPLY = auto()
    RETORT = auto()
    RECITE = auto()
    OFFER = auto()
    WITHDRAW = auto()
    ACCEPT = auto()
    DECLINE = auto()
    PEEK = auto()
    SKIP_VOTE = auto()
    # In a ballot
    VOTE = auto()
    ABSTAIN = auto()
    COUNT = auto()
    # From the grave
    GUESS = auto()
    LAST_WORDS = auto()
    PASS_ON = auto()


class Trait(StrEnum):
    """A skill that is no move of its own."""

    PARRY = auto()
    LEAD = auto()
    PIERCE = auto()
    INHERIT = auto()
    CHOP = auto()


class Language(StrEnum):
    ZH = auto()
    EN = auto()


class GameStyle(StrEnum):
    """A named set of house rules with its own tables."""

    ORIGINAL = auto()
    PARTY = auto()


class Pace(StrEnum):
    QUICK = auto()
    NORMAL = auto()
    SLOW = auto()
    DAILY = auto()  # It follows the calendar, and so has no timers under `[paces]`.
