"""Ten times the usual size."""

import asyncio
import time
from itertools import cycle, islice
from statistics import median

from benchmarks.bench import in_parallel
from benchmarks.figures import Figure, at_most
from benchmarks.players import parties_of
from benchmarks.saves import saved_nights
from bot.screens.custom_id import Action
from tests.support.standin import Avatar

CLICKS = 60
UNITS = {"memory": "MB", "database": "MB"}


async def tenfold(bench):
    """10,000 open games against 1,000, and games of 50 nights against 5. Nobody has an avatar."""
    few, some = bench.scale((1000, 100), (50, 20))
    for what, against, usual, large in (
        (f"{10 * few:,} open games", f"with {few:,}", (few, 2), (10 * few, 2)),
        (f"{some} games on night 50", "on night 5", (some, 5), (some, 50)),
    ):
        before, after = await survey(bench, *usual), await survey(bench, *large)
        for name, value in after.items():
            yield Figure(f"{what}: {name}", value, UNITS.get(name, "ms"), before[name], at_most(10), against)


async def survey(bench, games, night):
    """Memory is what the process holds beyond an empty bot's."""
    world = await bench.world()
    async with bench.running(world) as bot:
        await asyncio.sleep(0.3)
        empty = bot.rss
    parties = parties_of(world, games, 9, avatar=Avatar.NONE)
    database, last = await saved_nights(bench, parties, night), parties[-1]
    found = {"database": database.stat().st_size}
    began = time.perf_counter()
    async with bench.running(world, database) as bot:
        await last.host.go_home(last.card, last.house)
        found["start to the first click"] = time.perf_counter() - began
        await in_parallel(lambda party: party.host.go_home(party.card, party.house), parties, at_once=8)
        found["until every table has had an answer"] = time.perf_counter() - began
        found["memory"] = bot.rss - empty
        await last.give_orders()
        turns = list(islice(cycle(last.players), CLICKS))
        found["a saved order"] = median([await player.change_order() for player in turns])
        found["the journal"] = median([await read_journal(player) for player in last.players])
    return found


async def read_journal(player):
    await player.press(player.panel, Action.JOURNAL)
    return player.latency
