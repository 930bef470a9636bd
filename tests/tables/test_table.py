"""The table itself: commits, what it shows, and when it closes."""

import asyncio
import subprocess
import sys

import pytest

from bot.runtime.tasks import Background
from bot.tables.alarm import Alarm
from bot.tables.denial import DeniedError, TableClosedError
from bot.tables.rules import hosting, phases, presence
from bot.tables.state import Stage
from bot.tables.table import Table
from data.kinds import Side, Verb
from engine.state import Phase
from tests.support.tabletop import caller

FOUR = ("killer knife", "villager", "villager", "villager")


async def test_a_whole_game_from_lobby_to_ending(top):
    await top.begin(*FOUR)
    await top.play(1, Verb.ATTACK, "knife", 2)
    await top.done(1, 2, 3, 4)
    await top.until(Phase.VOTE)
    assert top.village.living == (1, 3, 4)
    for voter, target in ((1, 3), (3, 1), (4, 1)):
        await top.play(voter, Verb.VOTE, target)
    await top.next_phase()
    assert top.state.stage is Stage.OVER
    assert top.store.saved.hindsight().ending.side is Side.RED


def test_tables_and_screens_load_neither_discord_nor_sqlite():
    look = "import sys, bot.tables.registry, bot.screens.owed_post, bot.screens.panel; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", look], capture_output=True, text=True, check=True).stdout
    assert "bot.tables.table" in loaded.split()
    assert not {"discord", "sqlite3"} & set(loaded.split())


async def test_a_phase_has_no_view_until_its_post_is_out(top):
    await top.begin(*FOUR)
    top.delivering = False
    await top.next_phase()
    assert top.table.open_phase is None
    assert top.state.timer.deadline is None
    top.delivering = True
    await top.deliver()
    assert top.phase is Phase.DAY


async def test_a_rule_that_raises_changes_nothing(top):
    await top.begin(*FOUR)
    before = top.state.copy()

    def half_done(change):
        presence.arrive(change, 2)
        hosting.pause(change, caller(1))
        hosting.pause(change, caller(2))

    with pytest.raises(DeniedError):
        await top.do(half_done)
    assert top.state == top.store.saved.state == before


async def test_a_table_whose_ending_is_out_refuses_changes(top):
    await top.begin(*FOUR)
    await top.do(hosting.end, caller(99, moderator=True))
    with pytest.raises(TableClosedError):
        await top.do(lambda _: None)


async def test_a_jump_is_saved_before_it_is_played_out_and_a_restart_takes_it_up(top):
    await top.begin(*FOUR, humans=2)
    await top.table.commit(phases.jump_to_ending)
    assert top.table.open_phase is None
    assert top.store.saved.hindsight() is None
    top.table = Table(top.store.saved, top.store, top.clock, lambda _: None)
    await top.wait(0)
    assert top.state.stage is Stage.OVER
    assert not top.store.saved.hindsight().ending.cut_short


async def test_a_restart_from_a_heartbeat_before_a_jump_waits_for_it_without_spinning(top):
    await top.begin(*FOUR, humans=2)
    await top.table.commit(phases.jump_to_ending)
    top.clock.set(top.clock.now() - 5)
    ticks = []

    class Counted(Table):
        async def tick(self):
            ticks.append(await asyncio.sleep(0))

    background = Background(top.clock)
    alarm = Alarm(Counted(top.store.saved, top.store, top.clock, lambda _: None), background, None)
    alarm.ring_now()
    for _ in range(20):
        await asyncio.sleep(0)
    await background.close(0)
    assert len(ticks) == 1


async def test_a_jump_drops_the_post_of_the_phase_that_it_stops(top):
    await top.begin(*FOUR, humans=2)
    top.delivering = False
    await top.do(phases.advance)
    assert top.state.outbox.posts
    await top.table.commit(phases.jump_to_ending)
    assert not top.state.outbox.posts
