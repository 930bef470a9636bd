"""The settings of a lobby and of a server."""

from collections.abc import Sequence

from bot.screens.custom_id import Action, CustomId
from bot.screens.role_list import role_list
from bot.screens.screen import Box, Button, ChannelMenu, Field, Menu, Option, Private, Prompt, Row, lines
from bot.screens.wording import EMOJI, Wording, facts_of
from bot.tables.rules.lobby import roles_for
from bot.tables.rules.setting_choices import LANGUAGES, ROLE_CARDS, Setting
from bot.tables.settings import FreeTimers, ServerSettings, Settings
from bot.tables.state import TableState
from bot.text.i18n import text
from data.kinds import Language, Pace
from engine.state import Phase


def menus(settings: Settings, link: CustomId, wording: Wording) -> list[Row]:
    def option(value: str, chosen: bool) -> Option:
        return Option(
            value, wording.label(f"settings-{value}"), wording.label(f"settings-{value}-hint"), chosen=chosen
        )

    for_server = link.action is Action.SERVER_SET
    choices = {
        Setting.PACE: [option(pace, pace is settings.pace and not settings.timers) for pace in Pace],
        Setting.LANGUAGE: [
            Option(name, languages_label(languages, wording), chosen=languages == settings.languages)
            for name, languages in LANGUAGES.items()
            if languages or for_server
        ],
        Setting.RULES: [option(rule, bool(on)) for rule, on in facts_of(settings.rules).items()],
    }
    return [
        Menu(
            link.to(link.action, setting),
            wording.label(f"settings-{setting}"),
            options,
            setting is Setting.RULES,
        )
        for setting, options in choices.items()
    ]


def languages_label(languages: Sequence[Language], wording: Wording) -> str:
    """Each language by its own name for itself."""
    return " + ".join(text(each, "name-language") for each in languages) or wording.label("settings-host")


def lobby_settings(state: TableState, wording: Wording) -> Private:
    here, timers = CustomId(Action.SET, state.id), state.settings.timers
    rows = menus(state.settings, here, wording)
    rows.append(
        [
            Button(here.to(Action.TIMERS), wording.label("settings-timers"), "⏱️"),
            Button(here.to(Action.ROLES), wording.label("settings-roles"), "🎴"),
        ]
    )
    words = lines(
        wording.say("settings-lobby"),
        timers
        and wording.say(
            "settings-own-timers", **dict(zip(timers._fields, map(duration, timers), strict=True))
        ),
    )
    return Private(words, rows=rows + show_out_menu(state, state.roster.host, wording))


def show_out_menu(state: TableState, reader: int, wording: Wording) -> list[Row]:
    guests = [Option(str(person.id), person.name) for person in state.roster.people if person.id != reader]
    if len(state.roster.seats) > len(state.roster.people):
        guests.append(Option("0", wording.label("settings-a-computer"), emoji="🤖"))
    return (
        [Menu(CustomId(Action.SHOW_OUT, state.id), wording.label("settings-show-out"), guests)]
        if guests
        else []
    )


def role_picker(state: TableState, wording: Wording) -> Private:
    here, roles = CustomId(Action.SET, state.id, detail=Setting.ROLES), roles_for(state)
    cards = [
        Option(
            card, wording.called(role), wording.label(f"hint-{role}"), EMOJI[role], copy < roles.count(role)
        )
        for card, (role, copy) in ROLE_CARDS.items()
    ]
    buttons = [Button(here.to(Action.SETTINGS), wording.label("panel-back"))]
    if state.settings.roles:
        buttons.append(Button(here.to(Action.ROLES, "usual"), wording.label("settings-usual-roles")))
    rows: list[Row] = [Menu(here, wording.label("settings-roles"), cards, many=True), buttons]
    return Private(wording.say("settings-pick-roles"), [Box(role_list(roles, wording))], rows)


def duration(seconds: int) -> str:
    size, unit = next(pair for pair in ((3600, "h"), (60, "m"), (1, "s")) if seconds % pair[0] == 0)
    return f"{seconds // size}{unit}"


def timers_prompt(state: TableState, wording: Wording) -> Prompt:
    now = {
        name: duration(state.settings.seconds(Phase(name), len(state.roster.people)))
        for name in FreeTimers._fields
    }
    fields = [
        Field(name, wording.label("settings-timer", phase=name), 20, value) for name, value in now.items()
    ]
    return Prompt(CustomId(Action.TIMERS, state.id), wording.label("settings-timers"), fields)


def server_settings(settings: ServerSettings, wording: Wording) -> Private:
    here = CustomId(Action.SERVER_SET, detail=Setting.CHANNELS)
    channels = ChannelMenu(here, wording.label("settings-channels"), settings.channels)
    return Private(wording.say("settings-server"), rows=[*menus(settings.defaults, here, wording), channels])
