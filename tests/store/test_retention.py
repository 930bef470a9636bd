"""Nothing is erased by downtime, a wrong token or a wrong clock, and what is erased stays erased."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.app import retention
from bot.cli import backup
from bot.screens.custom_id import Action
from bot.tables.rules.pacing import DAY, HOUR
from tests.end_to_end.wire.players import control, place_of, press
from tests.end_to_end.wire.world import Wall
from tests.store.bytes import found
from tests.support.standin import PATIENCE

YEAR = 365 * DAY


@pytest.fixture(autouse=True)
def few_heartbeats(world, monkeypatch):
    """A server's grace is three hours, and they pass in few steps."""
    monkeypatch.setattr(retention, "ABSENCE", 3 * HOUR)
    world.bot.clock.beat = HOUR


async def restart(world, downtime=0, *, wrong_by=0):
    """From here on, the bot's clock is so far from Discord's."""
    await world.stop()
    world.discord.clock.time += downtime
    world.wall = Wall()
    world.wall.time = world.discord.clock.time + wrong_by
    await world.start()
    world.bot.clock.beat = HOUR


async def count(world, table):
    return (await world.bot.database.read(f"SELECT count(*) FROM {table}"))[0][0]


async def story(world, channel=None):
    """A game that a moderator ends at once."""
    party = await world.table(2, channel=channel)
    await world.end(party)
    await world.settle()
    return party


async def recap(party):
    return (await party.host.slash(party.channel, "vk recap")).message


async def ask_to_forget(person, channel):
    return await press(person, (await person.slash(channel, "vk forget-me")).message, Action.FORGET)


async def forget(person, channel):
    """Gives the answer once it says that the person is forgotten, and not a moment later."""
    answer = await ask_to_forget(person, channel)
    return await person.wait_for(lambda message: message is answer and "forgotten you" in message.text)


@pytest.mark.parametrize(("when_played", "afterwards"), [(0, YEAR), (-YEAR, 0), (YEAR, -YEAR)])
async def test_a_story_keeps_its_thirty_days_whatever_the_clock_says(world, when_played, afterwards):
    await restart(world, wrong_by=when_played)
    party = await story(world)
    for days, stories in ((29, 1), (2, 0)):
        await restart(world, days * DAY, wrong_by=afterwards)
        await recap(party)
        await world.wait(HOUR)
        assert (await count(world, "games"), await count(world, "servers")) == (stories, 1)


async def test_a_story_expires_in_a_server_where_nobody_speaks(world):
    await story(world)
    await restart(world, 30 * DAY - 2 * HOUR)
    await (await world.lobby(1)).host.slash(world.guild.channel(), "vk stats")
    await world.wait(HOUR)
    await restart(world)
    await world.wait(3.5 * HOUR)
    assert await world.bot.database.read("SELECT id FROM games WHERE has_story") == []


async def test_the_recap_is_of_the_later_game_though_the_clock_was_set_back(world):
    first = await story(world)
    await restart(world, HOUR, wrong_by=-DAY)
    second = await story(world, first.channel)
    assert await world.bot.games.last_story(first.channel.id) == place_of(second.card)[0]


async def test_downtime_does_not_count_as_absence(world):
    await story(world)
    await world.stop()
    world.guild.remove_bot()
    await world.start()
    await restart(world, 8 * DAY)
    await world.wait(2.5 * HOUR)
    assert await count(world, "games") == 1
    await restart(world)
    await world.wait(1.5 * HOUR)
    assert found(world.database, world.guild.id) == []


async def test_another_applications_token_erases_nothing_however_long_it_runs(world):
    await story(world)
    await world.stop()
    world.guild.remove_bot()
    world.discord.application["id"] = "42"
    await world.start()
    world.discord.guild("Its own")
    await world.settle()
    await restart(world, 8 * DAY)
    await world.wait(5 * HOUR)
    assert await count(world, "games") == 1


async def test_a_game_waits_out_a_wrong_token(world, night, caplog):
    game, right = place_of(night.card)[0], world.discord.application["id"]
    await world.stop()
    world.guild.remove_bot()
    world.discord.application["id"] = "42"
    await world.start()
    world.bot.clock.beat = HOUR
    await world.wait(DAY + HOUR)
    assert "Is this the right token?" in caplog.text
    await world.stop()
    world.discord.application["id"] = right
    world.guild.add_bot()
    await world.start()
    await world.wait(20)
    assert (await world.bot.tables.get(game)).serial == 1
    assert control(await press(night.host, night.card, Action.PANEL), Action.DONE)


async def test_a_dm_that_is_being_opened_does_not_bring_a_person_back(world):
    opening = world.faults.hang("POST /users/@me/channels", when=lambda call: str(ana.id) in call.text)
    ana, square = world.guild.person("Zenobia"), world.guild.channel()
    lobby = (await ana.slash(square, "vk start", pace="slow")).message
    await press(world.guild.person("Bo"), lobby, Action.JOIN)
    await press(ana, lobby, Action.BEGIN)
    await opening.struck()
    await forget(ana, square)
    opening.remove()
    await world.settle()
    assert found(world.database, ana.id, ana.name, ana.dm.id) == []


async def test_an_edit_that_fails_after_the_game_does_not_bring_a_person_back(world):
    party = await world.table(2)
    async with asyncio.timeout(PATIENCE):
        edit = world.faults.hang("PATCH *", times=None)
        await press(party.host, await press(party.host, party.card, Action.PANEL), Action.DONE)
        await world.end(party)
        await edit.struck()
        await ask_to_forget(party.host, party.channel)
    for post in party.channel.posts:
        post.delete()
    edit.remove()
    await world.settle()
    assert found(world.database, party.host.id, party.host.name) == []


@pytest.mark.parametrize("command", ["vk start", "vk notify"])
async def test_a_command_that_is_under_way_does_not_bring_a_server_back(world, command):
    ana, square = world.guild.person("Zenobia"), world.guild.channel()
    await world.bot.retention.erase_server(world.guild.id)
    assert (await ana.slash(square, command)).answered
    await world.settle()
    assert found(world.database, world.guild.id, ana.id, square.id) == []
    world.guild.remove_bot()
    world.guild.add_bot()
    await world.settle()
    assert control((await ana.slash(square, "vk start")).message, Action.JOIN)


async def test_a_dm_lobby_that_was_left_is_forgotten(world):
    ana = world.guild.person("Zenobia")
    await press(ana, (await ana.slash(ana.dm, "vk start")).message, Action.LEAVE)
    await world.settle()
    await forget(ana, ana.dm)
    assert found(world.database, ana.id, ana.dm.id) == []


async def test_forgetting_is_finished_once_another_reader_lets_go(world):
    party = await story(world)
    with closing(sqlite3.connect(world.database)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM games").fetchall()
        assert "has forgotten you" in (await forget(party.host, party.channel)).text
        await world.wait(60)
        assert control((await party.people[1].slash(party.channel, "vk start")).message, Action.JOIN)
        reader.rollback()
        await world.wait(30)
        assert found(world.database, party.host.id, party.host.name) == []


async def test_a_restored_backup_has_the_last_word_in_the_channel(world, tmp_path):
    party = await world.table()
    night = place_of(party.card)
    backup.back_up(world.database, tmp_path / "copy.db")
    await world.reach_vote(party)
    await world.stop()
    shutil.copy(tmp_path / "copy.db", world.database)
    await world.start()
    await restart(world)
    assert place_of(party.card) == night
    assert sum("restored from a backup" in post.text for post in party.channel.posts) == 1
