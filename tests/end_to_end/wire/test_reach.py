"""No phase closes on people who could not reach it, whatever cut them off."""

import asyncio

import pytest

from bot.screens.custom_id import Action
from cogs.handling import DEFER_AFTER
from tests.end_to_end.wire import audit
from tests.end_to_end.wire.audit import SAFE, closes_at
from tests.end_to_end.wire.players import control, place_of, press
from tests.end_to_end.wire.world import until
from tests.support.standin import PATIENCE

POSTS = "POST /channels/*/messages"
VOTE, OMEN, FIRST_NIGHT = 30, 15, 90  # Seconds, at quick pace.


def public(call):
    return call.channel.guild


async def click_in_vain(world, person, message):
    world.discord.interactions.deadline = 0.02
    assert not (await person.click(message, control(message, Action.PANEL).custom_id)).answered
    world.discord.interactions.deadline = PATIENCE


async def table_of(world, party):
    return await world.bot.tables.in_channel(party.channel.id)


@pytest.mark.parametrize("rest_too", [True, False])
async def test_a_vote_outlasts_a_network_that_dies_silently_as_it_opens(world, night, rest_too):
    poll = await world.reach_vote(night)
    world.discord.network.cut(rest=rest_too)
    await world.wait(100)
    assert (await table_of(world, night)).serial == place_of(poll)[1]
    world.discord.network.mend()
    await world.wait(3)
    assert night.card is poll
    assert control(poll, Action.BALLOT)
    if rest_too:
        assert closes_at(poll) - world.wall() == pytest.approx(VOTE, abs=3)
    assert any(SAFE in post.text for post in night.channel.posts)
    await world.next_card(night)
    assert audit.wrong_posts(night) == []


async def test_the_last_seconds_of_a_phase_are_given_back_too(world, night):
    poll = await world.reach_vote(night)
    await world.wait(VOTE - 9.5)
    world.discord.network.cut()
    await world.wait(60)
    world.discord.network.mend()
    await world.wait(3)
    assert night.card is poll
    assert closes_at(poll) - world.wall() > 6


async def test_the_roll_call_is_not_read_out_on_people_who_could_not_answer(world, night):
    dawn = await world.next_card(night)
    world.discord.network.cut()
    await world.wait(100)
    world.discord.network.mend()
    await world.wait(15)
    assert night.card is dawn
    await world.wait(10)
    assert audit.is_roll_call(night.card)


async def test_an_omen_outlasts_a_dead_network(world):
    party = await world.table(9, computers=0)
    await party.take_turns()
    await world.wait(6)
    table = await table_of(world, party)
    assert table.open_phase.village.phase == "omen"
    world.discord.network.cut()
    await world.wait(100)
    assert table.open_phase.village.phase == "omen"
    world.discord.network.mend()
    await world.wait(3)
    assert closes_at(party.card) - world.wall() == pytest.approx(OMEN, abs=3)


async def test_a_click_that_arrives_too_late_gives_the_silence_back_in_mid_phase(world, night):
    world.discord.network.cut()
    await world.wait(50)
    world.discord.interactions.deadline = 0.02
    assert not (await night.host.click(night.card, control(night.card, Action.PANEL).custom_id)).answered
    world.discord.network.mend()
    await world.settle()
    assert closes_at(night.card) - world.wall() == pytest.approx(FIRST_NIGHT, abs=1)


async def test_a_connection_that_is_found_dead_gives_back_the_time_that_it_was_silent(world):
    party = await world.table(pace="normal")
    first = closes_at(party.card)
    world.discord.network.cut()
    await world.wait(100)
    world.discord.gateway.drop()
    await until(lambda: not world.bot.clock.is_running)
    world.discord.network.mend()
    await until(lambda: world.bot.clock.is_running)
    await world.wait(1)
    assert closes_at(party.card) - first == pytest.approx(100, abs=16)


@pytest.mark.parametrize("anyone_clicks", [True, False])
async def test_a_night_outlasts_posts_that_all_fail_while_the_gateway_is_up(world, night, anyone_clicks):
    card, fault = night.card, world.faults.drop("POST *", times=None)
    await world.wait(5)
    if anyone_clicks:
        await click_in_vain(world, night.host, card)
    await world.wait(300)
    assert (await table_of(world, night)).serial == 1
    assert fault.hits < 60
    fault.remove()
    await world.wait(31, stop=lambda: SAFE in night.channel.last.text)
    assert closes_at(card) - world.wall() > (FIRST_NIGHT - 2 if anyone_clicks else FIRST_NIGHT / 4 - 2)
    await world.next_card(night)


async def test_an_answer_that_hangs_holds_the_table(world, night):
    hang, table = world.faults.hang("POST /interactions/*"), await table_of(world, night)
    clicking = asyncio.create_task(press(night.host, night.card, Action.PANEL))
    await hang.struck()
    patience_ends = world.wall() + DEFER_AFTER + world.bot.clock.beat
    while world.wall() < patience_ends:
        timer = min(world.bot.clock.timers, key=lambda timer: timer.due)
        world.wall.time = timer.due
        timer.cancel()
        timer.callback()
    await night.channel.wait_for(SAFE)
    hang.remove()
    await clicking
    await world.settle()
    assert table.state.timer.closes_at - world.wall() == pytest.approx(FIRST_NIGHT, abs=1)


@pytest.mark.parametrize("how", ["lock", "lock and archive", "remove the bot"])
async def test_a_vote_waits_while_its_thread_is_shut(world, how):
    thread = world.guild.channel().thread(private=True)
    thread.add_bot()
    await world.settle()
    party = await world.table(channel=thread)
    poll = await world.reach_vote(party)
    if how == "remove the bot":
        thread.remove_bot()
    else:
        thread.lock() if how == "lock" else thread.archive(locked=True)
    await world.wait(600)
    assert ("mention" if how == "remove the bot" else "locked thread") in party.host.notifications[-1].text
    thread.add_bot() if how == "remove the bot" else thread.reopen()
    await world.settle()
    assert party.card is poll
    assert closes_at(poll) - world.wall() == pytest.approx(VOTE, abs=1)


async def test_a_poll_that_is_deleted_before_its_reply_arrives_is_posted_again(world, night):
    fault = world.faults.delete_at_once(POSTS, when=lambda call: public(call) and ":ballot:" in call.text)
    await world.wait(600, stop=lambda: fault.hits)
    assert control(night.card, Action.BALLOT)
    assert closes_at(night.card) - world.wall() == pytest.approx(VOTE, abs=1)


@pytest.mark.parametrize("at_once", [True, False])
async def test_a_deleted_call_to_end_is_posted_again(world, night, at_once):
    if at_once:
        world.faults.delete_at_once(POSTS, when=public)
    await press(night.host, (await night.host.slash(night.channel, "vk end")).message, Action.END)
    await world.settle()
    if not at_once:
        night.channel.last.delete()
        await world.settle()
    [call] = [post for post in night.channel.posts if control(post, Action.AGREE)]
    assert night.host.name in call.text
    await press(night.people[1], call, Action.AGREE)
    await press(night.people[2], await press(night.people[2], call, Action.AGREE), Action.AGREE)
    await world.settle()
    assert night.is_over
