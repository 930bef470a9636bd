"""The game's vocabulary. The order of each enum is the order of its table in the rulebook."""

from enum import StrEnum, auto


class Side(StrEnum):
    RED = auto()
    BLACK = auto()
    NEUTRAL = auto()


class Role(StrEnum):
    VILLAGER = auto()
    SWORDSMAN = auto()
    POLICE = auto()
    DETECTIVE = auto()
    MEDIUM = auto()
    KILLER = auto()
    ACCOMPLICE = auto()
    CLOWN = auto()
    ARSONIST = auto()
    MERCHANT = auto()
    BROKER = auto()


class Item(StrEnum):
    SWORD = auto()
    PISTOL = auto()
    AXE = auto()
    MACHETE = auto()
    KNIFE = auto()
    CROSSBOW = auto()
    SHIELD = auto()
    DOG = auto()
    LOCK = auto()
    MIRROR = auto()
    MAGNIFIER = auto()
    CROSS = auto()
    ELIXIR = auto()
    TASK_LIST = auto()


class Weather(StrEnum):
    SUNNY = auto()
    RAIN = auto()
    FOG = auto()
