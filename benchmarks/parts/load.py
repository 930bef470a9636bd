"""A thousand tables at once, in real time."""

import asyncio
import time
from random import Random
from statistics import median

from benchmarks.bench import quiet, registered
from benchmarks.evening import Diary, Evening, Habits, Tasks
from benchmarks.figures import Figure, at_least, at_most, p99
from benchmarks.players import parties_of

TICK = 0.1  # Seconds between clicks on the floor.


async def load(bench):
    """1,000 games of nine at normal pace, begun over 15 minutes and then played for 3 more.

    A game that ends is followed by Play again. Half of the people use their panel in the channel, and half
    by DM. The quick scale lasts just long enough for the first tables to see a dawn.
    """
    games, ramp, plateau = bench.scale((1000, 900, 180), (60, 54, 160))
    tables = games + games // 50  # At any moment a few are between games.
    world, floor, diary = await bench.world(), await bench.floor(), Diary()
    parties = parties_of(world, tables, 9)
    bot = await bench.bot(world)
    await registered(world)
    await quiet(world)
    at_rest = bot.rss
    with Tasks() as tasks:
        evenings = [Evening(party, Habits(), diary, Random(n), tasks) for n, party in enumerate(parties)]
        for number, evening in enumerate(evenings):
            evening.start(evening.begin, after=ramp * number / tables)
        stalls = await watch(floor, ramp / 3)
        warm = bot.rss  # By now the picture's caches are full.
        stalls += await watch(floor, ramp * 2 / 3)
        began, clicks = time.perf_counter(), len(diary.latencies)
        cpu, own_cpu = bot.cpu_seconds, time.process_time()
        stalls += await watch(floor, plateau)
        cpu, own_cpu, rss = bot.cpu_seconds - cpu, time.process_time() - own_cpu, bot.rss
        seconds = time.perf_counter() - began
        lateness = diary.lateness + [evening.overdue() for evening in evenings]
    counted = [request.time for request in world.requests if request.rate_limited]
    latencies, live = diary.latencies, sum(evening.is_live for evening in evenings)
    yield Figure(
        f"games being played at the end ({diary.finished} had finished)", live, target=at_least(games)
    )
    yield Figure(f"median of {len(latencies):,} clicks", median(latencies), "ms", floor.median)
    yield Figure("p99, against the floor's median", p99(latencies), "ms", floor.median, at_most(40))
    yield Figure("slowest click", max(latencies), "ms", target=at_most(3))
    reasons = "".join(f"; {times} × {reason}" for reason, times in diary.unserved.most_common(3))
    yield Figure(f"clicks refused or unanswered{reasons}", diary.unserved.total(), target=at_most(0))
    yield Figure(
        f"latest of {len(diary.lateness):,} posts, after its countdown", max(lateness), "s", target=at_most(5)
    )
    yield Figure("429s", sum(request.status == 429 for request in world.requests), target=at_most(0))
    yield Figure("rate-limited requests while games begin", sum(t < began for t in counted) / ramp, "/s")
    yield Figure("rate-limited requests once all have", sum(t >= began for t in counted) / seconds, "/s")
    yield Figure("clicks, once all have", (len(latencies) - clicks) / seconds, "/s")
    yield Figure("the bot's CPU then, of one core", cpu / seconds, "%")
    yield Figure("the bot's memory at the end", rss, "MB")
    yield Figure("over a fresh start, for each table", (rss - at_rest) / tables, "KB")
    more = (rss - warm) / (tables * 2 / 3)
    yield Figure("for each table after the first third", more, "KB", target=at_most(100e3))
    yield Figure("the driver's CPU, with the stand-in's", own_cpu / seconds, "%")
    yield Figure("the driver's own delay, p99", p99(stalls), "ms")


async def watch(floor, seconds):
    """Keeps clicking on the floor. Gives how late this process woke each time."""
    stalls, end = [], time.perf_counter() + seconds
    while (now := time.perf_counter()) < end:
        await asyncio.sleep(TICK)
        stalls.append(time.perf_counter() - now - TICK)
        await floor.click()
    return stalls
