"""`vk demo`: the real bot in a stand-in for Discord, in the browser. It reads no setting and no `.env`."""

import asyncio
import locale
import logging
import threading
import webbrowser
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from bot.app import logs
from bot.app.client import VillageHead
from bot.app.config import Config
from bot.app.serve import stop_signal
from bot.cli.errors import MISCONFIGURED, Problem
from bot.runtime.clock import Clock
from bot.runtime.limits import NO_LIMITS
from bot.store.database import Database
from bot.text.i18n import text
from data.kinds import Language

NO_EXTRA = 'The demo is an extra. In the project\'s folder, run: pip install ".[demo]"'
BEAT = 3600  # There is no downtime to measure.


def run(language: Language | None = None, port: int = 0, *, browser: bool = True) -> int:
    if not all(map(find_spec, ("simcord", "linkify_it", "regex"))):
        return Problem(NO_EXTRA, MISCONFIGURED).report()
    logs.set_up("ERROR")
    logging.disable(logging.WARNING)  # Also when `vk` has set the log up already.
    with TemporaryDirectory(prefix="vk-demo-") as folder:
        config = Config(vk_database=Path(folder) / "demo.db")
        return asyncio.run(play(config, language or system_language(), port, browser=browser))


def system_language() -> Language:
    name = (locale.getlocale()[0] or "").lower()
    return Language.ZH if name.startswith(("zh", "chinese")) else Language.EN


async def play(config: Config, language: Language, port: int, *, browser: bool) -> int:
    from bot.cli.demo.stage import PortError, staged

    stopping = stop_signal()
    database = await Database.open(config.vk_database)
    try:
        bot = VillageHead(config, database, Clock(BEAT), NO_LIMITS, shard_count=1)
        async with staged(bot, language, port) as stage:
            typer.echo(text(language, "demo-open", address=stage.address))
            if browser:  # A browser that runs in the terminal does not return until it is closed.
                threading.Thread(target=webbrowser.open, args=(stage.address,), daemon=True).start()
            while not stopping.is_set():
                await stage.tick()
    except PortError:
        return Problem(f"Port {port} is in use or not allowed. Choose another, or leave out --port.").report()
    return 0
