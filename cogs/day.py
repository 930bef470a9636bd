"""The day's own controls: the truth at the roll call, the rarer moves, the floor, and the ghosts' story."""

from bot.screens.custom_id import Action
from bot.screens.ghosts import story_so_far
from bot.screens.panel import more
from bot.tables.rules import playing
from cogs.context import ClickContext
from cogs.panel import or_panel, show_panel, sit_down


async def tell_the_truth(ctx: ClickContext) -> None:
    table = await ctx.table()
    if await or_panel(ctx, table.commit(playing.tell_the_truth, ctx.user, ctx.link.serial)):
        await show_panel(ctx)


async def show_more(ctx: ClickContext) -> None:
    table, seat = await sit_down(ctx)
    if (phase := table.open_phase) and phase.serial == ctx.link.serial:
        ctx.on_panel = True
        await ctx.reply.show(more(table.state, phase.view(seat), ctx.language))
    else:
        await show_panel(ctx)


async def pass_floor(ctx: ClickContext) -> None:
    """The answer redraws the live post, and so leaves a token for the turns that follow."""
    table = await ctx.table()
    passed = await or_panel(ctx, table.commit(playing.pass_floor, ctx.user, ctx.link.serial))
    if passed and not await ctx.redraw_live_post():
        await ctx.tell("roll-passed")


async def watch_from_beyond(ctx: ClickContext) -> None:
    """S8: a page of the story so far, for a ghost who has passed on. Anyone else gets their panel."""
    night = ctx.number(ctx.link.detail) if ctx.link.detail else None
    table, seat = await sit_down(ctx)
    if not (phase := table.open_phase) or not (view := phase.view(seat)).beyond:
        await show_panel(ctx)
        return
    screen = story_so_far(table.state, view, ctx.language, night)
    await ctx.reply.show(screen, await ctx.bot.dispatcher.of(table).pictures.draw(screen))


CONTROLS = {
    Action.BEYOND: watch_from_beyond,
    Action.TRUTH: tell_the_truth,
    Action.MORE: show_more,
    Action.PASS: pass_floor,
}
