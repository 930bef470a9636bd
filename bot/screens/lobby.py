"""The lobby."""

from collections.abc import Sequence

from bot.plaintext import escape
from bot.screens.cast import role_list
from bot.screens.links import Action, Link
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
from bot.screens.voice import EMOJI, Voice, facts_of
from bot.tables.lobby import roles_for
from bot.tables.record import Record
from bot.tables.settings import Settings
from data.kinds import Role
from engine.deal import MOST
from engine.state import Phase

ANY_ROLE = "any"


def lobby(record: Record, pings: Sequence[int] = ()) -> Public:
    voice, here = Voice.of_table(record), Link(Action.JOIN, record.id)
    roles = roles_for(record)
    text = paragraphs(
        voice.say("lobby-how"),
        lines(
            f"**{voice.label('lobby-players', count=len(record.seats), most=MOST)}**", players(record, voice)
        ),
        lines(f"**{voice.label('lobby-roles', count=len(roles))}**", role_list(roles, voice)),
        lines(length(record, len(roles), voice), house_rules(record.settings, voice)),
    )
    rows: list[Row] = [
        [
            Button(here, voice.label("lobby-join"), style=Style.GO),
            Button(here.to(Action.LEAVE), voice.label("lobby-leave")),
            Button(here.to(Action.HELP), "", "❓"),
        ],
        [
            Button(here.to(Action.ADD_COMPUTER), voice.label("lobby-add-computer")),
            Button(here.to(Action.SETTINGS), voice.label("lobby-settings")),
            Button(here.to(Action.BEGIN), voice.label("lobby-begin"), style=Style.PRIMARY),
        ],
    ]
    if len(record.people) == 1:
        rows.append(wish_menu(record, voice))
    box = Box(text, f"🏘️ {voice.label('name-game')}", Colour.LOBBY)
    return Public(mentions(pings), [box], rows, pings)


def players(record: Record, voice: Voice) -> str:
    names = [
        f"{'👑' if person.id == record.host else '🏠'} {escape(person.name, 40)}" for person in record.people
    ]
    if computers := len(record.seats) - len(names):
        names.append(f"🤖 {voice.label('lobby-computers', count=computers)}")
    return " · ".join(names)


def length(record: Record, size: int, voice: Voice) -> str:
    if len(record.people) == 1:
        return voice.say("lobby-practice", in_dm=record.guild is None)
    settings = record.settings
    a_round = sum(
        settings.seconds(phase, len(record.people)) for phase in (Phase.NIGHT, Phase.DAY, Phase.VOTE)
    )
    minutes = (2 + size // 4) * a_round / 60
    if minutes >= 24 * 60:
        return "⏱️ " + voice.label("lobby-days", count=round(minutes / (24 * 60)))
    if minutes >= 120:
        return "⏱️ " + voice.label("lobby-hours", count=round(minutes / 60))
    return "⏱️ " + voice.label("lobby-minutes", count=max(5, 5 * round(minutes / 5)))


def house_rules(settings: Settings, voice: Voice) -> str:
    return lines(
        *(f"📌 {voice.label(f'settings-{rule}')}" for rule, on in facts_of(settings.rules).items() if on)
    )


def wish_menu(record: Record, voice: Voice) -> Menu:
    options = [Option(ANY_ROLE, voice.label("lobby-any-role"), emoji="🎲")]
    options += [
        Option(role, voice.called(role), voice.label(f"hint-{role}"), EMOJI[role], role is record.wish)
        for role in Role
    ]
    return Menu(Link(Action.WISH, record.id), voice.label("lobby-wish"), options)


def closed(record: Record) -> Public:
    return Public(Voice.of_table(record).say("lobby-closed", closure=record.closure))


def welcome(record: Record, voice: Voice) -> Private:
    """The DM that a person gets on joining, which is the only way to learn whether DMs reach them."""
    return Private(voice.say("lobby-welcome", channel=f"<#{record.channel}>"))
