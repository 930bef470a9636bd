"""What can be picked in the settings menus, and what a pick means."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from enum import StrEnum, auto

from bot.tables.denial import Denial, insist
from bot.tables.settings import Settings
from data.catalog import ROLES
from data.kinds import Language, Pace, Role
from engine.state import HouseRules

LANGUAGES = {**{each.value: (each,) for each in Language}, "both": (Language.ZH, Language.EN), "host": ()}
ROLE_CARDS = {f"{role}.{copy}": (role, copy) for role in Role for copy in range(ROLES[role].copies)}


class Setting(StrEnum):
    """The menus."""

    PACE = auto()
    LANGUAGE = auto()
    RULES = auto()
    ROLES = auto()
    CHANNELS = auto()


def with_choice(settings: Settings, setting: str, picked: Sequence[str]) -> Settings:
    """The settings with what was picked in one of their menus."""
    match setting, picked:
        case Setting.PACE, [pace] if pace in list(Pace):
            return replace(settings, pace=Pace(pace), timers=None)
        case Setting.LANGUAGE, [name] if name in LANGUAGES:
            return replace(settings, languages=LANGUAGES[name])
        case Setting.RULES, _ if set(picked) <= set(asdict(settings.rules)):
            return replace(settings, rules=HouseRules(**dict.fromkeys(picked, True)))
    insist(setting == Setting.ROLES and set(picked) <= set(ROLE_CARDS), Denial.UNKNOWN_CONTROL)
    return replace(settings, roles=tuple(role for card, (role, _) in ROLE_CARDS.items() if card in picked))
