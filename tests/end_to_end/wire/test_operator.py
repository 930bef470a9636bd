"""Faults that only the operator or a server's manager can mend."""

import pytest

from bot.app.second_copy import DEFEATS_BORNE
from bot.cli.doctor import check_contents
from bot.cli.rehearsal.posting import disarmed
from bot.delivery import render
from bot.screens.custom_id import Action, CustomId
from bot.screens.screen import Button, Public
from bot.tables.settings import ServerSettings
from tests.end_to_end.wire.players import control, press
from tests.support.standin import PATIENCE

CALLBACK = "POST /interactions/*"


async def test_a_computers_fault_is_shown_in_full_only_once_its_game_is_over(world, monkeypatch):
    def think_about_the_killer(*_, **__):
        raise KeyError("Zenobia")

    async def report():
        return "\n".join([text async for _, _, text in check_contents(world.bot.database, world.database)])

    world.expects_errors = True
    monkeypatch.setattr("engine.autoplay.think", think_about_the_killer)
    party = await world.table()
    assert "once the game is over" in await report()
    assert "killer" not in await report()
    await world.end(party)
    await world.settle()
    await world.restart()
    assert "in think_about_the_killer" in await report()
    assert (await report()).endswith("\nKeyError"), "a message may quote a player"


async def test_a_deleted_channel_bars_no_other(world):
    ana, square = world.guild.person("Ana"), world.guild.channel()
    first, second = world.guild.channel("first"), world.guild.channel("second")
    await world.bot.servers.configure(world.guild.id, ServerSettings(channels=(first.id, second.id)))
    first.delete()
    refusal = (await ana.slash(square, "vk start")).message.text
    assert (str(first.id) in refusal, str(second.id) in refusal) == (False, True)
    await world.stop()
    second.delete()
    await world.start()
    assert control((await ana.slash(square, "vk start")).message, Action.JOIN)


async def test_a_copy_with_a_game_outlasts_a_rival_for_a_while(world, night, caplog, monkeypatch):
    monkeypatch.setattr("bot.delivery.reply.LIBRARYS_RETRY", PATIENCE)  # However slowly the refusal comes.
    world.expects_errors = True
    world.faults.fail(CALLBACK, 400, 40060, after_effect=True, times=None)
    await night.host.slash(world.guild.channel(), "vk start")
    await world.settle()
    assert len(await world.bot.games.unfinished()) == 1
    assert "Another copy of the bot" in caplog.text
    for _ in range(DEFEATS_BORNE - 1):
        assert not world.bot.second_copy.gave_way.is_set()
        await press(night.host, night.card, Action.PANEL)
        await world.settle()
    assert world.bot.second_copy.gave_way.is_set()


async def test_a_copy_with_no_game_gives_way_to_one_that_posts(world):
    theirs = Public("Night 1", rows=[[Button(CustomId(Action.PANEL, game=7), "My house")]])
    square = world.bot.get_partial_messageable(world.guild.channel().id)
    await square.send(**disarmed(render.new_message(theirs)))
    await world.settle()
    assert not world.bot.second_copy.gave_way.is_set(), "a rehearsal is no rival"
    await square.send(**render.new_message(theirs))
    await world.settle()
    assert world.bot.second_copy.gave_way.is_set()


@pytest.mark.parametrize("fault", ["lose_reply", "drop"])
async def test_our_own_answer_is_not_taken_for_a_rivals(world, fault):
    getattr(world.faults, fault)(CALLBACK)
    await world.lobby(2)
    assert len(await world.bot.games.unfinished()) == 1
