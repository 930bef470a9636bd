"""The settings of a lobby and of a server, and what their menus mean."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum, auto

from bot.screens.cast import role_list
from bot.screens.links import Action, Link
from bot.screens.screen import Box, Button, ChannelMenu, Field, Menu, Option, Private, Prompt, Row, lines
from bot.screens.voice import EMOJI, Voice, facts_of
from bot.tables.denial import Denial, insist
from bot.tables.lobby import roles_for
from bot.tables.record import Record
from bot.tables.settings import FreeTimers, ServerSettings, Settings
from data.catalog import ROLES
from data.kinds import Language, Pace, Role
from engine.state import HouseRules, Phase

LANGUAGES = {"zh": (Language.ZH,), "en": (Language.EN,), "both": (Language.ZH, Language.EN), "host": ()}
ROLE_CARDS = {f"{role}.{copy}": (role, copy) for role in Role for copy in range(ROLES[role].copies)}


class Setting(StrEnum):
    PACE = auto()
    LANGUAGE = auto()
    RULES = auto()
    ROLES = auto()
    CHANNELS = auto()


def menus(settings: Settings, link: Link, voice: Voice) -> list[Row]:
    def option(value: str, chosen: bool) -> Option:
        return Option(
            value, voice.label(f"settings-{value}"), voice.label(f"settings-{value}-hint"), chosen=chosen
        )

    for_server = link.action is Action.SERVER_SET
    choices = {
        Setting.PACE: [option(pace, pace is settings.pace and not settings.timers) for pace in Pace],
        Setting.LANGUAGE: [
            Option(name, voice.label(f"settings-{name}"), chosen=languages == settings.languages)
            for name, languages in LANGUAGES.items()
            if languages or for_server
        ],
        Setting.RULES: [option(rule, bool(on)) for rule, on in facts_of(settings.rules).items()],
    }
    return [
        Menu(
            link.to(link.action, setting),
            voice.label(f"settings-{setting}"),
            options,
            setting is Setting.RULES,
        )
        for setting, options in choices.items()
    ]


def with_choice(settings: Settings, setting: str, picked: Sequence[str]) -> Settings:
    """Applies what was picked in one of the menus above."""
    match setting, picked:
        case Setting.PACE, [pace] if pace in list(Pace):
            return replace(settings, pace=Pace(pace), timers=None)
        case Setting.LANGUAGE, [name] if name in LANGUAGES:
            return replace(settings, languages=LANGUAGES[name])
        case Setting.RULES, _ if set(picked) <= set(facts_of(settings.rules)):
            return replace(settings, rules=HouseRules(**dict.fromkeys(picked, True)))
    insist(setting == Setting.ROLES and set(picked) <= set(ROLE_CARDS), Denial.UNKNOWN_CONTROL)
    return replace(settings, roles=tuple(role for card, (role, _) in ROLE_CARDS.items() if card in picked))


def lobby_settings(record: Record, voice: Voice) -> Private:
    here, timers = Link(Action.SET, record.id), record.settings.timers
    rows = menus(record.settings, here, voice)
    rows.append(
        [
            Button(here.to(Action.TIMERS), voice.label("settings-timers"), "⏱️"),
            Button(here.to(Action.ROLES), voice.label("settings-roles"), "🎴"),
        ]
    )
    text = lines(
        voice.say("settings-lobby"),
        timers
        and voice.say("settings-own-timers", **dict(zip(timers._fields, map(duration, timers), strict=True))),
    )
    return Private(text, rows=rows + show_out_menu(record, record.host, voice))


def show_out_menu(record: Record, reader: int, voice: Voice) -> list[Row]:
    guests = [Option(str(person.id), person.name) for person in record.people if person.id != reader]
    if len(record.seats) > len(record.people):
        guests.append(Option("0", voice.label("settings-a-computer"), emoji="🤖"))
    return (
        [Menu(Link(Action.SHOW_OUT, record.id), voice.label("settings-show-out"), guests)] if guests else []
    )


def role_picker(record: Record, voice: Voice) -> Private:
    here, roles = Link(Action.SET, record.id, detail=Setting.ROLES), roles_for(record)
    cards = [
        Option(card, voice.called(role), voice.label(f"hint-{role}"), EMOJI[role], copy < roles.count(role))
        for card, (role, copy) in ROLE_CARDS.items()
    ]
    buttons = [Button(here.to(Action.SETTINGS), voice.label("panel-back"))]
    if record.settings.roles:
        buttons.append(Button(here.to(Action.ROLES, "usual"), voice.label("settings-usual-roles")))
    rows: list[Row] = [Menu(here, voice.label("settings-roles"), cards, many=True), buttons]
    return Private(voice.say("settings-pick-roles"), [Box(role_list(roles, voice))], rows)


def duration(seconds: int) -> str:
    size, unit = next(pair for pair in ((3600, "h"), (60, "m"), (1, "s")) if seconds % pair[0] == 0)
    return f"{seconds // size}{unit}"


def timers_prompt(record: Record, voice: Voice) -> Prompt:
    now = {
        name: duration(record.settings.seconds(Phase(name), len(record.people)))
        for name in FreeTimers._fields
    }
    fields = [
        Field(name, voice.label("settings-timer", phase=name), 20, value) for name, value in now.items()
    ]
    return Prompt(Link(Action.TIMERS, record.id), voice.label("settings-timers"), fields)


def server_settings(settings: ServerSettings, voice: Voice) -> Private:
    here = Link(Action.SERVER_SET, detail=Setting.CHANNELS)
    channels = ChannelMenu(here, voice.label("settings-channels"), settings.channels)
    return Private(voice.say("settings-server"), rows=[*menus(settings.defaults, here, voice), channels])
