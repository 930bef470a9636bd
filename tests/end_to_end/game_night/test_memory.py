"""What is done with is freed at once, and does not wait for a full garbage collection."""

import gc
import weakref

import discord
import pytest

from bot.tables.table import Table
from tests.support.village.crowd import Crowd


@pytest.fixture
def no_collector():
    gc.collect(1)
    gc.freeze()  # Earlier tests' leavings are not listed.
    gc.disable()
    yield
    gc.enable()
    gc.unfreeze()


def alive(kind):
    return [thing for thing in gc.get_objects() if type(thing) is kind]


async def test_a_finished_game_leaves_neither_its_table_nor_its_clicks(village, no_collector):
    await village.lobby(4, computers=2)
    [table] = map(weakref.ref, alive(Table))
    assert alive(discord.Interaction)  # The one whose token edits the lobby.
    village.deal_with(seed=4)
    crowd = Crowd(village, seed=4)
    await crowd.begin()
    await crowd.play_to_the_end()
    assert table() is None
    assert not alive(discord.Interaction)
