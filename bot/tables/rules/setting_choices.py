"""What can be picked or typed in the settings, and what it means."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from enum import StrEnum, auto
from typing import NamedTuple

from bot.tables.denial import Denial, DeniedError, insist
from bot.tables.settings import FreeTimers, Settings, Talk
from bot.text.sanitize import clean, escape
from bot.text.time_zones import read_zone
from bot.text.typed_times import HOUR, read_duration, read_time_of_day
from data.catalog import STYLES
from data.kinds import GameStyle, Language, Pace, Role
from engine.deal import flaw_in, rules_of
from engine.state import HouseRules, Phase

LANGUAGES = {**{each.value: (each,) for each in Language}, "both": (Language.ZH, Language.EN), "host": ()}
BY_CHANNEL = "by_channel"
TIMES_OF_DAY = ("dawn", "vote", "count")
SHORTEST, LONGEST = 10, 72 * HOUR


class Setting(StrEnum):
    """The menus."""

    STYLE = auto()
    PACE = auto()
    LANGUAGE = auto()
    RULES = auto()
    ROLES = auto()
    TALK = auto()
    CHANNELS = auto()


class Filled(NamedTuple):
    """The settings with every good field of a form, and what was wrong with each of the others."""

    settings: Settings
    mistakes: Sequence[DeniedError] = ()


def role_cards(style: GameStyle) -> dict[str, tuple[Role, int]]:
    """The cards that can be picked in a style: each one's role and which copy it is, by its menu value."""
    return {f"{role}.{copy}": (role, copy) for role in Role for copy in range(STYLES[style].copies(role))}


def with_choice(settings: Settings, setting: str, picked: Sequence[str]) -> Settings:
    """The settings with what was picked in one of their menus. A style resets house rules and roles."""
    match setting, picked:
        case Setting.STYLE, [style] if style in list(GameStyle):
            return replace(settings, style=GameStyle(style), rules=rules_of(GameStyle(style)), roles=())
        case Setting.PACE, [pace] if pace in list(Pace):
            return replace(settings, pace=Pace(pace), timers=None)
        case Setting.LANGUAGE, [name] if name in LANGUAGES:
            return replace(settings, languages=LANGUAGES[name])
        case Setting.TALK, [talk] if talk in (*Talk, BY_CHANNEL):
            return replace(settings, talk=None if talk == BY_CHANNEL else Talk(talk))
        case Setting.RULES, _ if set(picked) <= set(asdict(settings.rules)):
            return replace(settings, rules=HouseRules(**dict.fromkeys(picked, True)))
        case Setting.ROLES, _ if set(picked) <= set(cards := role_cards(settings.style)):
            roles = tuple(role for card, (role, _) in cards.items() if card in picked)
            flaw = flaw_in(roles, settings.style) if roles else None
            insist(not flaw, Denial.FLAWED_ROLES, flaw=flaw)
            return replace(settings, roles=roles)
    raise DeniedError(Denial.UNKNOWN_CONTROL)


def for_new_lobby(
    defaults: Settings, options: Mapping[Setting, str | None], hosts: Language, *, in_voice: bool
) -> Settings:
    """A server's defaults with the options of `/vk start`, and with all that they leave open decided."""
    for setting, picked in options.items():
        defaults = with_choice(defaults, setting, [picked]) if picked else defaults
    talk = defaults.talk or (Talk.TURNS if in_voice else Talk.FREE)
    return replace(defaults, languages=defaults.languages or (hosts,), talk=talk)


def with_timers(settings: Settings, typed: Mapping[str, str], humans: int) -> Filled:
    """The settings with the lengths that were typed. A field that is of no use keeps its length."""
    insist(not settings.is_daily, Denial.FIXED_HOURS)
    good, mistakes = {}, []
    for name in FreeTimers._fields:
        seconds = read_duration(words := typed.get(name, ""))
        if seconds is None:
            mistakes.append(DeniedError(Denial.UNCLEAR_TIMER, phase=name, typed=quoted(words)))
        elif not SHORTEST <= seconds <= LONGEST:
            mistakes.append(DeniedError(Denial.BAD_TIMER, phase=name))
        else:
            good[name] = seconds
    timers = timers_of(settings, humans)._replace(**good)
    return Filled(replace(settings, timers=timers) if good else settings, mistakes)


def timers_of(settings: Settings, humans: int) -> FreeTimers:
    """The lengths as they now stand, whether typed or the pace's."""
    return FreeTimers(*(settings.seconds(Phase(name), humans) for name in FreeTimers._fields))


def with_hours(settings: Settings, typed: Mapping[str, str]) -> Filled:
    """The settings with the hours and the zone that were typed. What is of no use stays as it was."""
    hours, mistakes = settings.hours, []
    if zone := read_zone(typed.get("zone", "")):
        hours = replace(hours, zone=zone)
    else:
        mistakes.append(DeniedError(Denial.UNCLEAR_ZONE, typed=quoted(typed.get("zone", ""))))
    times = []
    for name in TIMES_OF_DAY:
        time = read_time_of_day(words := typed.get(name, ""))
        if time is None:
            mistakes.append(DeniedError(Denial.UNCLEAR_HOUR, hour=name, typed=quoted(words)))
        times.append(getattr(hours, name) if time is None else time)
    dawn, vote, count = times
    if (moved := replace(hours, dawn=dawn, vote=vote, count=count)).are_playable:
        return Filled(replace(settings, hours=moved), mistakes)
    return Filled(replace(settings, hours=hours), [*mistakes, DeniedError(Denial.BAD_HOURS)])


def quoted(typed: str) -> str:
    """A field's words, made safe to say back."""
    return escape(clean(typed), 40)
