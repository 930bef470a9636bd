"""Asks before a rule does something that cannot be undone.

The rule is first applied and dropped unsaved, so nobody is asked about what they may not do, and the question
names what would really happen. The answer carries that back. If something else is at stake by then, it asks
anew.
"""

from collections.abc import Callable

from bot.screens.confirmation import about_table
from bot.screens.custom_id import Action
from bot.tables.change import Change
from bot.tables.irreversible import UnconfirmedError, if_confirmed
from cogs.context import ClickContext


def is_answer(ctx: ClickContext) -> bool:
    """Whether this click is a yes to the question."""
    return bool(ctx.clicked and "." in ctx.control.detail)


def target_of(ctx: ClickContext) -> int:
    """Who was picked in a menu, or who the button or the question is about."""
    return ctx.number(ctx.control.detail.rpartition(".")[2] or ctx.one_pick())


async def commit_if_sure(
    ctx: ClickContext, action: Action, rule: Callable[[Change], object], target: int = 0, name: str = ""
) -> bool:
    """Commits the rule, or else asks and gives False. A yes comes back as the same `action`."""
    table = await ctx.table()
    try:
        confirmed = ctx.control.detail.partition(".")[0] if is_answer(ctx) else None
        await table.commit(if_confirmed, rule, confirmed)
    except UnconfirmedError as unconfirmed:
        await ctx.reply.show(
            about_table(unconfirmed.stake, action, table.state.id, ctx.wording, target, name)
        )
        return False
    return True


async def cancel(ctx: ClickContext) -> None:
    """Answers a no."""
    await ctx.answer("confirm-cancelled")


CONTROLS = {Action.CANCEL: cancel}
