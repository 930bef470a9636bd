"""Opening a table, and coming to it or leaving it."""

from collections.abc import Iterable
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.delivery import permissions
from bot.screens import lobby as screens
from bot.screens.custom_id import Action
from bot.screens.settings import zone_needed
from bot.tables.denial import Denial, DeniedError, insist
from bot.tables.rules import lobby, seating
from bot.tables.rules.setting_choices import Setting, for_new_lobby
from bot.tables.settings import Settings
from bot.tables.state import Stage, TableState
from bot.tables.storage import Listing
from cogs.confirmation import commit_if_sure, is_answer
from cogs.context import Click, ClickContext
from cogs.handling import handle
from cogs.panel import welcome_latecomer
from cogs.translator import worded
from data.kinds import GameStyle, Pace, Role


def choices_of(names: Iterable[str]) -> list[app_commands.Choice[str]]:
    """An option's choices, named in each language."""
    return [app_commands.Choice(name=worded(name), value=str(name)) for name in names]


class Lobby(commands.Cog):
    """`/vk start`, `/vk join` and `/vk leave`."""

    @app_commands.command(description=worded("start"))
    @app_commands.describe(pace=worded("start-pace"), style=worded("start-style"))
    @app_commands.choices(pace=choices_of(Pace), style=choices_of(GameStyle))
    async def start(self, click: Click, pace: str | None = None, style: str | None = None) -> None:
        await handle(click, lambda ctx: start(ctx, {Setting.PACE: pace, Setting.STYLE: style}))

    @app_commands.command(description=worded("join"))
    async def join(self, click: Click) -> None:
        await handle(click, join)

    @app_commands.command(description=worded("leave"))
    async def leave(self, click: Click) -> None:
        await handle(click, leave)


async def start(ctx: ClickContext, options: dict[Setting, str | None]) -> None:
    """Opens a lobby with the server's defaults and the command's options."""
    defaults = (await ctx.bot.servers.settings(ctx.click.guild_id)).defaults
    in_voice = isinstance(ctx.click.channel, discord.VoiceChannel | discord.StageChannel)
    settings = for_new_lobby(defaults, options, ctx.language, in_voice=in_voice)
    await open_lobby(ctx, settings, await last_here(ctx))


async def play_again(ctx: ClickContext) -> None:
    """Opens a lobby like a finished game's.

    Only the channel's latest game calls its players back, so an old ending cannot be used to ping them.
    """
    played, last = await ctx.bot.games.closed_table(ctx.control.game), await last_here(ctx)
    if played is None or played.channel != ctx.click.channel_id:
        raise DeniedError(Denial.GAME_GONE)
    is_latest = last is not None and last.id == played.id
    await open_lobby(ctx, played.settings, last, lobby.size_again(played), call_back=is_latest)


async def last_here(ctx: ClickContext) -> TableState | None:
    """The channel's last table, if it ended so lately that its promised places still stand."""
    games, since = ctx.bot.games, ctx.click.created_at.timestamp() - lobby.PLACES_KEPT
    game = await games.last_in(ctx.click.channel_id or 0, since)
    return await games.closed_table(game) if game else None


async def open_lobby(
    ctx: ClickContext, settings: Settings, last: TableState | None, size: int = 0, *, call_back: bool = False
) -> None:
    """Opens a lobby and posts it as the answer, which costs no rate-limited request."""
    bot, click = ctx.bot, ctx.click
    await check_channel(ctx)
    waiting = last.roster.waiting if last else ()
    listing = Listing(click.id, click.guild_id, click.channel_id or 0)
    table = ctx.at = await bot.tables.open(listing, settings, (ctx.person, *waiting), size)
    delivery, message = bot.dispatcher.of(table), None
    try:
        called = lobby.called_back(last, players_too=call_back)
        called += await bot.servers.take_pings(listing.channel, ctx.user, click.created_at.timestamp())
        state, pings = table.state, [user for user in dict.fromkeys(called) if user != ctx.user]
        message = await ctx.reply.publish(bot.transport.commands.apply(screens.lobby(state, pings)))
        if ctx.reply.was_beaten:  # The lobby in the channel is another copy's.
            await bot.tables.discard(table)
            return
    finally:
        await delivery.public.release(message)
    if message:
        delivery.live.keep_token(message, click)
        delivery.live.shows(message, state)
    else:
        await ctx.tell("lobby-opened")
    if getattr(click.channel, "slowmode_delay", 0):
        await ctx.tell("lobby-slow-mode")


async def check_channel(ctx: ClickContext) -> None:
    """Denies a lobby where the server allows none, or where the bot could not post."""
    click = ctx.click
    if not click.guild_id:
        return
    server = await ctx.server_settings()
    parent = click.channel.parent_id if isinstance(click.channel, discord.Thread) else None
    allowed = [f"<#{each}>" for each in server.channels]
    insist(server.allows(click.channel_id, parent), Denial.CHANNEL_BARRED, channels=allowed)
    link, me = permissions.invite_link(click.application_id), f"<@{click.application_id}>"
    insist(ctx.bot.get_guild(click.guild_id), Denial.NOT_INSTALLED, link=link)
    insist(not permissions.is_outside(ctx.bot, click.guild_id, click.channel), Denial.NOT_IN_THREAD, me=me)
    lacking = permissions.missing(click.app_permissions, click.channel)
    names = [ctx.wording.label(f"denied-{name}") for name in lacking]
    insist(not lacking, Denial.NEEDS_PERMISSIONS, permissions=names)


async def answer_in_lobby(ctx: ClickContext, key: str = "lobby-noted") -> None:
    """Answers by redrawing the lobby, or with a line if the click was not on it."""
    if not await ctx.redraw_live_post():
        await ctx.answer(key)


async def join(ctx: ClickContext) -> None:
    """Seats the person in the lobby or in a computer's house, or promises them the next game."""
    table = await ctx.table()
    if table.state.stage is Stage.LOBBY:
        await table.commit(lobby.join, ctx.person)
        await answer_in_lobby(ctx, "lobby-joined")
        if lobby.lacks_language(table.state, ctx.language):
            await ctx.reply.show(screens.offer_language(table.state, ctx.wording), apart=True)
    elif await table.commit(seating.join, ctx.person):
        await welcome_latecomer(ctx)
    else:
        await ctx.tell("lobby-next-game")


async def leave(ctx: ClickContext) -> None:
    """Leaves a lobby or a game. Whoever would end a game by leaving it is asked first."""
    table = await ctx.table()
    if table.state.stage is Stage.LOBBY:
        await table.commit(lobby.leave, ctx.user)
        await answer_in_lobby(ctx, "lobby-left")
        return
    insist(ctx.clicked is None or is_answer(ctx), Denial.BEGUN)  # A late press on the lobby frees no seat.
    if await commit_if_sure(ctx, Action.LEAVE, partial(seating.leave, user=ctx.user)):
        may_return = table.state.roster.seat_of(ctx.user) and table.state.roster.present
        await ctx.answer("lobby-handed-over" if may_return else "lobby-left")


async def add_computer(ctx: ClickContext) -> None:
    await (await ctx.table()).commit(lobby.add_computer, ctx.user)
    await answer_in_lobby(ctx)


async def add_language(ctx: ClickContext) -> None:
    await (await ctx.table()).commit(lobby.add_language, ctx.user, ctx.language)
    await answer_in_lobby(ctx)


async def resize(ctx: ClickContext) -> None:
    await (await ctx.table()).commit(lobby.resize, ctx.user, ctx.number(ctx.one_pick()))
    await answer_in_lobby(ctx)


async def wish(ctx: ClickContext) -> None:
    """Takes a lone player's pick of a role."""
    pick = ctx.one_pick()
    insist(pick in (screens.ANY_ROLE, *Role), Denial.UNKNOWN_CONTROL)
    await (await ctx.table()).commit(lobby.wish, ctx.user, None if pick == screens.ANY_ROLE else Role(pick))
    await answer_in_lobby(ctx)


async def begin(ctx: ClickContext) -> None:
    """Deals, unless the host must first name a time zone."""
    table = await ctx.table()
    if ctx.user == table.state.roster.host and lobby.lacks_a_zone(table.state):
        await ctx.reply.show(zone_needed(table.state, ctx.wording))
        return
    await table.commit(lobby.begin, ctx.user)
    await answer_in_lobby(ctx)


CONTROLS = {
    Action.JOIN: join,
    Action.LEAVE: leave,
    Action.ADD_COMPUTER: add_computer,
    Action.WISH: wish,
    Action.SIZE: resize,
    Action.BILINGUAL: add_language,
    Action.BEGIN: begin,
    Action.PLAY_AGAIN: play_again,
}
