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


class Use(StrEnum):
    WEAPON = auto()
    DEFENCE = auto()
    SPECIAL = auto()


class Verb(StrEnum):
    """All that a player can do."""

    # Main orders
    HOME = auto()
    VISIT = auto()
    ATTACK = auto()
    INVESTIGATE = auto()
    IMPLANT = auto()
    PUPPET = auto()
    BURN = auto()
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


class Language(StrEnum):
    ZH = auto()
    EN = auto()


class Pace(StrEnum):
    QUICK = auto()
    NORMAL = auto()
    SLOW = auto()
