"""What a round costs of the 50 requests a second."""

import asyncio
from random import Random

from benchmarks.bench import hasty, until
from benchmarks.evening import LATEST, Diary, Evening, Habits, Tasks
from benchmarks.figures import Figure, at_most
from benchmarks.players import parties_of
from benchmarks.saves import peaceful_game, saving
from bot.tables.settings import Settings
from data.kinds import Language
from engine.state import Phase

IN_TIME = Habits(chat=False, peaceful=True, in_channel=1, latest=0.7)  # Before the nudge.


async def requests(bench):
    """Rate-limited requests from the post of night 2 to that of night 3, with nine people and a roll call.

    The game is taken up on day 1 with black unarmed, so that all nine live through the round. Each must be
    sent their panel at dusk and at dawn.
    """
    usual = IN_TIME._replace(speed=bench.scale(20, 40))
    cases = (usual, usual._replace(in_channel=0), usual._replace(latest=LATEST), usual._replace(chat=True))
    in_channel, by_dm, late, busy = await asyncio.gather(*(cost_of_a_round(bench, each) for each in cases))
    yield Figure("a round played in the channel", in_channel, target=at_most(8))
    yield Figure("a round played by DM", by_dm, target=at_most(8))
    yield Figure("a round in which some act only after their nudge", late, target=at_most(8))
    yield Figure("added by a busy chat's bars", busy - in_channel)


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
            await until(lambda: evening.dusks, "the game did not go on")
            untold = diary.untold
            await until(lambda: len(evening.dusks) == 2, "the game did not go on")
    assert len(evening.living) == 9
    assert not diary.unserved, diary.unserved
    assert diary.untold == untold, "somebody was sent no panel"
    # A card is seen just after its request arrives, so this counts the second and not the first.
    dusk, next_dusk = evening.dusks
    return sum(request.rate_limited and dusk < request.time <= next_dusk for request in world.requests)
