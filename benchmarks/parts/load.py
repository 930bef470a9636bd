"""Two thousand tables at once, in real time."""

import asyncio
import sys
import time
from random import Random
from statistics import median
from typing import NamedTuple

from benchmarks.bench import quiet, registered, watched
from benchmarks.evening import Diary, Evening, Habits, Tasks
from benchmarks.figures import Figure, at_least, at_most, p99
from benchmarks.players import Party, channels_of
from benchmarks.watched import pauses_in

TICK = 0.1  # Seconds between clicks on the floor.
MINUTE = 60
SEATS, COMPUTERS = 9, 4  # The computers are at every third table.


class Reading(NamedTuple):
    """The running totals at one moment."""

    at: float
    clicks: int
    floor_clicks: int
    requests: int
    cpu: float
    own_cpu: float
    rss: int


async def load(bench):
    """2,000 games of nine at normal pace, begun over 20 minutes and then played for 5 more.

    A game that ends is followed by Play again. A full garbage collection is forced in the last minute. The
    quick scale lasts just long enough for the first tables to see a roll call.
    """
    games, ramp, plateau = bench.scale((2000, 20, 5), (60, 1, 3))
    tables = games + games // 50  # At any moment a few are between games.
    world, floor, diary = await bench.world(), await bench.floor(), Diary()
    habits = [Habits(computers=COMPUTERS * (number % 3 == 2)) for number in range(tables)]
    channels = channels_of(world, tables)
    parties = [Party(channel, SEATS - each.computers) for channel, each in zip(channels, habits, strict=True)]
    bot = await bench.bot(world, program=watched(collect_after=MINUTE * (ramp + plateau - 0.5)))
    await registered(world)
    await quiet(world)

    def read():
        counts = len(diary.latencies), len(floor.latencies), len(world.requests)
        return Reading(time.perf_counter(), *counts, bot.cpu_seconds, time.process_time(), bot.rss)

    readings, stalls = [read()], []
    with Tasks() as tasks:
        evenings = [Evening(parties[n], habits[n], diary, Random(n), tasks) for n in range(tables)]
        for number, evening in enumerate(evenings):
            evening.start(evening.begin, after=MINUTE * ramp * number / tables)
        for minute in range(1, ramp + plateau + 1):
            stalls += await watch(floor, MINUTE)
            readings.append(read())
            rates = (f"{each.what} {each.amount}" for each in stretch(*readings[-2:], diary, world, floor))
            print(f"Minute {minute}:", "; ".join(rates), file=sys.stderr, flush=True)
        for evening in evenings:
            diary.note_lateness(
                {kind: late for kind, late in evening.timetable.overdue().items() if late > 0}
            )
    live = sum(evening.is_live for evening in evenings)
    yield Figure(f"games being played at the end ({diary.finished} had ended)", live, target=at_least(games))
    for figure in service(diary, floor):
        yield figure
    yield Figure("429s", sum(request.status == 429 for request in world.requests), target=at_most(0))
    yield Figure("memory, at its highest", max(each.rss for each in readings), "MB", target=at_most(400e6))
    yield Figure("for each table", (readings[-1].rss - readings[0].rss) / tables, "KB")
    full, young = (pauses_in(bot.output, full=is_full) for is_full in (True, False))
    yield Figure(f"longest of {len(full)} full garbage collections", max(full), "ms")
    yield Figure("longest young one", max(young, default=0), "ms")
    for figure in stretch(readings[ramp], readings[-1], diary, world, floor):
        yield figure._replace(what=f"once all have begun: {figure.what}")
    yield Figure("the driver's own delay, p99", p99(stalls), "ms")
    yield Figure("its longest", max(stalls), "ms")


def service(diary, floor):
    """What the players got, over the whole run."""
    latencies = diary.latencies
    yield Figure(f"median of {len(latencies):,} clicks", median(latencies), "ms", floor.median)
    yield Figure("p99, against the floor's median", p99(latencies), "ms", floor.median, at_most(20))
    yield Figure("slowest click", max(latencies), "ms", target=at_most(1))
    reasons = "".join(f"; {times} × {reason}" for reason, times in diary.unserved.most_common(3))
    yield Figure(f"clicks refused or unanswered{reasons}", diary.unserved.total(), target=at_most(0))
    yield Figure(f"panels that were waited for in vain, of {diary.panels:,}", diary.untold)
    for kind, late in diary.lateness.items():
        yield Figure(f"latest of {len(late):,} {kind} posts", max(late), "s", target=at_most(5))


def stretch(first, last, diary, world, floor):
    """The rates between two readings."""
    seconds, clicks = last.at - first.at, diary.latencies[first.clicks : last.clicks]
    counted = sum(request.rate_limited for request in world.requests[first.requests : last.requests])
    floor_median = median(floor.latencies[first.floor_clicks : last.floor_clicks])
    yield Figure("clicks", len(clicks) / seconds, "/s")
    yield Figure("p99", p99(clicks or [0]), "ms", floor_median, at_most(20))
    yield Figure("rate-limited requests", counted / seconds, "/s")
    yield Figure("the bot's CPU", (last.cpu - first.cpu) / seconds, "%")
    yield Figure("the driver's CPU", (last.own_cpu - first.own_cpu) / seconds, "%")
    yield Figure("memory", last.rss, "MB")


async def watch(floor, seconds):
    """Keeps clicking on the floor. Gives how late this process woke each time."""
    stalls, end = [], time.perf_counter() + seconds
    while (now := time.perf_counter()) < end:
        await asyncio.sleep(TICK)
        stalls.append(time.perf_counter() - now - TICK)
        await floor.click()
    return stalls
