"""`vk` with no command: runs the bot."""

import asyncio
import logging
import sys

from bot.app import logs
from bot.app.config import SettingError, load
from bot.app.serve import serve
from bot.cli.error_messages import NO_TOKEN, explain
from bot.runtime.clock import Clock

log = logging.getLogger(__name__)


def run(clock: Clock | None = None) -> int:
    """Runs the bot until it is stopped, after asking for a token if need be. Gives the exit code."""
    try:
        config = load()
        logs.set_up(config.vk_log_level)
        if config.discord_token:
            token = config.discord_token.get_secret_value()
        elif sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
            from bot.cli.demo import run as run_demo
            from bot.cli.first_run import obtain_token

            if not (token := obtain_token(config)):
                return run_demo()
        else:
            raise SettingError(NO_TOKEN)
        asyncio.run(serve(config, token, clock or Clock()))
    except Exception as error:
        log.debug("Stopped", exc_info=True)
        return explain(error).report()
    return 0
