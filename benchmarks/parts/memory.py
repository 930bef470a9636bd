"""The resident memory that a live game takes."""

from benchmarks.bench import hasty, in_parallel, quiet
from benchmarks.figures import Figure
from benchmarks.players import Party, parties_of
from benchmarks.saves import saved_nights

FEW = 10
UNLIMITED = hasty(allowance=100)
AT_ONCE = 8


async def memory(bench):
    """For each game of nine on night 3, with its avatars and a click from everyone."""
    many = bench.scale(400, 100)
    more = await with_live_games(bench, many) - await with_live_games(bench, FEW)
    yield Figure(f"for each live game, from {FEW} to {many}", more / (many - FEW), "KB")


async def with_live_games(bench, games):
    world = await bench.world(rate_limits=False)
    parties = parties_of(world, games, 9)
    async with bench.running(world, await saved_nights(bench, parties, night=3), UNLIMITED) as bot:
        await in_parallel(Party.go_home, parties, at_once=AT_ONCE)
        await quiet(world)
        return bot.rss
