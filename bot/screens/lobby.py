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
    Private,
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
from bot.tables.state import Record
from bot.text.sanitize import escape
from data.kinds import Role
from engine.deal import MOST
from engine.state import Phase

ANY_ROLE = "any"


def lobby(record: Record, pings: Sequence[int] = ()) -> Public:
    wording, here = Wording.of_table(record), CustomId(Action.JOIN, record.id)
    roles = roles_for(record)
    text = paragraphs(
        wording.say("lobby-how"),
        lines(
            f"**{wording.label('lobby-players', count=len(record.seats), most=MOST)}**",
            players(record, wording),
        ),
        lines(f"**{wording.label('lobby-roles', count=len(roles))}**", role_list(roles, wording)),
        lines(length(record, len(roles), wording), house_rules(record.settings, wording)),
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
    if len(record.people) == 1:
        rows.append(wish_menu(record, wording))
    box = Box(text, f"🏘️ {wording.label('name-game')}", Colour.LOBBY)
    return Public(mentions(pings), [box], rows, pings)


def players(record: Record, wording: Wording) -> str:
    names = [
        f"{'👑' if person.id == record.host else '🏠'} {escape(person.name, 40)}" for person in record.people
    ]
    if computers := len(record.seats) - len(names):
        names.append(f"🤖 {wording.label('lobby-computers', count=computers)}")
    return " · ".join(names)


def length(record: Record, size: int, wording: Wording) -> str:
    if len(record.people) == 1:
        return wording.say("lobby-practice", in_dm=record.guild is None)
    settings = record.settings
    a_round = sum(
        settings.seconds(phase, len(record.people)) for phase in (Phase.NIGHT, Phase.DAY, Phase.VOTE)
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


def wish_menu(record: Record, wording: Wording) -> Menu:
    options = [Option(ANY_ROLE, wording.label("lobby-any-role"), emoji="🎲")]
    options += [
        Option(role, wording.called(role), wording.label(f"hint-{role}"), EMOJI[role], role is record.wish)
        for role in Role
    ]
    return Menu(CustomId(Action.WISH, record.id), wording.label("lobby-wish"), options)


def closed(record: Record) -> Public:
    return Public(Wording.of_table(record).say("lobby-closed", closure=record.closure))


def welcome(record: Record, wording: Wording) -> Private:
    """The DM that a person gets on joining, which is the only way to learn whether DMs reach them."""
    return Private(wording.say("lobby-welcome", channel=f"<#{record.channel}>"))
