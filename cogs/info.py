"""Looking things up: the rules, finished games and statistics."""

import asyncio
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from bot.delivery.pictures import Portraits
from bot.screens import rules_pages
from bot.screens.custom_id import Action
from bot.screens.rules_search import search
from bot.screens.screen import OPTIONS_LIMIT
from bot.screens.statistics import statistics
from bot.screens.story import story
from bot.screens.wording import Wording
from bot.store.statistics import career
from bot.tables.denial import Denial, DeniedError, insist
from bot.text.i18n import language_of
from cogs.context import Click, ClickContext, person_of
from cogs.handling import handle
from cogs.panel import sit_down
from cogs.translator import worded
from data.kinds import Language

PORTRAIT_PATIENCE = 0.5


class Info(commands.Cog):
    """`/vk rules`, `/vk recap` and `/vk stats`."""

    @app_commands.command(description=worded("rules"))
    @app_commands.describe(topic=worded("rules-topic"))
    async def rules(self, click: Click, topic: app_commands.Range[str, 1, 100] = rules_pages.GAME) -> None:
        await handle(click, lambda ctx: look_up(ctx, topic))

    @rules.autocomplete("topic")
    async def suggest(self, click: Click, typed: str) -> list[app_commands.Choice[str]]:
        """Completes a topic, with the typist's language first."""
        wording = Wording(sorted(Language, key=lambda language: language is not language_of(click.locale)))
        found = search(typed)[:OPTIONS_LIMIT]
        return [
            app_commands.Choice(name=rules_pages.title(topic, wording), value=str(topic)) for topic in found
        ]

    @app_commands.command(description=worded("recap"))
    async def recap(self, click: Click) -> None:
        await handle(click, recap)

    @app_commands.command(description=worded("stats"))
    @app_commands.describe(player=worded("stats-player"))
    async def stats(self, click: Click, player: discord.User | None = None) -> None:
        await handle(click, lambda ctx: stats(ctx, player or click.user))


async def look_up(ctx: ClickContext, typed: str) -> None:
    """Shows the page of the rules that best fits these words."""
    found = search(typed)
    insist(found, Denial.NO_TOPIC)
    await ctx.reply.show(rules_pages.rules(found[0], ctx.wording))


async def browse(ctx: ClickContext) -> None:
    """Shows the topic that was picked in a menu."""
    await look_up(ctx, ctx.one_pick())


async def explain(ctx: ClickContext) -> None:
    """Answers ❓ with help for its screen. The control names the phase, so nothing unannounced can show."""
    topic = ctx.control.detail or rules_pages.GAME
    insist(topic in rules_pages.CHAPTERS, Denial.UNKNOWN_CONTROL)
    if not ctx.reply.in_place:
        await look_up(ctx, topic)
        with suppress(DeniedError):  # Anyone may ask, also of an old post. For a player it is a sign of life.
            await sit_down(ctx)
        return
    table, seat = await sit_down(ctx)
    me = table.open_phase.view(seat).me if table.open_phase else None
    mine = [me.role, *dict.fromkeys(card.item for card in me.hand)] if me else []
    back, majority = ctx.control.to(Action.PANEL), table.state.settings.rules.black_majority
    await ctx.reply.show(rules_pages.panel_help([topic, *mine], back, ctx.wording, majority=majority))


async def recap(ctx: ClickContext) -> None:
    """Shows the story of the channel's last game."""
    await tell_story(ctx, await ctx.bot.games.last_story(ctx.click.channel_id or 0), 0)


async def turn_page(ctx: ClickContext) -> None:
    """Shows the page of a story that the button names."""
    await tell_story(ctx, ctx.control.game, ctx.number(ctx.control.detail))


async def tell_story(ctx: ClickContext, game: int, page: int) -> None:
    """Shows a page of a finished game's story, but only in the channel where it was played."""
    saved = await ctx.bot.tables.finished(game)
    if not saved or not (truth := saved.hindsight()):
        raise DeniedError(Denial.NO_STORY)
    seat = saved.state.roster.seat_of(ctx.user)
    insist(saved.state.channel == ctx.click.channel_id or (seat and not ctx.click.guild_id), Denial.NO_STORY)
    screen = story(saved.state, truth, ctx.language, page, seat)
    pictures = ctx.bot.pictures
    portraits: Portraits = {}
    if screen.picture:
        await ctx.reply.defer()
        with suppress(TimeoutError):
            await asyncio.wait_for(pictures.fetch(saved.state, portraits), PORTRAIT_PATIENCE)
    await ctx.reply.show(screen, await pictures.draw(screen, saved.state, portraits))


async def stats(ctx: ClickContext, player: discord.User | discord.Member) -> None:
    """Shows a person's record in this server, or in a DM one's own in all."""
    insist(ctx.click.guild_id or player.id == ctx.user, Denial.SERVER_ONLY)
    totals = await career(ctx.bot.database, player.id, ctx.click.guild_id)
    await ctx.reply.show(statistics(person_of(player, ctx.click.locale).name, totals, ctx.wording))


CONTROLS = {Action.RULES: browse, Action.HELP: explain, Action.STORY: turn_page}
