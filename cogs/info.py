"""Looking things up: the rules, finished games and statistics."""

import asyncio
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from bot.delivery.studio import Portraits
from bot.i18n import language_of
from bot.screens import reference
from bot.screens.career import statistics
from bot.screens.ending import story
from bot.screens.links import Action
from bot.screens.voice import Voice
from bot.store.statistics import career
from bot.tables.denial import Denial, DeniedError, insist
from cogs.house import sit_down
from cogs.visit import Click, Visit, attend, person_of
from cogs.words import worded
from data.kinds import Language

SUGGESTIONS = 25
PORTRAIT_PATIENCE = 0.5


class Info(commands.Cog):
    @app_commands.command(description=worded("rules"))
    @app_commands.describe(topic=worded("rules-topic"))
    async def rules(self, click: Click, topic: app_commands.Range[str, 1, 100] = reference.GAME) -> None:
        await attend(click, lambda visit: look_up(visit, topic))

    @rules.autocomplete("topic")
    async def suggest(self, click: Click, typed: str) -> list[app_commands.Choice[str]]:
        voice = Voice(sorted(Language, key=lambda language: language is not language_of(click.locale)))
        found = reference.search(typed)[:SUGGESTIONS]
        return [app_commands.Choice(name=reference.title(topic, voice), value=str(topic)) for topic in found]

    @app_commands.command(description=worded("recap"))
    async def recap(self, click: Click) -> None:
        await attend(click, recap)

    @app_commands.command(description=worded("stats"))
    @app_commands.describe(player=worded("stats-player"))
    async def stats(self, click: Click, player: discord.User | None = None) -> None:
        await attend(click, lambda visit: stats(visit, player or click.user))


async def look_up(visit: Visit, typed: str) -> None:
    found = reference.search(typed)
    insist(found, Denial.NO_TOPIC)
    await visit.reply.show(reference.rules(found[0], visit.voice))


async def browse(visit: Visit) -> None:
    await look_up(visit, visit.one_pick())


async def explain(visit: Visit) -> None:
    """❓ tells of the screen that it is on. The link names the phase, so nothing unannounced can show."""
    topic = visit.link.detail or reference.GAME
    insist(topic in reference.CHAPTERS, Denial.UNKNOWN_CONTROL)
    if not visit.reply.in_place:
        await look_up(visit, topic)
        with suppress(DeniedError):  # Anyone may ask, also of an old card. For a player it is a sign of life.
            await sit_down(visit)
        return
    table, seat = await sit_down(visit)
    me = table.view(seat).me
    cards = dict.fromkeys(card.item for card in me.hand if table.record.hourglass.announced)
    await visit.reply.show(
        reference.panel_help([topic, me.role, *cards], visit.link.to(Action.PANEL), visit.voice)
    )


async def recap(visit: Visit) -> None:
    await tell_story(visit, await visit.bot.games.last_story(visit.click.channel_id or 0), 0)


async def turn_page(visit: Visit) -> None:
    await tell_story(visit, visit.link.game, visit.number(visit.link.detail))


async def tell_story(visit: Visit, game: int, page: int) -> None:
    table = await visit.bot.tables.finished(game)
    truth = table and table.hindsight()
    if not table or not truth or table.record.channel != visit.click.channel_id:
        raise DeniedError(Denial.NO_STORY)
    screen, studio = story(table.record, truth, visit.language, page), visit.bot.studio
    portraits: Portraits = {}
    if screen.picture:
        await visit.reply.defer()
        with suppress(TimeoutError):
            await asyncio.wait_for(studio.fetch(table.record, portraits), PORTRAIT_PATIENCE)
    await visit.reply.show(screen, await studio.paint(screen, table.record, portraits))


async def stats(visit: Visit, player: discord.User | discord.Member) -> None:
    insist(visit.click.guild_id or player.id == visit.user, Denial.SERVER_ONLY)
    record = await career(visit.bot.database, player.id, visit.click.guild_id)
    await visit.reply.show(statistics(person_of(player, visit.click.locale).name, record, visit.voice))


CONTROLS = {Action.RULES: browse, Action.HELP: explain, Action.STORY: turn_page}
