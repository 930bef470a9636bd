"""Connects the bot, and keeps it connected until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys

import discord
import yarl
from discord.gateway import DiscordWebSocket

from bot.app.client import VillageHead
from bot.app.config import Config, SettingError
from bot.app.proxy import ProxyConnector, proxy_for
from bot.app.second_copy import ADVICE
from bot.runtime.clock import Clock
from bot.runtime.limits import Limits
from bot.store.database import Database

log = logging.getLogger(__name__)

# Discord resets the token of a bot that identifies 1,000 times in a day. Once half are spent, something is
# restarting in a loop, and with this wait before each start the other half outlast the day.
CRASH_LOOP_WAIT = 180
RESERVE = 20

# A full garbage collection stops all tables and finds next to nothing. With Python's own threshold of 10, it
# would come several times a minute.
FULL_COLLECTION_THRESHOLD = 2000
# Seconds for which a picture or a burst of clicks can keep the other threads waiting. Python's own is 0.005.
THREAD_TURN = 0.001


def point_at(config: Config) -> None:
    """Gives discord.py the operator's addresses for Discord, and refuses a proxy that cannot serve them."""
    if config.vk_discord_api:
        discord.http.Route.BASE = str(config.vk_discord_api).rstrip("/")
    if config.vk_discord_cdn:
        discord.Asset.BASE = str(config.vk_discord_cdn).rstrip("/")
    for address in (discord.http.Route.BASE, discord.Asset.BASE):
        proxy_for(config, yarl.URL(address))


def stop_signal() -> asyncio.Event:
    """Set by Ctrl-C or SIGTERM."""
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    for sign in (signal.SIGINT, signal.SIGTERM):
        signal.signal(sign, lambda *_: loop.call_soon_threadsafe(stopping.set))
    return stopping


async def serve(config: Config, token: str, clock: Clock) -> None:
    """Runs the bot until it is told to stop. Raises whatever else stops it."""
    gc.set_threshold(*gc.get_threshold()[:2], FULL_COLLECTION_THRESHOLD)
    sys.setswitchinterval(THREAD_TURN)
    point_at(config)
    stopping = stop_signal()
    database = await Database.open(config.vk_database)
    async with VillageHead(config, database, clock, Limits(), connector=ProxyConnector(config)) as bot:
        running = asyncio.create_task(connect(bot, token))
        waits = [
            running,
            *(asyncio.create_task(each.wait()) for each in (stopping, bot.second_copy.gave_way)),
        ]
        done, pending = await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        for task in pending:
            task.cancel()
        if running in done:
            running.result()
        elif stopping.is_set():
            log.info("Stopping. Every game is saved")
        else:
            raise SettingError(f"{ADVICE} This one has stopped, and its games are saved.")


async def connect(bot: VillageHead, token: str) -> None:
    """Logs in and runs the gateway, after a wait if the day's starts are running out."""
    await bot.login(token)
    gc.freeze()  # All that is loaded by now stays for good, so no collection need walk it.
    bot.shard_count, gateway, starts = await bot.http.get_bot_gateway()
    # discord.py falls back on this address whenever a session cannot be resumed.
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)
    proxy_for(bot.config, yarl.URL(gateway))  # Refused now, since discord.py would try for ever.
    if starts["remaining"] < starts["total"] / 2:
        wait: float = CRASH_LOOP_WAIT * bot.shard_count  # Each shard spends one.
        if starts["remaining"] < RESERVE + bot.shard_count:
            wait = max(starts["reset_after"] / 1000, wait)
        log.warning(
            "Only %d of today's %d starts are left. Waiting %d s", starts["remaining"], starts["total"], wait
        )
        await asyncio.sleep(wait)
    await bot.connect()
