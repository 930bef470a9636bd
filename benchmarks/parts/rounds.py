"""What a round costs of the 50 requests a second."""

import asyncio
from random import Random

from benchmarks.bench import hasty, until
from benchmarks.evening import Diary, Evening, Habits, Tasks
from benchmarks.figures import Figure, at_most
from benchmarks.players import parties_of
from benchmarks.saves import game_without_weapons, saving
from bot.tables.settings import Settings
from data.kinds import Language

PLACES = {"by DM": 0, "in the channel": 1}


async def requests(bench):
    """Rate-limited requests from one dusk to the next, for nine people who all stay alive."""
    speed, rounds = 40, bench.scale(2, 1)
    habits = [
        Habits(chat, peaceful=True, in_channel=share, speed=speed)
        for share in PLACES.values()
        for chat in (False, True)
    ]
    costs = iter(await asyncio.gather(*(dearest_round(bench, each, rounds) for each in habits)))
    for place in PLACES:
        calm, busy = next(costs), next(costs)
        yield Figure(f"a quiet round after night 1, panels {place}", calm, target=at_most(10))
        yield Figure("added by a busy day's bar", busy - calm, target=at_most(6))


async def dearest_round(bench, habits, rounds):
    # The stand-in's limits go by real time, so they cannot be held against a faster clock.
    world, diary = await bench.world(rate_limits=False), Diary()
    [party] = parties_of(world, 1, 9)
    async with saving(bench) as saves:
        saves.seat(party, game_without_weapons(9), settings=Settings((Language.EN,)), announced=False)
    with Tasks() as tasks:
        evening = Evening(party, habits, diary, Random(0), tasks)
        async with bench.running(world, saves.path, hasty(speed=habits.speed, allowance=habits.speed)):
            await until(lambda: len(evening.dusks) >= rounds + 2, "the game did not go on")
    assert len(evening.living) == 9
    assert not diary.unserved, diary.unserved
    # A card is seen just after its request arrives, so each span holds the card that ends it.
    spans = zip(evening.dusks[1:], evening.dusks[2:], strict=False)
    return max(sum(r.rate_limited and dusk < r.time <= end for r in world.requests) for dusk, end in spans)
