"""The host's controls."""

from collections.abc import Callable

from discord import app_commands
from discord.ext import commands

from bot.screens import settings
from bot.screens.custom_id import Action
from bot.screens.host_panel import host_panel
from bot.tables.change import Change
from bot.tables.denial import Denial, insist
from bot.tables.rules import hosting, motions
from bot.tables.state import Stage
from cogs.context import Click, ClickContext, Work, handle
from cogs.panel import sit_down
from cogs.translator import worded


class Host(commands.Cog):
    @app_commands.command(description=worded("host"))
    async def host(self, click: Click) -> None:
        await handle(click, show_controls)

    @app_commands.command(description=worded("end"))
    async def end(self, click: Click) -> None:
        await handle(click, end)


async def show_controls(ctx: ClickContext, note: str = "") -> None:
    table = await ctx.table()
    if table.state.stage is Stage.PLAYING and table.state.roster.seat_of(ctx.user):
        await sit_down(ctx)
    state, phase, caller = table.state, table.open_phase, ctx.caller
    is_dealt = state.stage is Stage.PLAYING
    insist(state.stage is not Stage.OVER, Denial.GAME_OVER)
    insist(caller.may_host(state) or (is_dealt and state.roster.seat_of(ctx.user)), Denial.NOT_HOST)
    insist(phase or not is_dealt, Denial.NOT_NOW)
    await ctx.reply.show(host_panel(state, phase.village if phase else None, caller, ctx.wording, note))


def clock_control(use: Callable[[Change, hosting.Caller], None]) -> Work:
    async def work(ctx: ClickContext) -> None:
        table = await ctx.table()
        if ctx.link.serial != table.serial:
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
    await (await ctx.table()).commit(hosting.kick, ctx.caller, ctx.number(ctx.one_pick()))
    if ctx.at and ctx.at.open_phase:  # Drawn again, or the menu would keep its pick and not send it twice.
        await show_controls(ctx, ctx.wording.say("host-announced"))
    else:
        await ctx.tell("host-announced")


async def show_out(ctx: ClickContext) -> None:
    table = await ctx.table()
    await table.commit(hosting.remove_from_lobby, ctx.caller, ctx.number(ctx.one_pick()))
    if ctx.user == table.state.roster.host:
        await ctx.reply.show(settings.page(table.state, settings.PLAYERS, ctx.wording))
    else:
        await ctx.tell("lobby-noted")


async def end(ctx: ClickContext) -> None:
    table = await ctx.table()
    await table.commit(hosting.end, ctx.caller)
    is_put_to_the_table = any(not motion.target for motion in table.state.motions)
    await ctx.tell("host-moved" if is_put_to_the_table else "host-ended")


async def agree(ctx: ClickContext) -> None:
    await (await ctx.table()).commit(motions.agree, ctx.user, ctx.number(ctx.link.detail))
    await ctx.tell("host-counted")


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
