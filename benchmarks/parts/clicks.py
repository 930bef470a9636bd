"""A click that saves a changed order and redraws the panel."""

import asyncio
import time
from itertools import cycle, islice
from statistics import median

from benchmarks.bench import FLOOR, PACE, VK, in_parallel, on_slow_disk, quiet
from benchmarks.figures import Figure, at_least, at_most, p99
from benchmarks.players import parties_of
from benchmarks.saves import saved_nights
from tests.support.standin import Avatar

IN_FLIGHT = 64
SLOW_SYNC = 5  # Milliseconds.


async def click(bench):
    """One click at a time, in one game of 19."""
    world, floor = await bench.world(), await bench.floor()
    [party] = parties_of(world, 1, 19)
    bot = await bench.bot(world, await saved_nights(bench, [party], night=3))
    await party.give_orders()
    await quiet(world)
    latencies, clicks = [], bench.scale(1500, 200)
    cpu, floor_cpu = bot.cpu_seconds, floor.process.cpu_seconds
    for player in islice(cycle(party.players), clicks):
        latencies.append(await player.change_order())
        await floor.click()
    cpu, floor_cpu = bot.cpu_seconds - cpu, floor.process.cpu_seconds - floor_cpu
    yield Figure("a saved order at 19 players, median", median(latencies), "ms", floor.median, at_most(2))
    yield Figure("p99", p99(latencies), "ms", p99(floor.latencies))
    yield Figure("CPU for each", cpu / clicks, "ms", floor_cpu / clicks)
    latencies, floor.latencies = [], []
    for player in islice(cycle(party.players), clicks // 5):
        await asyncio.sleep(PACE)
        latencies.append(await player.change_order())
        await asyncio.sleep(PACE)
        await floor.click()
    yield Figure("with both idle between clicks, median", median(latencies), "ms", floor.median, at_most(2))


async def saturated(bench):
    """Clicks a second with 64 in flight, each at its own table of nine, on this disk and on a slow one."""
    yield await race(bench, "clicks a second", VK, FLOOR, None)
    slow = (on_slow_disk(program, SLOW_SYNC) for program in (VK, FLOOR))
    yield await race(bench, f"with {SLOW_SYNC} ms added to each sync", *slow, at_least(5))


async def race(bench, what, program, floor_program, target):
    world, floor = await bench.world(), await bench.floor(floor_program, channels=IN_FLIGHT)
    parties = parties_of(world, IN_FLIGHT, 9, avatar=Avatar.NONE)
    turns = [cycle(party.players) for party in parties]
    ours, floors, seconds = [], [], bench.scale(1.5, 0.7)
    async with bench.running(world, await saved_nights(bench, parties, night=3), program):
        await in_parallel(lambda party: party.give_orders(), parties, at_once=IN_FLIGHT)
        await quiet(world)
        for _ in range(bench.scale(3, 1)):
            ours.append(await rate(lambda table: next(turns[table]).change_order(), seconds))
            floors.append(await rate(floor.click, seconds))
    return Figure(what, median(ours), "/s", median(floors), target)


async def rate(click_at, seconds):
    began = time.perf_counter()

    async def keep_clicking(table):
        clicks = 0
        while time.perf_counter() - began < seconds:
            await click_at(table)
            clicks += 1
        return clicks

    return sum(await asyncio.gather(*map(keep_clicking, range(IN_FLIGHT)))) / (time.perf_counter() - began)
