"""What Discord does that a bot does not expect: hidden limits, places that it cannot reach, and silence."""

import asyncio
import io

import discord
import pytest

from tests.support.standin import CannotDoError, Rate

from .conftest import refusal, view_of


async def test_follow_ups_are_limited_for_each_token_and_each_channel(standin, bot, ana, li, card):
    rates = standin.rates
    rates.token_uses, rates.follow_ups = Rate(2, 0.01), Rate(4, 0.01)
    rates.clock = lambda: 0.01 * rates.exceeded.total()  # A window ends only once it has refused someone.
    for person, times, exceeded in ((ana, 3, {"token_uses"}), (li, 4, {"token_uses", "follow_ups"})):
        click, _ = await bot.receive(person.press(card, "My house"))
        await click.response.defer()
        rates.token_uses = rates.token_uses if person is ana else None
        for _ in range(times):
            await click.followup.send("Psst", ephemeral=True)
        assert (set(rates.exceeded), len(person.messages)) == (exceeded, times)


async def test_a_private_thread_sends_commands_but_takes_no_posts_until_the_bot_is_added(bot, square):
    thread = square.thread(private=True)
    assert thread.app_permissions == square.app_permissions
    assert await refusal(bot.to(thread).send("Dusk")) == 50001
    assert bot.get_channel(thread.id) is None
    joined = bot.hears("thread_join")
    thread.add_bot()
    assert (await joined).is_private()
    await bot.to(thread).send("Dusk")
    removed = bot.hears("thread_remove")
    thread.remove_bot()
    await removed


async def test_commands_arrive_from_a_server_that_the_bot_is_not_in(standin, bot):
    await bot.http.bulk_upsert_global_commands(bot.application_id, [{"name": "vk", "description": "Play"}])
    channel = standin.guild(with_bot=False).channel()
    bot.tree.on_error = lambda *_: asyncio.sleep(0)
    click, _ = await bot.receive(channel.guild.person("Bo").slash(channel, "vk"))
    await click.response.send_message(f"</vk:{click.data['id']}>")
    assert click.app_permissions.send_messages
    assert bot.get_guild(channel.guild.id) is None
    assert await refusal(bot.to(channel).send("Dusk")) == 50001


async def test_a_mention_of_an_unknown_command_is_a_violation(standin, bot, square):
    await bot.to(square).send("</vk start:1>")
    assert "/vk start" in standin.violations.pop()


async def test_nobody_acts_in_a_locked_thread(bot, square, ana):
    thread = square.thread()
    await bot.to(thread).send("Dusk", view=view_of(discord.ui.Button(label="Go", custom_id="go")))
    thread.lock()
    with pytest.raises(CannotDoError, match="locked"):
        await ana.press(thread.last, "Go")
    assert await refusal(bot.to(thread).send("Dawn")) == 160005


async def test_a_server_can_refuse_uploads_and_words(bot, square, card):
    square.guild.uploads_limited, square.guild.blocked_words = True, {"darn"}
    assert await refusal(bot.to(square).send(file=discord.File(io.BytesIO(b"1"), "a.png"))) == 400001
    assert await refusal(bot.to(square).send("darn")) == 200000
    assert await refusal(bot.to(square).get_partial_message(card.id).edit(content="darn")) == 200000


async def test_a_50035_names_its_field(standin, bot, square):
    good, bad = (discord.ui.Button(emoji=emoji, custom_id=emoji) for emoji in "🐕★")
    with pytest.raises(discord.HTTPException, match=r"In components\.0\.components\.1\.emoji\.name:"):
        await bot.to(square).send(view=view_of(good, bad))
    standin.violations.pop()
    standin.faults.refuse_control(lambda control: control["custom_id"] == "🐕")
    with pytest.raises(discord.HTTPException, match=r"In components\.0\.components\.0\.emoji:"):
        await bot.to(square).send(view=view_of(good))


async def test_a_remembered_dm_can_go_stale(bot, ana):
    old = ana.dm
    old.replace()
    assert await refusal(bot.to(old).send("Psst")) == 50001
    assert (await bot.create_dm(discord.Object(ana.id))).id == ana.dm.id != old.id


async def test_only_dms_and_mentions_in_new_posts_notify(bot, square, ana, card):
    mention = f"<@{ana.id}>"
    click, _ = await bot.receive(ana.press(card, "My house"))
    await click.response.send_message(mention, ephemeral=True)
    await bot.to(square).get_partial_message(card.id).edit(content=mention)
    await bot.to(ana.dm).send("Hush", silent=True)
    await bot.to(ana.dm).send("Psst")
    await bot.to(square).send(mention)
    assert [message.content for message in ana.notifications] == ["Psst", mention]


async def test_a_dead_network_says_nothing_and_clicks_arrive_late(standin, bot, square, ana, card):
    standin.interactions.deadline = 0.02
    standin.network.cut()
    sending = asyncio.create_task(bot.to(square).send("Dawn"))
    assert not (await ana.press(card, "My house")).answered
    assert bot.interactions.empty()
    assert not sending.done()
    standin.network.mend()
    assert await refusal((await bot.interactions.get()).response.defer()) == 10062
    await asyncio.gather(sending, return_exceptions=True)


async def test_a_deletion_can_overtake_the_reply(standin, bot, square):
    standin.faults.delete_at_once("POST /channels/*")
    deleted = bot.hears("raw_message_delete")
    sent = await bot.to(square).send("Vote")
    assert (await deleted).message_id == sent.id
    assert square.posts == []
