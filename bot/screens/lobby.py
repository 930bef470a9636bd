"""The lobby."""

from collections.abc import Sequence

from bot.screens.custom_id import Action, CustomId
from bot.screens.role_list import role_list
from bot.screens.screen import (
    Box,
    Button,
    Colour,
    Menu,
    Option,
    Public,
    Row,
    Style,
    lines,
    mentions,
    paragraphs,
)
from bot.screens.wording import EMOJI, Wording, facts_of
from bot.tables.rules.lobby import roles_for
from bot.tables.settings import Settings
from bot.tables.state import TableState
from bot.text.sanitize import escape
from data.kinds import Role
from engine.deal import MOST
from engine.state import Phase

ANY_ROLE = "any"


def lobby(state: TableState, pings: Sequence[int] = ()) -> Public:
    wording, here = Wording.of_table(state), CustomId(Action.JOIN, state.id)
    roles = roles_for(state)
    text = paragraphs(
        wording.say("lobby-how"),
        lines(
            f"**{wording.label('lobby-players', count=len(state.roster.seats), most=MOST)}**",
            players(state, wording),
        ),
        lines(f"**{wording.label('lobby-roles', count=len(roles))}**", role_list(roles, wording)),
        lines(length(state, len(roles), wording), house_rules(state.settings, wording)),
    )
    rows: list[Row] = [
        [
            Button(here, wording.label("lobby-join"), style=Style.GO),
            Button(here.to(Action.LEAVE), wording.label("lobby-leave")),
            Button(here.to(Action.HELP), "", "❓"),
        ],
        [
            Button(here.to(Action.ADD_COMPUTER), wording.label("lobby-add-computer")),
            Button(here.to(Action.SETTINGS), wording.label("lobby-settings")),
            Button(here.to(Action.BEGIN), wording.label("lobby-begin"), style=Style.PRIMARY),
        ],
    ]
    if len(state.roster.people) == 1:
        rows.append(wish_menu(state, wording))
    box = Box(text, f"🏘️ {wording.label('name-game')}", Colour.LOBBY)
    return Public(lines(mentions(pings), small_print(state, wording)), [box], rows, pings)


def small_print(state: TableState, wording: Wording) -> str:
    """That Join brings DMs, and how to see the box. It stands outside it, for those who cannot."""
    return lines(wording.say("reach-dms-follow") if state.guild else None, wording.say("reach-previews"))


def players(state: TableState, wording: Wording) -> str:
    names = [
        f"{'👑' if person.id == state.roster.host else '🏠'} {escape(person.name, 40)}"
        for person in state.roster.people
    ]
    if computers := len(state.roster.seats) - len(names):
        names.append(f"🤖 {wording.label('lobby-computers', count=computers)}")
    return " · ".join(names)


def length(state: TableState, size: int, wording: Wording) -> str:
    if len(state.roster.people) == 1:
        return wording.say("lobby-practice", in_dm=state.guild is None)
    settings = state.settings
    a_round = sum(
        settings.seconds(phase, len(state.roster.people)) for phase in (Phase.NIGHT, Phase.DAY, Phase.VOTE)
    )
    minutes = (2 + size // 4) * a_round / 60
    if minutes >= 24 * 60:
        return "⏱️ " + wording.label("lobby-days", count=round(minutes / (24 * 60)))
    if minutes >= 120:
        return "⏱️ " + wording.label("lobby-hours", count=round(minutes / 60))
    return "⏱️ " + wording.label("lobby-minutes", count=max(5, 5 * round(minutes / 5)))


def house_rules(settings: Settings, wording: Wording) -> str:
    return lines(
        *(f"📌 {wording.label(f'settings-{rule}')}" for rule, on in facts_of(settings.rules).items() if on)
    )


def wish_menu(state: TableState, wording: Wording) -> Menu:
    options = [Option(ANY_ROLE, wording.label("lobby-any-role"), emoji="🎲")]
    options += [
        Option(role, wording.called(role), wording.label(f"hint-{role}"), EMOJI[role], role is state.wish)
        for role in Role
    ]
    return Menu(CustomId(Action.WISH, state.id), wording.label("lobby-wish"), options)


def closed(state: TableState) -> Public:
    return Public(Wording.of_table(state).say("lobby-closed", closure=state.closure))
