import logging

import discord
import pytest
from discord.gateway import DiscordWebSocket

from bot.delivery import pictures
from tests.end_to_end.wire.world import World
from tests.support.standin import PATIENCE


@pytest.fixture
async def world(monkeypatch, tmp_path, caplog):
    """The real bot, in this process, on a socket. It may log warnings, but no errors."""
    for patience in ("DRAW_TIMEOUT", "DOWNLOAD_TIMEOUT"):  # These two go by real time.
        monkeypatch.setattr(pictures, patience, PATIENCE)
    async with World.standin() as standin:
        monkeypatch.setattr(discord.http.Route, "BASE", standin.api)
        monkeypatch.setattr(discord.Asset, "BASE", standin.cdn)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
        world = World(standin, tmp_path / "village.db")
        await world.start()
        yield world
        standin.faults.clear()
        await world.stop()
    assert standin.violations == []
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert world.expects_errors or not [r.getMessage() for r in errors if not r.name.startswith("discord.s")]


@pytest.fixture
async def night(world):
    """Four friends and three computers, on their first night."""
    return await world.table()
