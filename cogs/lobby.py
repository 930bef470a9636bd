"""Opening a table, and coming to it or leaving it."""

from collections.abc import Sequence
from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot.delivery import permissions
from bot.delivery.failures import UNDELIVERED, Failure, failure_of
from bot.delivery.messenger import send_dm
from bot.screens import lobby as screens
from bot.screens.links import Action
from bot.screens.screen import Private
from bot.store.games import Listing
from bot.tables import lobby, seating
from bot.tables.denial import Denial, DeniedError, insist
from bot.tables.pacing import HOUR
from bot.tables.record import Record, Stage
from bot.tables.settings import Settings
from bot.tables.table import Table
from cogs.house import move_in
from cogs.visit import Click, Visit, attend
from cogs.words import worded
from data.kinds import Pace, Role

PLACES_KEPT = 6 * HOUR


class Lobby(commands.Cog):
    @app_commands.command(description=worded("start"))
    @app_commands.describe(pace=worded("start-pace"))
    @app_commands.choices(pace=[app_commands.Choice(name=worded(pace), value=pace.value) for pace in Pace])
    async def start(self, click: Click, pace: str | None = None) -> None:
        await attend(click, lambda visit: start(visit, pace))

    @app_commands.command(description=worded("join"))
    async def join(self, click: Click) -> None:
        await attend(click, join)

    @app_commands.command(description=worded("leave"))
    async def leave(self, click: Click) -> None:
        await attend(click, leave)


async def start(visit: Visit, pace: str | None) -> None:
    insist(pace is None or pace in list(Pace), Denial.UNKNOWN_CONTROL)
    defaults = (await visit.bot.servers.settings(visit.click.guild_id)).defaults
    languages = defaults.languages or (visit.language,)
    await open_lobby(
        visit,
        replace(defaults, pace=Pace(pace or defaults.pace), languages=languages),
        await last_here(visit),
    )


async def play_again(visit: Visit) -> None:
    """Only the channel's latest game calls its players back, so an old ending cannot be used to ping them."""
    played, last = await visit.bot.games.closed_table(visit.link.game), await last_here(visit)
    if played is None or played.channel != visit.click.channel_id:
        raise DeniedError(Denial.GAME_GONE)
    await open_lobby(visit, played.settings, last, call_back=last is not None and last.id == played.id)


async def last_here(visit: Visit) -> Record | None:
    games, since = visit.bot.games, visit.bot.clock.wall() - PLACES_KEPT
    game = await games.last_in(visit.click.channel_id or 0, since)
    return await games.closed_table(game) if game else None


async def open_lobby(
    visit: Visit, settings: Settings, last: Record | None, *, call_back: bool = False
) -> None:
    bot, click = visit.bot, visit.click
    await check_channel(visit)
    waiting = last.waiting if last else ()
    listing = Listing(click.id, click.guild_id, click.channel_id or 0)
    table = visit.at = await bot.tables.open(listing, settings, (visit.person, *waiting))
    message = None
    try:
        seats = last.seats if last and call_back else ()
        called = [person.id for person in waiting]
        called += [seat.owner.id for seat in seats if seat.owner]
        called += await bot.servers.take_pings(listing.channel, visit.user, bot.clock.wall())
        record = table.record
        message = await visit.reply.publish(
            screens.lobby(record, [u for u in dict.fromkeys(called) if u != visit.user])
        )
    finally:
        await table.courier.release(message)
    if message:
        table.courier.card.take_pen(message, click)
        table.courier.card.shows(message, record)
    else:
        await visit.tell("lobby-opened")
    if getattr(click.channel, "slowmode_delay", 0):
        await visit.tell("lobby-slow-mode")
    greet(visit, table)


async def check_channel(visit: Visit) -> None:
    click = visit.click
    if not click.guild_id:
        return
    allowed = (await visit.bot.servers.settings(click.guild_id)).channels
    places = {
        click.channel_id,
        click.channel.parent_id if isinstance(click.channel, discord.Thread) else None,
    }
    insist(
        not allowed or places & set(allowed),
        Denial.CHANNEL_BARRED,
        channels=[f"<#{each}>" for each in allowed],
    )
    lacking: Sequence[str] = permissions.missing(click.app_permissions, click.channel)
    insist(
        not lacking,
        Denial.NEEDS_PERMISSIONS,
        permissions=[visit.voice.label(f"denied-{name}") for name in lacking],
    )


def greet(visit: Visit, table: Table) -> None:
    """Tries a DM, and says at once if it cannot arrive. Under load the game finds that out by itself."""

    async def try_dm() -> None:
        try:
            await send_dm(
                visit.bot, visit.user, screens.welcome(table.record, visit.voice), str(visit.click.id)
            )
        except UNDELIVERED as error:
            if failure_of(error) is Failure.FORBIDDEN:
                await visit.tell("lobby-dms-closed")

    if visit.click.guild_id and not visit.bot.budget.is_tight:
        visit.bot.background.spawn(try_dm())


async def answer_in_lobby(visit: Visit, key: str = "lobby-noted") -> None:
    if not await visit.redraw_card():
        await visit.reply.show(Private(visit.voice.say(key)))


async def join(visit: Visit) -> None:
    table = await visit.table()
    if table.record.stage is Stage.LOBBY:
        await table.change(lobby.join, visit.person)
        await answer_in_lobby(visit, "lobby-joined")
        greet(visit, table)
    elif await table.change(seating.join, visit.person):
        await move_in(visit)
    else:
        await visit.tell("lobby-next-game")


async def leave(visit: Visit) -> None:
    table = await visit.table()
    if table.record.stage is Stage.LOBBY:
        await table.change(lobby.leave, visit.user)
        await answer_in_lobby(visit, "lobby-left")
    else:
        insist(visit.control is None, Denial.BEGUN)  # A late press on the lobby must not give a seat away.
        await table.change(seating.leave, visit.user)
        await visit.tell("lobby-handed-over" if table.record.seat_of(visit.user) else "lobby-left")


async def add_computer(visit: Visit) -> None:
    await (await visit.table()).change(lobby.add_computer, visit.user)
    await answer_in_lobby(visit)


async def wish(visit: Visit) -> None:
    pick = visit.one_pick()
    insist(pick in (screens.ANY_ROLE, *Role), Denial.UNKNOWN_CONTROL)
    await (await visit.table()).change(
        lobby.wish, visit.user, None if pick == screens.ANY_ROLE else Role(pick)
    )
    await answer_in_lobby(visit)


async def begin(visit: Visit) -> None:
    await (await visit.table()).change(lobby.begin, visit.user)
    await answer_in_lobby(visit)


CONTROLS = {
    Action.JOIN: join,
    Action.LEAVE: leave,
    Action.ADD_COMPUTER: add_computer,
    Action.WISH: wish,
    Action.BEGIN: begin,
    Action.PLAY_AGAIN: play_again,
}
