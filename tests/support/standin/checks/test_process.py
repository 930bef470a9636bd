"""A process under the stand-in's control, with the benchmarks' floor as the bot."""

import asyncio
import contextlib
import runpy
import sqlite3
import sys
from pathlib import Path

from tests.support.standin import BotProcess

BENCHMARKS = Path(__file__).parents[4] / "benchmarks"


async def test_the_floor_is_frozen_killed_and_started_again(standin, square, ana, tmp_path):
    argv = [sys.executable, BENCHMARKS / "slow_disk.py", 1, BENCHMARKS / "floor.py"]
    async with BotProcess(standin, argv, tmp_path) as bot:
        card = (await ana.slash(square, "floor")).message
        assert bot.rss > 10 * 2**20
        bot.freeze()
        pressing = asyncio.create_task(ana.press(card, "Click"))
        await asyncio.sleep(0.05)
        assert not pressing.done()

        killing = standin.faults.after_effect("POST /interactions/*", lambda call: bot.kill())
        bot.thaw()
        last_click = await pressing
        await killing.struck()
        assert not bot.running
        assert not (await ana.press(card, "Click")).answered
        with contextlib.closing(sqlite3.connect(bot.database)) as database:
            [(state,)] = database.execute("SELECT state FROM games")
        assert (len(state), int(state[:16], 16)) == (6144, last_click.id)

        await bot.start()
        assert (await ana.press(card, "Click")).answered
        await bot.terminate()
        assert (standin.gateway.identifies, standin.gateway.connected) == (2, False)
        assert "connected to Gateway" in bot.output


def test_the_slow_disk_holds_up_each_commit_that_wrote(monkeypatch):
    syncs = []
    monkeypatch.setattr("time.sleep", syncs.append)
    slow_connection = runpy.run_path(str(BENCHMARKS / "slow_disk.py"))["SlowConnection"]
    with contextlib.closing(slow_connection(":memory:", delay=0.005)) as database:
        database.execute("CREATE TABLE games (state)")
        database.executemany("INSERT INTO games VALUES (?)", "abc")
        database.commit()
        assert syncs == [0.005]
        for script, expected in [
            ("BEGIN IMMEDIATE; UPDATE games SET state = 1; DELETE FROM games; commit", 1),
            ("INSERT INTO games VALUES (1)", 1),
            ("BEGIN; SELECT * FROM games; COMMIT", 0),
            ("BEGIN; DELETE FROM games; ROLLBACK; BEGIN; COMMIT", 0),
        ]:
            syncs.clear()
            database.executescript(script)
            assert len(syncs) == expected, script
