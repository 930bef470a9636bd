import asyncio
import io

import discord
import pytest

from tests.support.standin import Avatar, Kind, Permission, Rate, StandIn

from .conftest import refusal


def picture(data=b"village"):
    return discord.File(io.BytesIO(data), "village.png", description="Seven houses")


async def test_a_picture_is_posted_swapped_and_deleted(standin, bot, square, ana):
    dawn = discord.Embed(title="Dawn").set_image(url="attachment://village.png")
    sent = await bot.to(square).send(embed=dawn, file=picture())
    assert sent.embeds[0].image.url.startswith(standin.cdn)
    await sent.edit(content="Rain", attachments=[picture(b"wet")])
    await sent.delete()
    assert square.posts == []
    assert [(seen.text, seen.attachments[0].data) for seen in ana.shown] == [
        ("Dawn", b"village"),
        ("Rain\nDawn", b"wet"),
    ]
    assert await refusal(sent.edit(content="Again")) == 10008


async def test_history_pages_both_ways_and_hides_nonces_and_chat(bot, square, ana):
    channel = bot.to(square)
    sent = [await channel.send(str(n), nonce=n) for n in range(5)]
    await ana.say(square, "I am the police")
    assert sent[1].nonce == "1"
    assert [m.content async for m in channel.history(after=sent[0], limit=2)] == ["1", "2"]
    assert [m.content async for m in channel.history(before=sent[4], limit=2)] == ["3", "2"]
    assert [(m.content, m.nonce) async for m in channel.history(limit=2)] == [("", None), ("4", None)]
    square.deny(Permission.READ_MESSAGE_HISTORY)
    assert [m async for m in channel.history()] == []
    assert await refusal(channel.fetch_message(sent[0].id)) == 50001


async def test_a_nonce_holds_until_it_expires(standin, bot, square):
    first = await bot.to(square).send("Dawn", nonce="a")
    assert (await bot.to(square).send("Dawn", nonce="a")).id == first.id
    standin.clock.ahead = standin.nonce_life
    second = await bot.to(square).send("Dawn", nonce="a")
    assert len(square.posts) == 2
    assert (second.created_at - first.created_at).total_seconds() >= standin.nonce_life - 0.001
    square.last.delete()
    assert await refusal(bot.to(square).send("Dawn", nonce="a")) == 10008


async def test_only_those_allowed_are_pinged(bot, square, ana, li):
    words = f"<@{ana.id}> <@{li.id}>"
    await bot.to(square).send(words)
    await bot.to(square).send(words, allowed_mentions=discord.AllowedMentions(users=[discord.Object(li.id)]))
    await bot.to(square).send(f"{words} @everyone", allowed_mentions=discord.AllowedMentions.none())
    await bot.to(square).send(embed=discord.Embed(description=words))
    await bot.to(square).send("@everyone")
    assert [post.pinged for post in square.posts] == [{ana, li}, {li}, set(), set(), {ana, li}]


async def test_a_closed_dm_opens_and_then_refuses(standin, bot, ana, li):
    dm = await bot.create_dm(discord.Object(ana.id))
    arriving = ana.next_message("Killer")
    await dm.send("You are the Killer")
    assert [await arriving] == ana.dms
    assert li.shown == []
    ana.dms_closed = True
    assert await refusal(dm.send("Hello")) == 50007
    ana.dms_closed = 50278
    assert await refusal(dm.send("Hello")) == 50278
    standin.rates.dm_openings = Rate(0, 10)
    assert await refusal(bot.create_dm(discord.Object(li.id))) == 40003


async def test_each_missing_permission_is_refused(bot, square):
    thread, voice = square.thread(), square.guild.channel("voice", kind=Kind.VOICE)
    for channel, permission, code in [
        (square, Permission.VIEW_CHANNEL, 50001),
        (square, Permission.SEND_MESSAGES, 50013),
        (square, Permission.EMBED_LINKS, 50013),
        (square, Permission.ATTACH_FILES, 50013),
        (thread, Permission.SEND_MESSAGES_IN_THREADS, 50013),
        (voice, Permission.CONNECT, 50001),
    ]:
        channel.deny(permission)
        assert await refusal(bot.to(channel).send(embed=discord.Embed(title="Dawn"), file=picture())) == code
        channel.allow(permission)
        await bot.to(channel).send(embed=discord.Embed(title="Dawn"), file=picture())
    square.deny(Permission.SEND_MESSAGES)
    await bot.to(thread).send("A thread does not need it")
    cached = bot.get_channel(square.id)
    assert cached.permissions_for(cached.guild.me).view_channel
    assert not cached.permissions_for(cached.guild.me).send_messages


async def test_archived_threads_and_forums(standin, bot, square):
    thread = square.thread()
    sent = await bot.to(thread).send("Dusk")
    thread.archive()
    assert await refusal(sent.edit(content="Dawn")) == 50083
    await bot.to(thread).send("Dawn")
    assert not (await bot.fetch_channel(thread.id)).archived
    thread.archive(locked=True)
    assert await refusal(bot.to(thread).send("Day")) == 160005
    assert await refusal(bot.to(square.guild.channel("forum", kind=Kind.FORUM)).send("Hi")) == 40058
    assert "40058" in standin.violations.pop()


async def test_the_bot_hears_of_what_is_deleted(standin, bot, square, card):
    thread, other = square.thread(), square.guild.channel("other")
    heard = [
        bot.hears(event) for event in ("raw_message_delete", "raw_thread_delete", "guild_channel_delete")
    ]
    for doomed in (card, thread, square):
        doomed.delete()
    message, gone_thread, channel = await asyncio.gather(*heard)
    assert (message.message_id, gone_thread.thread_id, channel.id) == (card.id, thread.id, square.id)
    assert await refusal(bot.to(square).send("Hello?")) == 10003
    removed, joined = bot.hears("guild_remove"), bot.hears("guild_join")
    other.guild.remove_bot()
    standin.guild("Next door")
    assert ((await removed).name, (await joined).name) == ("Village", "Next door")
    assert await refusal(bot.to(other).send("Hello?")) == 50001


async def test_a_client_that_heeds_the_headers_gets_no_429(standin, bot, square):
    standin.rates.sends = Rate(2, 0.2)
    await asyncio.gather(*(bot.to(square).send(str(n)) for n in range(3)))
    sends = [request for request in standin.requests if request.channel_id == square.id]
    assert [request.status for request in sends] == [200] * 3


async def test_rate_limits_refuse_but_spare_interactions(standin, bot, square, ana, card):
    bot.http.max_ratelimit_timeout = 30  # so that it raises, and does not wait
    standin.rates.sends = standin.rates.old_edits = Rate(0, 60)
    with pytest.raises(discord.RateLimited):
        await bot.to(square).send("Too soon")
    old = bot.to(square).get_partial_message(card.id)
    await old.edit(content="Young enough")
    standin.clock.ahead = 3601
    with pytest.raises(discord.RateLimited):
        await old.edit(content="Too old")
    assert standin.requests[-1].code == 30046
    standin.rates.overall = Rate(1, 60)
    await bot.fetch_channel(square.id)
    with pytest.raises(discord.RateLimited):
        await bot.fetch_channel(square.id)
    click, pressing = await bot.receive(ana.press(card, "My house"))
    await click.response.defer()
    assert (await pressing).answered
    assert standin.rates.exceeded == {"sends": 1, "old_edits": 1, "overall": 1}
    assert [request.rate_limited for request in standin.requests[-2:]] == [True, False]


async def test_avatars(bot, ana):
    avatar = bot._connection.create_user(ana.user).display_avatar.with_size(128)
    assert (await avatar.read()).startswith(b"\x89PNG")
    ana.avatar = Avatar.RUBBISH
    assert not (await avatar.read()).startswith(b"\x89PNG")
    ana.avatar = Avatar.MISSING
    with pytest.raises(discord.NotFound):
        await avatar.read()
    ana.avatar = Avatar.HANGS
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(avatar.read(), 0.05)


async def test_waiting_sees_edits_only_when_asked(bot, square, card):
    edited, new = square.next_message("Dawn", edits=True), square.next_message("Dawn")
    await bot.to(square).get_partial_message(card.id).edit(content="Dawn")
    await bot.to(square).send("Dawn again")
    assert (await edited, await new, await square.wait_for("again")) == (card, square.last, square.last)
    with pytest.raises(TimeoutError, match="Dawn again"):
        await square.wait_for("Noon", within=0.01)


async def test_a_lean_stand_in_forgets_old_chat_but_not_the_post_beneath_it():
    async with StandIn(lean=True) as standin:
        square = standin.guild().channel()
        ana, post = square.guild.person("Ana"), square.draft(content="Day")
        square.publish(post)
        for _ in range(500):
            await ana.say(square, "Not me")
    assert (square.posts, ana.shown) == ([post], [])
    assert len(square.messages) < 50
