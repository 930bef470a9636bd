"""Two copies of the bot with one token and two databases."""

import asyncio
import sqlite3
from contextlib import closing

from tests.cli.operator import VK, until
from tests.support.standin import BotProcess


def games_in(bot):
    with closing(sqlite3.connect(bot.database)) as database:
        return database.execute("SELECT count(*) FROM games").fetchone()[0]


async def test_one_stops_and_says_why_and_the_other_deals_once(operator, standin, tmp_path):
    copies = operator.bot, BotProcess(standin, [VK], tmp_path / "second")
    async with copies[0], copies[1]:
        square, ana, lobby = await operator.open_lobby()
        [loser] = await until(lambda: [copy for copy in copies if not copy.running])
        assert await loser.exited() == 2
        assert "Another copy of the bot is running with this token" in loser.output.splitlines()[-1]
        assert sorted(map(games_in, copies)) == [0, 1]
        assert games_in(loser) == 0
        await ana.press(lobby, "Begin")
        await square.wait_for("Night 1")
        await asyncio.sleep(0.1)
        assert sum(bool(post.embeds) for post in square.posts) == 2  # The bot's hello may be there too.
    [beaten] = standin.violations
    assert "40060" in beaten
    standin.violations.clear()
