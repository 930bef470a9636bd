"""What is done with is freed at once, and does not wait for a full garbage collection."""

import gc
import weakref

import discord
import pytest

from bot.delivery import render
from bot.screens.custom_id import Action, CustomId
from bot.screens.screen import Button, Public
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
    return [thing for thing in gc.get_objects() if isinstance(thing, kind)]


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


async def test_controls_that_have_been_sent_are_freed(no_collector):
    view = render.view(Public(rows=[[Button(CustomId(Action.JOIN), "Join")]]))
    assert alive(discord.ui.Button)
    for _ in range(2):
        [row] = view.to_components()
        assert [button["label"] for button in row["components"]] == ["Join"]
    assert not alive(discord.ui.Button)
