"""Takes a click or a command from its arrival to its answer, whatever goes wrong on the way."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.runtime.blame import blame
from bot.screens.screen import Private
from bot.tables.denial import Denial, DeniedError, insist
from bot.tables.rules import presence
from cogs.context import Click, ClickContext
from engine.moves import RefusedError

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5  # Seconds. Discord allows three.

Work = Callable[[ClickContext], Awaitable[None]]


async def handle(click: Click, work: Work) -> None:
    """Answers a click or a command by this work, and then lets the table's own messages go out."""
    ctx, dispatcher = ClickContext(click), click.client.dispatcher
    with dispatcher.answering():
        await answer(ctx, work)
        await hear(ctx)
        if ctx.reply.was_beaten:
            await ctx.bot.second_copy.beaten()
        if table := ctx.at:
            if dispatcher.of(table).outages.obstacle and not ctx.reply.has_shown:
                await ctx.reply.show(Private(), apart=True)  # Why the table waits is added to any answer.
            dispatcher.of(table).clicked(click, answered=ctx.reply.arrived, on_panel=ctx.on_panel)
            dispatcher.flush(table)
    click.message = None  # A click may be kept for its token, which does not need this, the bulk of it.


async def hear(ctx: ClickContext) -> None:
    """Takes any click or command, even a look at the rules, as a sign of life at the person's table."""
    if ctx.bot.background.closed:
        return
    with suppress(DeniedError, sqlite3.Error):
        table = ctx.at or await ctx.bot.tables.in_channel(ctx.click.channel_id or 0)
        if table and presence.is_worth_hearing(table.state, ctx.user, ctx.bot.clock.now()):
            await table.commit(presence.hear, ctx.user)


async def answer(ctx: ClickContext, work: Work) -> None:
    """Does the work, and sees to it that the person gets an answer whatever happens."""
    bot = ctx.bot

    def defer() -> None:
        bot.background.spawn(ctx.reply.defer())
        bot.clock.later(bot.clock.beat, check_answered)

    def check_answered() -> None:
        """Acts on an answer that hangs, or that discord.py is still retrying, without waiting for its end."""
        if ctx.at and not (ctx.reply.arrived or ctx.is_handled):
            bot.dispatcher.of(ctx.at).outages.unanswered()

    slow = bot.clock.later(DEFER_AFTER, defer)
    try:
        insist(bot.click_limiter.admits(ctx.user, bot.clock.wall()), Denial.TOO_FAST)
        insist(not bot.background.closed, Denial.NOT_SAVED)
        ctx.language = (await bot.profiles.get(ctx.user)).language or ctx.language
        await work(ctx)
    except (DeniedError, RefusedError) as error:
        if ctx.picked:  # Or the post's menu would go on showing the pick that was refused.
            await ctx.redraw_live_post()
        await ctx.reply.show(Private(ctx.reason(error)), apart=True)
        if ctx.at:
            with suppress(DeniedError, sqlite3.Error):  # A refused click still shows that its player is here.
                await ctx.arrive(ctx.at)
    except Exception as error:
        if ctx.at:
            blame(error, ctx.at.state.id)
        log.exception("A click failed")
        await ctx.tell(f"denied-{Denial.NOT_SAVED if isinstance(error, sqlite3.Error) else Denial.BROKEN}")
    finally:
        slow.cancel()
        ctx.is_handled = True
