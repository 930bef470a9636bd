"""`vk` with no command: runs the bot."""

import asyncio

import typer

from bot import logs
from bot.clock import Clock
from bot.config import Config
from bot.serve import serve


def run(clock: Clock) -> int:
    config = Config()
    if not config.discord_token:
        typer.echo("DISCORD_TOKEN is not set.", err=True)
        return 2
    logs.set_up(config.vk_log_level)
    asyncio.run(serve(config, config.discord_token.get_secret_value(), clock))
    return 0
