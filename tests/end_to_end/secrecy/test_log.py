"""The operator may be playing, and may paste the log into a bug report."""

import asyncio
import logging
import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.app.logs import DiscreetFormatter, describe
from data.kinds import Item, Role
from tests.support.standin import PATIENCE, BotProcess, StandIn

SABOTAGED = Path(__file__).with_name("sabotaged.py")


async def play_badly(standin):
    """A practice game as the Killer, on a bad network, up to the first dawn."""
    guild, faults = standin.guild(), standin.faults
    square, ana = guild.channel("square"), guild.person("Ana")
    faults.rate_limit(f"POST /channels/{ana.dm.id}/messages")
    lobby = await (await ana.slash(square, "vk start")).followed()
    await (await ana.choose(lobby, "killer")).followed()
    faults.rate_limit("POST /webhooks/*")
    faults.drop("PATCH /webhooks/*")
    await ana.press(lobby, "Begin")
    night = await square.wait_for("Night 1")
    await ana.wait_for("Tonight")
    faults.drop("POST /interactions/*")
    panel = await (await ana.press(night, "My house")).followed()
    await (await ana.choose(panel, panel.menus[0].options[0].value)).followed()
    houses = panel.menus[1]
    await (await ana.choose(panel, houses.options[0].value, menu=houses.custom_id)).followed()
    await (await ana.press(panel, "Done")).followed()  # The engine fails.
    faults.fail(f"POST /channels/{square.id}/messages", 400, 50035)
    faults.fail("POST /webhooks/*", 404, 10015)
    await ana.press(panel, "Done")
    await ana.wait_for("Day 1")
    return ana


async def log_and_leaks(folder, manner):
    argv, env = [sys.executable, SABOTAGED, manner], {"VK_LOG_LEVEL": "DEBUG"}
    async with StandIn(deadline=PATIENCE) as standin:
        commands = standin.faults.after_effect("PUT /applications/*", lambda _: asyncio.sleep(0))
        async with BotProcess(standin, argv, folder, env=env) as bot:
            await commands.struck()
            ana = await play_badly(standin)
            await bot.terminate()
    secrets = {
        "the token": re.escape(standin.token),
        "an interaction's token": r"token\d{17}",
        "whose DM it was": str(ana.dm.id),
        "the seed": (folder / "cwd" / "seed").read_text(encoding="utf-8"),
        "a role": rf"(?<!village.)\b({'|'.join(Role)})\b",
        "a card": rf"\b({'|'.join(item for item in Item if item is not Item.LOCK)})\b",
        "an order": "attack",
        "a file of the engine": r"engine[/\\]",
    }
    return bot.output, {
        name for name, pattern in secrets.items() if re.search(pattern, bot.output, re.IGNORECASE)
    }


async def test_the_fullest_log_tells_of_every_fault_and_of_no_secret(tmp_path):
    log, leaks = await log_and_leaks(tmp_path, "as it is")
    assert not leaks, log
    assert re.search(r"A click failed\n  ValueError at .*phases.py:\d+ > the engine", log)
    assert log.count("asyncio reported a fault\n  ValueError") == 2
    assert log.count("Nothing caught this fault\n  ValueError") == 2
    for fault in ("py.warnings reported", "rate limited", "A reply did not arrive", "HTTP 400, code 50035"):
        assert fault in log


async def test_ordinary_logging_would_have_told_all_but_the_token(tmp_path):
    _, leaks = await log_and_leaks(tmp_path, "careless")
    assert leaks == {
        "an interaction's token",
        "whose DM it was",
        "the seed",
        "a role",
        "a card",
        "an order",
        "a file of the engine",
    }


def test_a_stalled_heartbeat_is_logged_without_the_stack():
    text = "Shard ID %s heartbeat blocked for more than %s seconds.\nLoop thread traceback\nroles/black.py"
    record = logging.LogRecord("discord.gateway", logging.WARNING, "", 0, text, (0, 10), None)
    assert (
        DiscreetFormatter().format(record).endswith("Shard ID 0 heartbeat blocked for more than 10 seconds.")
    )


@pytest.mark.parametrize(
    ("query", "told"),
    [
        ("SELECT CAST('killer' || x'ff' AS TEXT)", "OperationalError"),
        ("SELECT * FROM games", "SQLite: no such table: games"),
    ],
)
def test_a_database_fault_never_quotes_a_row(query, told):
    with closing(sqlite3.connect(":memory:")) as database, pytest.raises(sqlite3.Error) as caught:
        database.execute(query).fetchall()
    assert describe(caught.value) == told
