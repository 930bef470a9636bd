"""Takes every click and modal, and hands it to the cog that its custom id names."""

from typing import Any

import discord
from discord.ext import commands

from bot.screens.custom_id import Action, decode
from bot.tables.denial import Denial, DeniedError
from cogs import confirmation, host, info, lobby, panel_pages, play, preferences
from cogs.context import Click, ClickContext
from cogs.handling import Work, handle
from cogs.panel import show_result

CONTROLS: dict[Action, Work] = (
    lobby.CONTROLS
    | panel_pages.CONTROLS
    | play.CONTROLS
    | host.CONTROLS
    | info.CONTROLS
    | preferences.CONTROLS
    | confirmation.CONTROLS
)


class Router(commands.Cog):
    """Listens for clicks and filled forms. Commands reach their cogs by themselves."""

    @commands.Cog.listener()
    async def on_interaction(self, click: Click) -> None:
        if click.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await handle(click, route)


async def route(ctx: ClickContext) -> None:
    """Reads the control, its picks and its fields into the context, and calls its handler."""
    data: dict[str, Any] = dict(ctx.click.data or {})
    ctx.clicked, is_private = decode(str(data.get("custom_id")))
    ctx.reply.trust(is_private=is_private)
    ctx.picked = [str(value) for value in data.get("values", ())]
    if ctx.click.type is discord.InteractionType.modal_submit:
        # An input sits under `component` if it has a label, and under `components` in a plain row.
        inputs = (
            field for row in data["components"] for field in row.get("components") or [row["component"]]
        )
        ctx.typed = {field["custom_id"]: str(field.get("value") or "") for field in inputs}
    message, table = ctx.click.message, await ctx.bot.tables.get(ctx.clicked.game)
    if message and table and not is_private:
        await ctx.bot.dispatcher.of(table).public.confirm_from_click(message)
    if table and ctx.reply.in_place:
        ctx.bot.dispatcher.of(table).live_panels.forget(ctx.user)
    try:
        await CONTROLS[ctx.clicked.action](ctx)
    except DeniedError as error:
        if error.denial is not Denial.GAME_OVER:
            raise
        await show_result(ctx, ctx.clicked.game)
