"""What is over leaves nothing in memory, and what is not over is left alone."""

import asyncio
import gc
import weakref

import pytest

from bot.tidying import EVERY, drop_idle_buckets, keep_tidy
from tests.support.standin.rates import Rate


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.usefixtures("no_collector")
async def test_a_finished_table_is_freed_without_waiting_for_the_collector(world, night):
    keep_tidy(world.bot)
    table = weakref.ref(await world.bot.tables.in_channel(night.channel.id))
    await night.host.slash(night.channel, "vk end")
    for guest in night.people[1:]:
        await guest.slash(night.channel, "vk end")
    await world.settle()
    assert night.is_over
    assert table() is not None
    await world.wait(EVERY)
    assert table() is None


async def test_a_rate_limit_is_forgotten_once_its_window_has_passed_and_not_before(world):
    rates, http = world.discord.rates, world.bot.http
    quiet, busy = (world.bot.get_partial_messageable(world.guild.channel().id) for _ in range(2))
    rates.sends = Rate(5, 0.01)
    await quiet.send("Once")
    await asyncio.sleep(0.05)
    rates.sends = Rate(5, 600)
    await busy.send("Again and again")
    drop_idle_buckets(http)
    assert [key.rpartition(":")[2] for key in http._buckets if not key.endswith(":")] == [str(busy.id)]
