"""What Discord knows of the bot. Asking uses up none of the day's starts, and disturbs no running bot."""

import asyncio
from collections.abc import Iterator
from typing import Any, NamedTuple

import discord

from bot.app.config import Config
from bot.app.proxy import ProxyConnector
from bot.app.serve import point_at

ADDRESS = "https://discord.com/developers/applications"
PATIENCE = 30  # Seconds: a little more than discord.py spends on retries.


class BotAccount(NamedTuple):
    """The bot's application, its registered commands, and its gateway sessions for the day."""

    application: discord.AppInfo
    commands: list[Any]
    starts_left: int
    starts_a_day: int
    seconds_to_refill: float


def rest_client(config: Config) -> discord.Client:
    """A client for requests alone. It is never connected to the gateway."""
    point_at(config)
    return discord.Client(intents=discord.Intents(guilds=True), connector=ProxyConnector(config))


async def look_up(config: Config, token: str) -> BotAccount:
    """Asks Discord about the bot with this token."""
    async with rest_client(config) as client, asyncio.timeout(PATIENCE):
        await client.http.static_login(token)
        application = await client.application_info()
        commands = await client.http.get_global_commands(application.id)
        _, _, starts = await client.http.get_bot_gateway()
    return BotAccount(
        application, commands, starts["remaining"], starts["total"], starts["reset_after"] / 1000
    )


def faults_of(application: discord.AppInfo) -> Iterator[str]:
    """The settings in the developer portal that would keep the bot from working, each with its mend."""
    page = f"{ADDRESS}/{application.id}"
    if application.interactions_endpoint_url:
        yield f"An Interactions Endpoint URL is set, so no click arrives. Clear it at {page}/information"
    if application.bot_require_code_grant:
        yield f"Requires OAuth2 Code Grant is on, so the invite link fails. Turn it off at {page}/bot"
