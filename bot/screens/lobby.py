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
    Tint,
    lines,
    mentions,
    paragraphs,
)
from bot.screens.time_span import time_of_day
from bot.screens.wording import EMOJI, Wording, facts_of
from bot.tables.rules.lobby import roles_for
from bot.tables.rules.setting_choices import TIMES_OF_DAY
from bot.tables.settings import Settings
from bot.tables.state import TableState
from bot.text.sanitize import escape
from data.balance import red_share
from data.catalog import STYLES
from data.kinds import Role, Side
from engine.deal import FEWEST, MOST, rules_of
from engine.state import Phase

ANY_ROLE = "any"
EVEN, LOPSIDED = 0.05, 0.2  # How far red's share of the wins is from a half.


def lobby(state: TableState, pings: Sequence[int] = ()) -> Public:
    """The lobby's post: how the game goes, who is in, what would be dealt, and how it would be played."""
    wording, roles = Wording.of_table(state), roles_for(state)
    text = paragraphs(
        wording.say("lobby-how"),
        lines(
            wording.bold("lobby-players", count=len(state.roster.seats), most=MOST),
            players(state, wording),
        ),
        lines(
            wording.bold("lobby-roles", count=len(roles)),
            role_list(roles, wording),
            shortfall(state, wording) or ((lean := balance(state.settings, roles, wording)) and f"⚖️ {lean}"),
        ),
        lines(style_and_rules(state.settings, wording), length(state, len(roles), wording)),
    )
    box = Box(text, f"🏘️ {wording.label('name-game')}", Colour.LOBBY)
    return Public(lines(mentions(pings), small_print(state, wording)), [box], controls(state, wording), pings)


def small_print(state: TableState, wording: Wording) -> str:
    """That Join brings DMs, and how to see the box. It stands outside it, for those who cannot."""
    return lines(wording.say("reach-dms-follow") if state.guild else None, wording.say("reach-previews"))


def controls(state: TableState, wording: Wording) -> list[Row]:
    """Everybody sees the same ones, so the green one is Begin, which nobody has pressed yet."""
    here = CustomId(Action.JOIN, state.id)
    anyones = [
        Button(here, wording.label("lobby-join"), style=Tint.PRIMARY),
        Button(here.to(Action.LEAVE), wording.label("lobby-leave")),
        Button(here.to(Action.HELP), "", "❓"),
    ]
    hosts = [
        Button(here.to(Action.ADD_COMPUTER), wording.label("lobby-add-computer")),
        Button(here.to(Action.SETTINGS), wording.label("lobby-settings")),
        Button(here.to(Action.BEGIN), wording.label("lobby-begin"), style=Tint.GO),
    ]
    rows: list[Row] = [anyones if state.guild else anyones[1:], hosts, size_menu(state, wording)]
    return [*rows, wish_menu(state, wording)] if state.roster.is_solo else rows


def players(state: TableState, wording: Wording) -> str:
    """The people, the host with a crown, and how many computers."""
    names = [
        f"{'👑' if person.id == state.roster.host else '🏠'} {escape(person.name, 40)}"
        for person in state.roster.people
    ]
    if computers := len(state.roster.seats) - len(names):
        names.append(f"🤖 {wording.label('lobby-computers', count=computers)}")
    return " · ".join(names)


def length(state: TableState, size: int, wording: Wording) -> str:
    """About how long the game will take, or for a lone player what practice is."""
    if state.roster.is_solo:
        return wording.say("lobby-practice", in_dm=state.guild is None)
    settings = state.settings
    a_round = sum(
        settings.seconds(phase, len(state.roster.people)) for phase in (Phase.NIGHT, Phase.DAY, Phase.VOTE)
    )
    minutes = (2 + size // 4) * a_round / 60
    if minutes >= 24 * 60:
        days = "⏱️ " + wording.label("lobby-days", count=round(minutes / (24 * 60)))
        return lines(days, hours_line(settings, wording) if settings.is_daily else None)
    if minutes >= 120:
        return "⏱️ " + wording.label("lobby-hours", count=round(minutes / 60))
    return "⏱️ " + wording.label("lobby-minutes", count=max(5, 5 * round(minutes / 5)))


def hours_line(settings: Settings, wording: Wording) -> str:
    """A daily game's hours, and their time zone or the want of one."""
    times = {name: time_of_day(getattr(settings.hours, name)) for name in TIMES_OF_DAY}
    return wording.say("lobby-daily", zone=settings.hours.zone.replace("_", " ") or None, **times)


def style_and_rules(settings: Settings, wording: Wording) -> str:
    """The style, and each house rule in which this game departs from it."""
    usual = facts_of(rules_of(settings.style))
    changed = {rule: on for rule, on in facts_of(settings.rules).items() if on != usual[rule]}
    return lines(
        wording.say("lobby-style", style=settings.style),
        *(f"{'📌' if on else '🚫'} {wording.label(f'settings-{rule}')}" for rule, on in changed.items()),
        f"🎙️ {wording.label('name-turns')}" if settings.has_turns else None,
    )


def balance(settings: Settings, roles: Sequence[Role], wording: Wording) -> str:
    """Which side these roles favour, or nothing if they were not measured under these house rules."""
    share = red_share(settings.style, roles) if settings.rules == rules_of(settings.style) else None
    if share is None:
        return ""
    edge = abs(share - 0.5)
    side = None if edge <= EVEN else Side.RED if share > 0.5 else Side.BLACK
    return wording.label("lobby-balance", side=side, much=edge > LOPSIDED)


def shortfall(state: TableState, wording: Wording) -> str | None:
    """What will come of a list of roles that is too short for the table, if it is."""
    roles, people, seats = len(roles_for(state)), len(state.roster.people), len(state.roster.seats)
    if people > roles:
        return f"⚠️ {wording.say('denied-too_few_roles', roles=roles, players=people)}"
    return f"⚠️ {wording.say('lobby-sit-out', roles=roles, count=seats - roles)}" if seats > roles else None


def size_menu(state: TableState, wording: Wording) -> Menu:
    """Each size that seats everybody, with the side that it favours."""
    settings = state.settings

    def hint(size: int) -> str:
        if settings.roles and len(settings.roles) != size:
            return wording.label("lobby-usual-roles")
        return balance(settings, settings.roles or STYLES[settings.style].roles(size), wording)

    options = [
        Option(str(size), wording.label("lobby-size-of", count=size), hint(size))
        for size in range(max(FEWEST, len(state.roster.people)), MOST + 1)
    ]
    return Menu(CustomId(Action.SIZE, state.id), wording.label("lobby-size"), options)


def wish_menu(state: TableState, wording: Wording) -> Menu:
    """The roles that a lone player can ask for."""
    options = [Option(ANY_ROLE, wording.label("lobby-any-role"), emoji="🎲", chosen=state.wish is None)]
    options += [
        Option(role, wording.called(role), wording.label(f"hint-{role}"), EMOJI[role], role is state.wish)
        for role in Role
    ]
    return Menu(CustomId(Action.WISH, state.id), wording.label("lobby-wish"), options)


def offer_language(state: TableState, wording: Wording) -> Private:
    """For someone who has joined a table that does not speak their language."""
    button = Button(CustomId(Action.BILINGUAL, state.id), wording.label("lobby-both"), "🌐", Tint.PRIMARY)
    return Private(wording.say("lobby-other-language"), rows=[[button]])


def closed(state: TableState) -> Public:
    """What stands in the place of a lobby that never began."""
    return Public(Wording.of_table(state).say("lobby-closed", closure=state.closure))
