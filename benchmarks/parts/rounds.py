"""What a round costs of the 50 requests a second."""

import asyncio
from random import Random

from benchmarks.bench import hasty, until
from benchmarks.evening import Diary, Evening, Habits, Tasks
from benchmarks.figures import Figure, at_most
from benchmarks.players import parties_of
from benchmarks.saves import peaceful_game, saving
from bot.tables.settings import Settings
from data.kinds import Language
from engine.state import Phase

PLACES = {"by DM": 0, "in the channel": 1}


async def requests(bench):
    """Rate-limited requests from the card of night 2 to that of night 3, with nine people.

    The game is taken up on day 1 with black unarmed, so that all nine live through the round.
    """
    speed = bench.scale(25, 40)
    habits = [
        Habits(chat, peaceful=True, in_channel=share, speed=speed)
        for share in PLACES.values()
        for chat in (False, True)
    ]
    costs = iter(await asyncio.gather(*(cost_of_a_round(bench, each) for each in habits)))
    for place in PLACES:
        calm, busy = next(costs), next(costs)
        yield Figure(f"a quiet round after night 1, panels {place}", calm, target=at_most(10))
        yield Figure("added by a busy day's bar", busy - calm, target=at_most(6))


async def cost_of_a_round(bench, habits):
    # The stand-in's limits go by real time, so they cannot be held against a faster clock.
    world, diary = await bench.world(rate_limits=False), Diary()
    [party] = parties_of(world, 1, 9)
    game = peaceful_game(9, 1, Phase.DAY)
    for player in game.players:
        player.ready_on += 1
    async with saving(bench) as saves:
        saves.seat(party, game, settings=Settings((Language.EN,)), announced=False)
    with Tasks() as tasks:
        evening = Evening(party, habits, diary, Random(0), tasks)
        async with bench.running(world, saves.path, hasty(speed=habits.speed, allowance=habits.speed)):
            await until(lambda: len(evening.dusks) == 2, "the game did not go on")
    assert len(evening.living) == 9
    assert not diary.unserved, diary.unserved
    # A card is seen just after its request arrives, so this counts the second and not the first.
    dusk, next_dusk = evening.dusks
    return sum(request.rate_limited and dusk < request.time <= next_dusk for request in world.requests)
