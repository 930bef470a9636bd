import asyncio

import discord
import pytest

from tests.support.standin import PATIENCE


async def test_the_bot_hears_only_what_its_intents_ask_for(bot, square, ana):
    heard = bot.hears("message")
    await ana.say(ana.dm, "Not without the DM intent")
    await ana.say(square, "Not without the content intent")
    message = await heard
    assert (message.channel.id, message.author.display_name, message.content) == (square.id, "Annie", "")


@pytest.mark.parametrize("mishap", ["drop", "ask_to_reconnect"])
async def test_a_resume_replays_what_was_missed_once(standin, bot, ana, card, mishap):
    resumed = bot.hears("resumed")
    getattr(standin.gateway, mishap)()
    click, pressing = await bot.receive(ana.press(card, "My house"))
    await click.response.defer()
    await resumed
    assert (await pressing).answered
    assert bot.interactions.empty()
    assert (standin.gateway.identifies, standin.gateway.resumes) == (1, 1)


async def test_an_invalid_session_costs_an_identify_and_the_clicks_between(standin, bot, ana, card):
    ready = bot.hears("ready")
    standin.gateway.invalidate_sessions()
    assert not (await ana.press(card, "My house")).answered
    await ready
    assert bot.interactions.empty()
    _, _, limit = await bot.http.get_bot_gateway()
    assert (standin.gateway.identifies, limit["remaining"]) == (2, 998)


async def test_a_bad_token_is_refused(standin, unconnected):
    with pytest.raises(discord.LoginFailure):
        await unconnected.login("wrong")
    assert standin.requests[-1].status == 401


async def test_one_identify_too_many_resets_the_token(standin, unconnected):
    standin.gateway.identifies_left = 0
    token = standin.token
    with pytest.raises(discord.ConnectionClosed) as closed:
        await asyncio.wait_for(unconnected.start(token), PATIENCE)
    assert closed.value.code == 4004
    assert standin.token != token
    assert "identifies" in standin.violations.pop()


async def test_each_shard_gets_its_own_guilds(standin, unconnected):
    standin.gateway.shards = 2
    for _ in range(20):
        standin.clock.ahead += 0.001
        standin.guild()
    await unconnected.login(standin.token)
    running = asyncio.create_task(unconnected.connect())
    await asyncio.wait_for(unconnected.wait_until_ready(), PATIENCE)
    assert len(unconnected.guilds) == 20
    assert sum(session.sequence for session in standin.gateway.sessions.values()) == 2 + 20
    await unconnected.close()
    await running
