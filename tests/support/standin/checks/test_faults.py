import asyncio

import aiohttp
import discord
import pytest

from tests.support.standin import PATIENCE, server

from .conftest import refusal

SENDS = "POST /channels/*/messages"


async def test_a_status_strikes_only_the_calls_it_is_meant_for(standin, bot, square):
    standin.faults.fail(SENDS, 400, 200000, when=lambda call: "rude" in call.text, skip=1)
    await bot.to(square).send("rude 1")
    await bot.to(square).send("kind")
    assert await refusal(bot.to(square).send("rude 2")) == 200000
    await bot.to(square).send("rude 3")
    standin.faults.fail(SENDS, 503, after_effect=True)
    with pytest.raises(discord.DiscordServerError):
        await bot.to(square).send("anyway")
    assert [post.text for post in square.posts] == ["rude 1", "kind", "rude 3", "anyway"]


async def test_the_library_waits_out_an_injected_429(standin, bot, square):
    standin.faults.rate_limit(SENDS, 0.01, is_global=True, times=2)
    await bot.to(square).send("Dawn")
    assert [(sent.status, sent.faulted) for sent in standin.requests[-3:]] == [
        (429, True),
        (429, True),
        (200, False),
    ]


@pytest.mark.parametrize(("kind", "posts"), [("drop", 0), ("lose_reply", 1)])
async def test_a_connection_drops_before_or_after_the_effect(standin, bot, square, kind, posts):
    getattr(standin.faults, kind)(SENDS)
    with pytest.raises(aiohttp.ClientConnectionError):
        await bot.to(square).send("Dawn")
    assert (len(square.posts), standin.requests[-1].status) == (posts, 0)


async def test_answering_again_after_a_lost_reply_is_no_violation(standin, bot, ana, card):
    standin.faults.lose_reply("POST /interactions/*")
    click, pressing = await bot.receive(ana.press(card, "My house"))
    with pytest.raises(aiohttp.ClientConnectionError):
        await click.response.defer()
    assert await refusal(click.response.defer()) == 40060
    assert (await pressing).answered


async def test_a_hang_holds_a_call_until_it_is_lifted(standin, bot, square):
    hang = standin.faults.hang(SENDS)
    sending = asyncio.create_task(bot.to(square).send("Dawn"))
    await hang.struck()
    assert square.posts == []
    hang.remove()
    assert (await sending).id == square.last.id


async def test_chance_is_seeded(standin, bot, square):
    async def outcomes():
        fault = standin.faults.fail(SENDS, 503, chance=0.5, seed=7)
        results = await asyncio.gather(
            *(bot.to(square).send("Hi") for _ in range(12)), return_exceptions=True
        )
        fault.remove()
        assert 1 < fault.hits == sum(isinstance(result, Exception) for result in results) < 12
        return [request.status for request in standin.requests[-12:]]

    assert await outcomes() == await outcomes()


async def test_an_upload_cut_short_has_no_effect_and_is_no_violation(standin, square, monkeypatch):
    begun, over, read_body = asyncio.Event(), asyncio.Event(), server._read_body

    async def watched(call):
        begun.set()
        try:
            await read_body(call)
        finally:
            over.set()

    monkeypatch.setattr(server, "_read_body", watched)

    async def half_a_picture():
        yield b'--cut\r\nContent-Disposition: form-data; name="files[0]"\r\n\r\nPNG'
        await begun.wait()
        raise OSError("killed")

    headers = {"Authorization": f"Bot {standin.token}", "Content-Type": "multipart/form-data; boundary=cut"}
    url = f"{standin.api}/channels/{square.id}/messages"
    async with aiohttp.ClientSession(headers=headers) as session:
        with pytest.raises(aiohttp.ClientError):
            await session.post(url, data=half_a_picture())
        await asyncio.wait_for(over.wait(), PATIENCE)
        await session.get(f"{standin.api}/users/@me")
    assert (square.posts, [request.status for request in standin.requests]) == ([], [0, 200])
