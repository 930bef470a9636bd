"""The host's controls."""

from collections.abc import Callable
from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.screens import settings
from bot.screens.custom_id import Action
from bot.screens.host_panel import host_panel
from bot.tables.change import Change
from bot.tables.denial import Denial, insist
from bot.tables.rules import hosting, motions
from bot.tables.state import Stage
from bot.text.sanitize import escape
from cogs.confirmation import commit_if_sure, target_of
from cogs.context import Click, ClickContext
from cogs.handling import Work, handle
from cogs.panel import sit_down
from cogs.translator import worded


class Host(commands.Cog):
    """`/vk host` and `/vk end`."""

    @app_commands.command(description=worded("host"))
    async def host(self, click: Click) -> None:
        await handle(click, show_controls)

    @app_commands.command(description=worded("end"))
    async def end(self, click: Click) -> None:
        await handle(click, end)


async def show_controls(ctx: ClickContext, note: str = "") -> None:
    """Shows the host's panel, or as much of it as this person may use."""
    table = await ctx.table()
    if table.state.stage is Stage.PLAYING and table.state.roster.seat_of(ctx.user):
        await sit_down(ctx)
    state, phase, caller = table.state, table.open_phase, ctx.caller
    insist(state.stage is not Stage.OVER, Denial.GAME_OVER)
    insist(caller.may_see_controls(state), Denial.NOT_HOST)
    insist(phase or state.stage is Stage.LOBBY, Denial.NOT_NOW)
    await ctx.reply.show(host_panel(state, phase.village if phase else None, caller, ctx.wording, note))


def clock_control(use: Callable[[Change, hosting.Caller], None]) -> Work:
    """Makes the handler of a button that pauses, resumes, extends or hurries the phase."""

    async def work(ctx: ClickContext) -> None:
        table = await ctx.table()
        if ctx.control.serial != table.serial:
            insist(ctx.reply.in_place, Denial.OLD_PHASE)
            await show_controls(ctx, f"⚠️ {ctx.wording.say('denied-old_phase')}")
            return
        await table.commit(use, ctx.caller)
        if ctx.reply.in_place:
            await show_controls(ctx, ctx.wording.say("host-announced"))
        elif table.state.hold.paused:
            await ctx.tell("host-one-more")
        elif not await ctx.redraw_live_post():
            await ctx.tell("host-announced")

    return work


async def kick(ctx: ClickContext) -> None:
    """Kicks a player, or puts that to the table, after asking."""
    seats, seat = (await ctx.table()).state.roster.seats, target_of(ctx)
    insist(0 < seat <= len(seats), Denial.UNKNOWN_CONTROL)
    rule = partial(hosting.kick, caller=ctx.caller, target=seat)
    if await commit_if_sure(ctx, Action.KICK, rule, seat, ctx.wording.name(seat)):
        await ctx.answer("host-announced")


async def show_out(ctx: ClickContext) -> None:
    """Removes someone from the lobby, after asking."""
    table, user = await ctx.table(), target_of(ctx)
    name = "".join(escape(person.name) for person in table.state.roster.people if person.id == user)
    rule = partial(hosting.remove_from_lobby, caller=ctx.caller, user=user)
    if not await commit_if_sure(ctx, Action.SHOW_OUT, rule, user, name or "…"):
        return
    if ctx.user == table.state.roster.host:
        await ctx.reply.show(settings.page(table.state, settings.PLAYERS, ctx.wording))
    else:
        await ctx.answer("lobby-noted")


async def end(ctx: ClickContext) -> None:
    """Closes the lobby, ends the game or puts its end to the table, after asking."""
    table = await ctx.table()
    if await commit_if_sure(ctx, Action.END, partial(hosting.end, caller=ctx.caller)):
        is_put_to_the_table = any(not motion.target for motion in table.state.motions)
        await ctx.answer("host-moved" if is_put_to_the_table else "host-ended")


async def agree(ctx: ClickContext) -> None:
    """Counts a player's aye for a motion. The aye that would carry it is asked about first."""
    seats, seat = (await ctx.table()).state.roster.seats, target_of(ctx)
    insist(seat <= len(seats), Denial.MOTION_CLOSED)
    rule = partial(motions.agree, user=ctx.user, target=seat)
    if await commit_if_sure(ctx, Action.AGREE, rule, seat, ctx.wording.name(seat) if seat else ""):
        await ctx.answer("host-counted")


CONTROLS: dict[Action, Work] = {
    Action.HOST: show_controls,
    Action.PAUSE: clock_control(hosting.pause),
    Action.RESUME: clock_control(hosting.resume),
    Action.ADD_TIME: clock_control(hosting.add_time),
    Action.LAST_CALL: clock_control(hosting.call_last),
    Action.KICK: kick,
    Action.SHOW_OUT: show_out,
    Action.END: end,
    Action.AGREE: agree,
}
