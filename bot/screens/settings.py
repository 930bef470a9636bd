"""The settings of a lobby, and a server's defaults for them.

Both have the same front page: four menus, and a row of buttons that lead to the rarer settings. A control
whose id names no game is the server's.
"""

from collections.abc import Sequence

from bot.screens.buttons import (
    back_button,
)
from bot.screens.custom_id import Action, CustomId
from bot.screens.lobby import hours_line, shortfall
from bot.screens.role_list import role_list
from bot.screens.screen import Box, Button, ChannelMenu, Field, Menu, Option, Private, Prompt, Row, lines
from bot.screens.time_span import duration, time_of_day
from bot.screens.wording import EMOJI, Wording, facts_of
from bot.tables.rules.lobby import roles_for
from bot.tables.rules.setting_choices import (
    BY_CHANNEL,
    LANGUAGES,
    TIMES_OF_DAY,
    Setting,
    role_cards,
    timers_of,
)
from bot.tables.settings import ServerSettings, Settings, Talk
from bot.tables.state import TableState
from bot.text.i18n import text
from data.kinds import GameStyle, Language, Pace

Subject = TableState | ServerSettings  # Whose settings are shown.
FRONT_MENUS = (Setting.STYLE, Setting.PACE, Setting.LANGUAGE, Setting.RULES)
PLAYERS, USUAL = "players", "usual"


def settings_of(subject: Subject) -> Settings:
    return subject.settings if isinstance(subject, TableState) else subject.defaults


def id_for(subject: Subject, action: Action, detail: str = "") -> CustomId:
    """The id of a control on this subject's pages."""
    return CustomId(action, subject.id if isinstance(subject, TableState) else 0, detail=detail)


def page(subject: Subject, name: str, wording: Wording) -> Private:
    """The page that holds this setting, or else the front page."""
    back = [back_button(id_for(subject, Action.SETTINGS), wording)]
    if name == Setting.ROLES:
        return role_picker(subject, back, wording)
    if name == Setting.TALK:
        return Private(wording.say("settings-talk-how"), rows=[menu(subject, Setting.TALK, wording), back])
    if name == Setting.CHANNELS and isinstance(subject, ServerSettings):
        channels = ChannelMenu(
            id_for(subject, Action.SET, name), wording.label("settings-channels"), subject.channels
        )
        return Private(wording.say("settings-channels-how"), rows=[channels, back])
    if name == PLAYERS and isinstance(subject, TableState):
        rows = show_out_menu(subject, subject.roster.host, wording)
        return Private(wording.say("settings-show-out-how", anyone=bool(rows)), rows=[*rows, back])
    return front_page(subject, wording)


def front_page(subject: Subject, wording: Wording, note: str = "") -> Private:
    """The main menus, under a line for each setting that they cannot show."""
    settings = settings_of(subject)
    is_alone = isinstance(subject, TableState) and subject.roster.is_solo
    words = lines(
        wording.say("settings-lobby" if isinstance(subject, TableState) else "settings-server"),
        wording.say("settings-practice", in_dm=is_in_dm(subject)) if is_alone else None,
        timers_line(settings, wording),
        hours_line(settings, wording) if settings.is_daily or settings.hours.zone else None,
        wording.say("settings-own-roles", count=len(settings.roles)) if settings.roles else None,
        note,
    )
    menus = [each for each in FRONT_MENUS if each is not Setting.PACE or not is_in_dm(subject)]
    return Private(words, rows=[*(menu(subject, each, wording) for each in menus), buttons(subject, wording)])


def is_in_dm(subject: Subject) -> bool:
    """Whether it is a lobby that can only ever be practice."""
    return isinstance(subject, TableState) and subject.guild is None


def buttons(subject: Subject, wording: Wording) -> list[Button]:
    """The ways to the other pages and to the forms."""

    def button(key: str, action: Action, detail: str = "") -> Button:
        return Button(id_for(subject, action, detail), wording.label(key))

    roles, hours = button("settings-roles", Action.ROLES), button("settings-hours", Action.HOURS)
    talk = button("settings-talk", Action.SETTINGS, Setting.TALK)
    if isinstance(subject, ServerSettings):
        return [hours, roles, talk, button("settings-channels", Action.SETTINGS, Setting.CHANNELS)]
    if is_in_dm(subject):
        return [roles]
    times = hours if subject.settings.is_daily else button("settings-timers", Action.TIMERS)
    return [times, roles, talk, button("settings-players", Action.SETTINGS, PLAYERS)]


def menu(subject: Subject, setting: Setting, wording: Wording) -> Menu:
    """One setting's menu, with what now stands ticked."""
    settings, for_server = settings_of(subject), isinstance(subject, ServerSettings)
    if setting is Setting.LANGUAGE:
        options = [
            Option(name, languages_label(languages, wording), chosen=languages == settings.languages)
            for name, languages in LANGUAGES.items()
            if languages or for_server
        ]
    else:
        options = [
            Option(
                value, wording.label(f"settings-{value}"), wording.label(f"settings-{value}-hint"), None, on
            )
            for value, on in ticks(settings, for_server=for_server)[setting].items()
        ]
    here = id_for(subject, Action.SERVER_SET if for_server else Action.SET, setting)
    return Menu(here, wording.label(f"settings-{setting}"), options, many=setting is Setting.RULES)


def ticks(settings: Settings, *, for_server: bool) -> dict[Setting, dict[str, bool]]:
    """For each menu of named choices, whether each choice stands."""
    talks: tuple[str, ...] = (BY_CHANNEL, *Talk) if for_server else (*Talk,)
    return {
        Setting.STYLE: {style: style is settings.style for style in GameStyle},
        Setting.PACE: {pace: pace is settings.pace and not settings.timers for pace in Pace},
        Setting.RULES: {rule: bool(on) for rule, on in facts_of(settings.rules).items()},
        Setting.TALK: {talk: talk == (settings.talk or talks[0]) for talk in talks},
    }


def languages_label(languages: Sequence[Language], wording: Wording) -> str:
    """Each language by its own name for itself."""
    return " + ".join(text(each, "name-language") for each in languages) or wording.label("settings-host")


def timers_line(settings: Settings, wording: Wording) -> str | None:
    """The lengths that the host has typed, if any."""
    if settings.timers is None:
        return None
    lengths = {name: duration(seconds, wording) for name, seconds in settings.timers._asdict().items()}
    return wording.say("settings-own-timers", **lengths)


def show_out_menu(state: TableState, reader: int, wording: Wording) -> list[Row]:
    """A menu of everybody else in the lobby, if there is anybody."""
    guests = [Option(str(person.id), person.name) for person in state.roster.people if person.id != reader]
    if len(state.roster.seats) > len(state.roster.people):
        guests.append(Option("0", wording.label("settings-a-computer"), emoji="🤖"))
    return (
        [Menu(id_for(state, Action.SHOW_OUT), wording.label("settings-show-out"), guests)] if guests else []
    )


def role_picker(subject: Subject, back: list[Button], wording: Wording) -> Private:
    """Every card, with those ticked that would be dealt."""
    settings, lobby = settings_of(subject), subject if isinstance(subject, TableState) else None
    roles = roles_for(lobby) if lobby else settings.roles
    cards = [
        Option(
            card, wording.called(role), wording.label(f"hint-{role}"), EMOJI[role], copy < roles.count(role)
        )
        for card, (role, copy) in role_cards(settings.style).items()
    ]
    picker = Menu(
        id_for(subject, Action.SET, Setting.ROLES), wording.label("settings-roles"), cards, many=True
    )
    usual = Button(id_for(subject, Action.ROLES, USUAL), wording.label("settings-usual-roles"))
    return Private(
        lines(wording.say("settings-pick-roles"), shortfall(lobby, wording) if lobby else None),
        [Box(role_list(roles, wording))] if roles else [],
        [picker, [*back, usual] if settings.roles else back],
    )


def timers_prompt(state: TableState, wording: Wording) -> Prompt:
    """The form for the lengths of night, day and vote."""
    fields = [
        Field(name, wording.label("settings-timer", phase=name), 20, duration(seconds, wording))
        for name, seconds in timers_of(state.settings, len(state.roster.people))._asdict().items()
    ]
    return Prompt(id_for(state, Action.TIMERS), wording.label("settings-timers"), fields)


def hours_prompt(subject: Subject, wording: Wording) -> Prompt:
    """The form for a daily game's time zone and hours."""
    hours = settings_of(subject).hours
    times = (
        Field(name, wording.label("settings-hour", hour=name), 20, time_of_day(getattr(hours, name)))
        for name in TIMES_OF_DAY
    )
    zone = Field("zone", wording.label("settings-zone"), 40, hours.zone)
    return Prompt(id_for(subject, Action.HOURS), wording.label("settings-hours-title"), [zone, *times])


def zone_needed(state: TableState, wording: Wording) -> Private:
    """Why Begin must wait, with the way to mend it."""
    button = Button(id_for(state, Action.HOURS), wording.label("settings-hours"))
    return Private(wording.say("denied-no_zone"), rows=[[button]])
