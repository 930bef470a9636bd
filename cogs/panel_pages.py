"""What a player can open from their panel to read: More, the Journal, the ghosts' story and the lie."""

from bot.screens.custom_id import Action
from bot.screens.ghosts import story_so_far
from bot.screens.journal import journal, read_place
from bot.screens.panel import more
from bot.screens.panel_text import sentence_owed
from bot.screens.screen import Private
from bot.tables.denial import Denial, DeniedError, insist
from cogs.context import ClickContext
from cogs.panel import show_panel, sit_down
from data.kinds import Language


async def show_more(ctx: ClickContext) -> None:
    """Shows the day's rarer moves, or the panel if that day is over."""
    table, seat = await sit_down(ctx)
    if (phase := table.open_phase) and phase.serial == ctx.control.serial:
        ctx.on_panel = True
        await ctx.reply.show(more(table.state, phase.view(seat), ctx.language))
    else:
        await show_panel(ctx)


async def watch_from_beyond(ctx: ClickContext) -> None:
    """S8: a page of the story so far, for a ghost who has passed on. Anyone else gets their panel."""
    night = ctx.number(ctx.control.detail) if ctx.control.detail else None
    table, seat = await sit_down(ctx)
    if not (phase := table.open_phase) or not (view := phase.view(seat)).beyond:
        await show_panel(ctx)
        return
    screen = story_so_far(table.state, view, ctx.language, night)
    await ctx.reply.show(screen, await ctx.bot.dispatcher.of(table).pictures.draw(screen))


async def read_journal(ctx: ClickContext) -> None:
    """Shows the place in the Journal that the control names."""
    place = read_place(ctx.one_pick() if ctx.picked else ctx.control.detail)
    table, seat = await sit_down(ctx)
    if phase := table.open_phase:
        ctx.on_panel = True
        await ctx.reply.show(journal(table.state, phase.view(seat), ctx.language, place))
    else:
        await show_panel(ctx)


async def switch_language(ctx: ClickContext) -> None:
    """Remembers the person's language, and redraws their panel in it."""
    insist(ctx.control.detail in list(Language), Denial.UNKNOWN_CONTROL)
    ctx.language = Language(ctx.control.detail)
    await ctx.bot.profiles.set_language(ctx.user, ctx.language)
    await show_panel(ctx)


async def copy_sentence(ctx: ClickContext) -> None:
    """Sends the lie that is owed alone in a message, because a phone copies a message whole."""
    table, seat = await sit_down(ctx)
    if not table.open_phase or not (view := table.open_phase.view(seat)).owes:
        raise DeniedError(Denial.NO_LIE)
    await ctx.reply.show(Private(sentence_owed(view, ctx.wording)), apart=True)


CONTROLS = {
    Action.MORE: show_more,
    Action.BEYOND: watch_from_beyond,
    Action.JOURNAL: read_journal,
    Action.LANGUAGE: switch_language,
    Action.SENTENCE: copy_sentence,
}
