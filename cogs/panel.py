"""Showing a person their panel, which every cog can end in."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.screens.ending import last_panel
from bot.screens.panel import PAGES, hush, panel
from bot.screens.panel_text import role_card
from bot.screens.screen import lines
from bot.tables.denial import Denial, DeniedError
from bot.tables.rules import playing
from bot.tables.state import Stage
from bot.tables.table import Table
from bot.text.sanitize import clean, escape
from cogs.context import ClickContext
from engine.choices import Draft
from engine.moves import RefusedError

STALE = (Denial.OLD_PHASE, Denial.VOTE_CLOSED)


async def sit_down(ctx: ClickContext) -> tuple[Table, int]:
    """Gives the table and the person's seat. Looking at one's panel counts as being there."""
    table = await ctx.table()
    return table, await ctx.arrive(table)


async def show_panel(
    ctx: ClickContext, draft: Draft | None = None, note: str = "", preface: str = ""
) -> None:
    """Answers with the person's panel, or with what stands for it between phases and after the game."""
    if ctx.at and ctx.at.state.stage is Stage.OVER:
        await show_result(ctx, ctx.at.state.id)
        return
    before = (await ctx.table()).state
    table, seat = await sit_down(ctx)
    if before.roster[seat].away and before.timer.posted:
        note = lines(note, ctx.wording.say("panel-welcome-back"))
    ctx.on_panel = True
    if phase := table.open_phase:
        view = phase.view(seat)
        await ctx.reply.show(panel(table.state, view, ctx.language, draft, note, preface))
        if not (preface or (draft and draft.verb in PAGES)):
            ctx.bot.dispatcher.of(table).live_panels.keep(ctx.click, ctx.language, view, draft)
    else:
        await ctx.reply.show(hush(table.state, ctx.language, note))


async def show_result(ctx: ClickContext, game: int) -> None:
    """What a panel turns into once its game is over."""
    saved = await ctx.bot.tables.finished(game)
    truth, seat = saved and saved.hindsight(), saved and saved.state.roster.seat_of(ctx.user)
    if saved and truth and seat:
        await ctx.reply.show(last_panel(saved.state, truth, seat, ctx.language))
    else:
        await ctx.tell("denied-game_over")


async def welcome_latecomer(ctx: ClickContext) -> None:
    """Shows the panel with the role's card, which a latecomer has missed on night 1."""
    table, seat = await sit_down(ctx)
    phase, wording, card = table.open_phase, ctx.wording, ""
    if phase and phase.serial > 1:
        view = phase.view(seat)
        card = lines(f"**{wording.badge(view.me.role)}**", role_card(view, wording))
    await show_panel(ctx, note=wording.say("panel-seated"), preface=card)


@asynccontextmanager
async def panel_if_refused(ctx: ClickContext) -> AsyncIterator[None]:
    """Answers a refusal with the current panel, if the click was on a panel or for an old phase."""
    try:
        yield
    except (DeniedError, RefusedError) as error:
        if not ctx.reply.in_place and not (isinstance(error, DeniedError) and error.denial in STALE):
            raise
        words = clean((ctx.typed or {}).get("words", ""))[: playing.FREE_TEXT]
        unsent = ctx.wording.say("panel-unsent", words=escape(words)) if words else ""
        await show_panel(ctx, note=f"⚠️ {ctx.reason(error)}", preface=unsent)
