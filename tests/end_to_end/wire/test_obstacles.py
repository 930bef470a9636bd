"""Nothing hangs in silence: the game goes on with less, or whoever can mend the cause is told it."""

import pytest

from bot.screens.custom_id import Action
from tests.end_to_end.wire.audit import closes_at
from tests.end_to_end.wire.players import Party, control, link_of, place_of, press
from tests.support.standin import Permission

POSTS = "POST /channels/*/messages"


async def test_a_private_thread_is_refused_until_the_bot_is_in_it(world):
    party = Party(world.guild.channel().thread(private=True), 4)
    refusal = await party.host.slash(party.channel, "vk start")
    assert refusal.message.ephemeral
    assert f"private thread, so I cannot post here. Mention <@{world.discord.bot_id}>" in refusal.text
    party.channel.add_bot()
    assert control(await party.begin(), Action.PANEL)


async def test_a_server_with_only_the_commands_is_given_the_invitation(world):
    party = Party(world.discord.guild(with_bot=False).channel(), 1)
    refusal = await party.host.slash(party.channel, "vk start")
    assert f"oauth2/authorize?client_id={world.discord.bot_id}&scope=bot" in refusal.text


async def test_every_click_on_a_table_that_waits_says_why(world):
    party = await world.lobby()
    party.channel.deny(Permission.ATTACH_FILES)
    await world.settle()
    guest = party.people[1]
    assert "Attach Files" in party.host.notifications[-1].text
    await press(party.host, party.card, Action.BEGIN)
    await world.settle()
    assert party.host.messages[-1].ephemeral
    assert "Attach Files" in party.host.messages[-1].text
    assert "Attach Files" in (await guest.slash(party.channel, "vk me")).text


async def test_a_click_says_why_a_dawn_that_keeps_failing_has_not_come(world, night):
    world.faults.fail(POSTS, 503, when=lambda call: "Dawn" in call.text, times=None)
    await world.wait(200)
    assert "lost touch with Discord" in (await press(night.host, night.card, Action.PANEL)).text


async def test_dawn_and_the_story_come_without_pictures_where_uploads_are_limited(world, night):
    world.guild.uploads_limited = True
    dawn = await world.next_card(night)
    assert "Dawn 1" in dawn.text
    assert "Guest" in dawn.text
    assert not dawn.attachments
    await world.play_out(night)
    assert (await press(night.host, night.card, Action.STORY)).embeds


@pytest.mark.parametrize("field", ["emoji", "label"])
async def test_a_refused_control_costs_only_itself_and_the_log_names_the_field(world, night, caplog, field):
    def is_unwanted(raw):
        return ":help:" in raw.get("custom_id", "") and (field == "label" or raw.get("emoji"))

    world.faults.refuse_control(is_unwanted, field)
    poll = await world.reach_vote(night)
    panel = await press(night.host, poll, Action.PANEL)
    for message in (poll, panel):
        assert message.embeds
        assert bool(control(message, Action.HELP)) is (field == "emoji")
    assert control(panel, Action.JOURNAL)
    assert any(f".{field}" in line and "components." in line for line in caplog.messages)
    await world.next_card(night)


async def test_a_nickname_that_automod_refuses_does_not_freeze_the_lobby(world):
    party = await world.lobby(2)
    world.guild.blocked_words.add("Darn")
    for name, count in (("Darn", 3), ("Eve", 4)):
        await press(world.guild.person(name), party.card, Action.JOIN)
        await world.settle()
        assert f"{count}/19" in party.card.text
    await world.begin(party)
    assert place_of(party.card)[1] == 1


async def test_a_post_that_is_refused_whatever_it_holds_blocks_the_table_and_backs_off(world, night):
    fault = world.faults.fail(POSTS, 400, 200000, when=lambda call: call.channel.guild, times=None)
    await world.wait(1200)
    assert "AutoMod" in night.host.notifications[-1].text
    assert fault.hits < 50
    fault.remove()
    await press(night.host, night.card, Action.PANEL)
    await world.wait(61)
    await press(night.host, night.card, Action.PANEL)
    await world.settle()
    assert place_of(night.card)[1] > 1


async def test_a_post_that_another_bot_keeps_deleting_backs_off_and_pings_once(world):
    party = await world.lobby()
    lobby = party.card
    stop = party.channel.subscribe(lambda post: post.delete())
    await world.begin(party)
    await world.wait(1800)
    guest = party.people[1]
    versions = {shown.id for shown in guest.shown if shown.channel is party.channel and not shown.ephemeral}
    assert len(versions) < 12
    assert len(guest.notifications) == 1
    assert sum("keeps deleting" in dm.text for dm in party.host.dms) == 1
    assert "keeps deleting" in (await guest.slash(party.channel, "vk me")).text
    await world.settle()
    stop()
    await world.wait(61)
    await guest.slash(party.channel, "vk me")
    await world.settle()
    assert party.card is not lobby
    assert link_of(control(party.card, Action.PANEL)).serial == 1
    assert closes_at(party.card) - world.wall() == pytest.approx(90, abs=1)
