"""`vk doctor`: checks what the bot needs, changes nothing, and says how to mend each fault."""

import asyncio
import math
import os
import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
from yarl import URL

from bot.app import logs
from bot.app.client import VillageHead
from bot.app.config import Config, SettingError, load
from bot.app.proxy import proxy_for
from bot.app.serve import point_at
from bot.cli import backup, bot_account, rehearsal
from bot.cli.error_messages import FAILED, NO_TOKEN, REFUSED, explain
from bot.cli.findings import Finding, Grade
from bot.delivery.permissions import invite_link
from bot.runtime.clock import Clock
from bot.runtime.limits import Limits
from bot.store.database import Database, refuse_dead_link
from bot.store.games import Games
from bot.store.schema import UnusableError
from bot.store.servers import Servers
from bot.tables.storage import UnreadableError

RESTORE = "Stop vk and restore a backup."


def run(rehearse: str | None = None) -> int:
    """Prints the report, with a rehearsal if a channel is named. Gives the exit code."""
    try:
        config, channel = load(), None if rehearse is None else rehearsal.channel_in(rehearse)
    except SettingError as error:
        return explain(error).report()
    logs.set_up("ERROR")
    with TemporaryDirectory() as scratch:
        return FAILED if Grade.FAULT in asyncio.run(examine(config, Path(scratch), channel)) else 0


async def examine(config: Config, scratch: Path, channel: int | None) -> set[Grade]:
    """Prints each finding as it comes, and gives the grades that came up."""
    grades = set()
    for check in (check_database(config.vk_database, scratch), check_discord(config, scratch, channel)):
        async for finding in check:
            finding.show()
            grades.add(finding.grade)
    return grades


async def check_database(path: Path, scratch: Path) -> AsyncIterator[Finding]:
    """Checks a copy, so that a running bot keeps its lock and an older file is not upgraded."""
    try:
        if not is_there(path):
            yield Finding(Grade.OK, "Database", f"None yet. vk will make {path}")
            return
        backup.copy(path, scratch / "copy.db")
        database = await Database.open(scratch / "copy.db")
        try:
            async for finding in check_contents(database, path):
                yield finding
        finally:
            await database.close()
    except UnusableError as error:
        yield Finding(Grade.FAULT, "Database", str(error))
    except (OSError, sqlite3.Error) as error:
        yield Finding(Grade.FAULT, "Database", f"{path} cannot be read: {error}. {RESTORE}")


def is_there(path: Path) -> bool:
    """Whether the database exists. Raises if the bot could not write it."""
    refuse_dead_link(path)
    folder = next(parent for parent in path.absolute().parents if os.access(parent, os.F_OK))
    if not (folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)):
        raise UnusableError(f"{folder} is not a folder that this user can write in. Check VK_DATABASE.")
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise UnusableError(f"{path} is not a file that this user can write. Check VK_DATABASE.")
    return path.exists()


async def check_contents(database: Database, path: Path) -> AsyncIterator[Finding]:
    """Whether the file is sound and each open game can be read, and the faults that games have met."""
    if await database.read("PRAGMA quick_check") != [("ok",)]:
        yield Finding(Grade.FAULT, "Database", f"{path} is damaged. {RESTORE}")
        return
    games = Games(database)
    listings = await games.unfinished()
    yield Finding(Grade.OK, "Database", f"{path} is sound, with {len(listings)} open game(s)")
    if others := await Servers(database).of_others():
        yield Finding(
            Grade.NOTE,
            "Games",
            f"{len(others)} server(s) belong to another bot than the one that ran last. Their games wait.",
        )
    for listing in listings:
        try:
            await games.load(listing.id)
        except UnreadableError:
            yield Finding(
                Grade.FAULT,
                "Games",
                f"Game {listing.id} in channel {listing.channel} cannot be read, so vk sets it aside. "
                "Restore a backup to get it back, or start a new game there.",
            )
    for game, traceback in await games.faults():
        details = f"Please report it:\n{traceback}" if traceback else "Ask again once the game is over."
        yield Finding(Grade.NOTE, "Games", f"Game {game} met a fault in vk itself. {details}")


async def check_discord(config: Config, scratch: Path, channel: int | None) -> AsyncIterator[Finding]:
    """The token, the portal's settings, the commands and the servers, and then any rehearsal."""
    if not config.discord_token:
        yield Finding(Grade.FAULT, "Token", NO_TOKEN)
        return
    try:
        point_at(config)
        if proxy := proxy_for(config, URL(discord.http.Route.BASE)):
            yield Finding(Grade.NOTE, "Proxy", f"Requests go through {proxy.origin()}")
        account = await bot_account.look_up(config, config.discord_token.get_secret_value())
    except Exception as error:
        problem = explain(error).line
        yield Finding(Grade.FAULT, "Token" if problem == REFUSED else "Network", problem)
        return
    application = account.application
    yield Finding(Grade.OK, "Token", f"Discord knows it as {application.name}")
    faults = [Finding(Grade.FAULT, "Portal", fault) for fault in bot_account.faults_of(application)]
    for finding in faults or [Finding(Grade.OK, "Portal", "No setting is in the bot's way")]:
        yield finding
    yield check_starts(account)
    yield check_commands(account, await our_commands(config, scratch), config.vk_database)
    link = invite_link(application.id)
    if servers := application.approximate_guild_count:
        yield Finding(Grade.OK, "Servers", f"In {servers}. To invite the bot to another: {link}")
    else:
        yield Finding(Grade.NOTE, "Servers", f"In none yet. Invite the bot: {link}")
    if channel:
        async for finding in rehearsal.rehearse(config, config.discord_token.get_secret_value(), channel):
            yield finding


def check_starts(account: bot_account.BotAccount) -> Finding:
    """Whether enough of the day's gateway sessions are left."""
    left = f"{account.starts_left} of today's {account.starts_a_day} are left"
    if account.starts_left >= account.starts_a_day / 2:
        return Finding(Grade.OK, "Starts", left)
    return Finding(
        Grade.FAULT,
        "Starts",
        f"Only {left}, so vk waits before it connects. Find what keeps restarting it, and make that wait "
        f"90 s or more. They come back within {math.ceil(account.seconds_to_refill / 3600)} h.",
    )


def check_commands(account: bot_account.BotAccount, ours: set[str], database: Path) -> Finding:
    """Whether Discord has our commands, and no others."""
    registered = set(names_of(account.commands))
    if registered == ours:
        return Finding(Grade.OK, "Commands", f"All {len(ours)} are registered")
    if not registered and not os.access(database, os.F_OK):
        return Finding(Grade.NOTE, "Commands", "None yet. vk registers them when it first starts")
    differences = {"Missing": ours - registered, "Not ours": registered - ours}
    listed = " ".join(f"{kind}: {', '.join(sorted(names))}." for kind, names in differences.items() if names)
    return Finding(
        Grade.FAULT, "Commands", f"{listed} Stop any other program that uses this token, and restart vk."
    )


async def our_commands(config: Config, scratch: Path) -> set[str]:
    """The names that the bot would register, from one that never connects."""
    async with VillageHead(config, await Database.open(scratch / "empty.db"), Clock(), Limits()) as bot:
        await bot.load_extension("cogs.extension")
        return set(names_of(command.to_dict(bot.tree) for command in bot.tree.get_commands()))


def names_of(commands: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    """Each command as a person would type or pick it."""
    for command in commands:
        if command["type"] != discord.AppCommandType.chat_input.value:
            yield command["name"]
        elif parts := command.get("options"):
            yield from (f"/{command['name']} {part['name']}" for part in parts)
        else:
            yield f"/{command['name']}"
