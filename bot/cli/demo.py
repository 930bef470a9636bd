"""`vk demo`: the real bot in a stand-in for Discord, in the browser. It reads no setting and no `.env`."""

import asyncio
import locale
import logging
import re
import threading
import time
import webbrowser
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from bot.app import logs
from bot.app.client import VillageHead
from bot.app.config import Config
from bot.app.serve import stop_signal
from bot.cli.error_messages import MISCONFIGURED, Problem
from bot.runtime.clock import Clock
from bot.runtime.limits import NO_LIMITS
from bot.store.database import Database
from bot.text.i18n import language_of, text
from data.kinds import Language

NO_EXTRA = 'The demo is an extra. In the project\'s folder, run: pip install ".[demo]"'
BEAT = 3600  # There is no downtime to measure.


def run(language: Language | None = None, port: int = 0, *, browser: bool = True) -> int:
    """Runs the demo on a throwaway database. Gives the exit code."""
    if not all(map(find_spec, ("simcord", "markdown_it"))):
        return Problem(NO_EXTRA, MISCONFIGURED).report()
    logs.set_up("ERROR")
    logging.disable(logging.WARNING)  # Also when `vk` has set the log up already.
    with TemporaryDirectory(prefix="vk-demo-") as folder:
        config = Config(vk_database=Path(folder) / "demo.db")
        return asyncio.run(play(config, language or system_language(), port, browser=browser))


def system_language() -> Language:
    """This computer's. Where others say zh_CN, Windows says "Chinese (Simplified)_China"."""
    name = (locale.getlocale()[0] or "").lower()
    return language_of(re.sub("^chinese.*", "zh", name).replace("_", "-"))


async def play(config: Config, language: Language, port: int, *, browser: bool) -> int:
    """Starts the bot, has the first person open a lobby, and serves the page until Ctrl-C."""
    from bot.demo.actions import Send, carry_out
    from bot.demo.guild import Guild
    from bot.demo.server import PortError, serving
    from bot.demo.simulator import Simulator, wall_time

    stopping = stop_signal()
    database = await Database.open(config.vk_database)
    bot = VillageHead(config, database, Clock(BEAT, wall_time), NO_LIMITS, shard_count=1)
    simulator = Simulator(bot)
    simulator.name_bot(text(language, "demo-head"))
    simulator.jump_clock(max(time.time() - simulator.now().timestamp(), 0))
    await simulator.start()
    try:
        guild = Guild(simulator, language)
        await carry_out(Send(text="/vk start"), guild, guild.people[0])
        async with serving(guild, port) as address:
            typer.echo(text(language, "demo-open", address=address))
            if browser:  # A browser that runs in the terminal does not return until it is closed.
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            await guild.keep_time(stopping)
    except PortError:
        return Problem(f"Port {port} is in use or not allowed. Choose another, or leave out --port.").report()
    finally:
        await simulator.run_as_bot(bot.stop_work())
        await simulator.shutdown()
    return 0
