"""The real program in a process of its own: killed, stopped, frozen and restarted in a loop."""

import asyncio
import sys

import pytest

from bot.screens.custom_id import Action
from tests.end_to_end.wire import audit
from tests.end_to_end.wire.kills import HOUR, ordeal
from tests.end_to_end.wire.launcher import SharedTime
from tests.end_to_end.wire.players import Party, control, place_of, press
from tests.end_to_end.wire.world import until
from tests.support.standin import PATIENCE, BotProcess, StandIn

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")


@pytest.fixture
async def bot(tmp_path):
    time = SharedTime.create(tmp_path / "time", speed=1)
    async with StandIn(clock=time, rate_limits=False, deadline=PATIENCE) as standin:
        bot = BotProcess(standin, time.argv, tmp_path)
        yield bot
        await bot.kill()
    assert standin.violations == []
    assert "Traceback" not in bot.output
    assert " ERROR " not in bot.output


async def test_games_survive_being_killed(tmp_path):
    trial = await ordeal(tmp_path, kills=3, tables=2, speed=120)
    assert trial.faults == []
    assert trial.figures["games finished"] >= 2


async def test_a_sealed_answer_survives_a_kill(bot):
    await bot.start()
    party = Party(bot.standin.guild().channel(), 4)
    night = await party.begin("normal")
    for person in party.people:  # With no orders but the Killer's default, the game cannot end tonight.
        await press(person, await press(person, night, Action.PANEL), Action.DONE)
    await party.channel.wait_for("Dawn 1")
    dawn = party.card
    panels = [(person, await press(person, dawn, Action.PANEL)) for person in party.people]
    first, *others = [pair for pair in panels if control(pair[1], Action.TRUTH)]
    await press(*first, Action.TRUTH)
    await bot.kill()
    await bot.start()
    for other in others:
        await press(*other, Action.DONE)
    await until(lambda: audit.is_roll_call(party.card))
    assert party.card.text.count("says nothing") == len(others)
    assert first[0].name in party.card.text


async def test_a_frozen_bot_gives_the_time_back_and_sigterm_in_mid_post_loses_nothing(bot):
    standin = bot.standin
    await bot.start()
    party = Party(standin.guild().channel(), 4)
    lobby = await party.gather()
    post = standin.faults.hang("POST /channels/*", when=lambda call: call.channel.guild)
    await party.host.press(lobby, "Begin")
    await post.struck()
    assert await bot.terminate() == 0
    post.remove()  # Discord takes the post after all, and nobody is there to tick it off.
    await until(lambda: place_of(party.card)[1])
    standin.clock.jump(HOUR)
    await bot.start()
    await until(lambda: audit.closes_at(party.card) > standin.clock())
    first = audit.closes_at(party.card)

    bot.freeze()
    standin.clock.jump(HOUR)
    standin.gateway.drop()
    bot.thaw()
    await party.channel.wait_for(audit.SAFE)
    await until(lambda: audit.closes_at(party.card) >= first + HOUR)
    assert audit.wrong_posts(party) == []
    assert await bot.interrupt() == 0
    assert standin.commands.syncs == 1


async def test_a_second_process_is_refused_in_one_line_and_the_first_plays_on(world, night, tmp_path):
    argv = SharedTime.create(tmp_path / "time", speed=1).argv
    second = BotProcess(world.discord, argv, tmp_path / "second", database=world.database)
    await second.launch()
    assert await second.exited() == 1
    [line] = second.output.splitlines()
    assert "Another vk" in line
    assert world.discord.gateway.identifies == 1
    await world.next_card(night)


async def test_ctrl_c_stops_a_start_that_hangs(bot):
    login = bot.standin.faults.hang("GET /users/@me")
    await bot.launch()
    await login.struck()
    assert await bot.interrupt() == 0


async def test_a_crash_loop_waits_before_it_spends_more_identifies(bot):
    bot.standin.gateway.identifies_left = 499
    await bot.launch()
    await until(lambda: "Waiting 180 s" in bot.output)
    await asyncio.sleep(0.1)
    assert await bot.terminate() == 0
    assert bot.standin.gateway.identifies == 0
