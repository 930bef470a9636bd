"""Discord and the network misbehave, and the table hardly notices."""

import asyncio
import socket

import pytest

from bot.runtime.tasks import RetryingTask, RetryLaterError
from bot.screens.custom_id import Action
from tests.end_to_end.wire import audit
from tests.end_to_end.wire.audit import SAFE, closes_at
from tests.end_to_end.wire.players import Party, answer, control, link_of, place_of, press
from tests.end_to_end.wire.world import until

HOUR = 3600
POSTS = "POST /channels/*/messages"
FAULTS = {
    "429": lambda faults, *what, **which: faults.rate_limit(*what, **which),
    "global 429": lambda faults, *what, **which: faults.rate_limit(*what, is_global=True, **which),
    "500 after the effect": lambda faults, *what, **which: faults.fail(
        *what, 500, after_effect=True, **which
    ),
    "503": lambda faults, *what, **which: faults.fail(*what, 503, **which),
    "dropped": lambda faults, *what, **which: faults.drop(*what, **which),
    "lost reply": lambda faults, *what, **which: faults.lose_reply(*what, **which),
}


def public(call):
    return call.channel.guild


def told_safe(party):
    return sum(SAFE in post.text for post in party.channel.posts)


@pytest.mark.parametrize("kind", FAULTS)
async def test_dawn_is_posted_once_and_the_day_has_its_full_length(world, night, kind):
    fault = FAULTS[kind](world.faults, POSTS, when=public, times=1 if "500" in kind else 4)
    dawn = await world.next_card(night)
    await world.wait(20)
    assert fault.hits
    assert audit.cards_among(night.channel.posts)[-1] is dawn
    assert audit.wrong_posts(night) == []
    assert closes_at(dawn) - dawn.created >= 60 + 10 * 2  # The quick day, with two or more alive.


@pytest.mark.parametrize("kind", ["503", "dropped"])
async def test_the_roll_call_is_read_once(world, night, kind):
    await world.next_card(night)
    fault = FAULTS[kind](world.faults, POSTS, when=public, times=2)
    await world.wait(35)
    assert fault.hits
    assert sum(map(audit.is_roll_call, night.channel.posts)) == 1


async def test_a_whole_game_in_foul_weather_loses_and_doubles_nothing(world):
    party = await world.table(5)
    faults = [
        world.faults.drop("*", chance=0.06, seed=1),
        world.faults.lose_reply("*", chance=0.06, seed=2),
        world.faults.rate_limit("*", 0.001, chance=0.06, seed=3),
        world.faults.fail("* /channels/*", 503, chance=0.15, seed=4),
    ]
    world.discord.nonce_life = 0.5  # Every retry comes too late for its nonce.
    world.discord.interactions.deadline = 0.5
    for _ in range(400):
        await party.take_turns()
        assert audit.lost_choices(audit.on_disk(world.database), party.confirmed) == []
        await world.wait(10)
        if party.is_over:
            break
    assert party.is_over
    assert party.confirmed
    assert sum(fault.hits for fault in faults) > 3
    assert audit.wrong_posts(party) == []


@pytest.mark.parametrize("kind", ["dropped", "lost reply", "429"])
async def test_a_click_is_answered_although_its_reply_went_wrong(world, night, kind):
    FAULTS[kind](world.faults, "POST /interactions/*")
    assert control(await press(night.host, night.card, Action.PANEL), Action.DONE)


async def test_a_voter_gets_a_receipt_although_the_first_reply_was_lost(world, night):
    poll = await world.reach_vote(night)
    panels = {person: await press(person, poll, Action.PANEL) for person in night.people}
    voter = next(person for person, panel in panels.items() if control(panel, Action.BALLOT))
    world.faults.lose_reply("POST /interactions/*")
    assert await night.vote(voter, poll, panels[voter])


async def test_a_click_on_a_card_counts_before_discord_has_confirmed_the_card(world, night):
    world.faults.lose_reply(POSTS, when=public)
    world.faults.fail("GET /channels/*", 503, times=None)
    dawn = await world.next_card(night)
    assert link_of(control(await press(night.host, dawn, Action.PANEL), Action.JOURNAL))[1:3] == place_of(
        dawn
    )
    world.faults.clear()
    await world.reach_vote(night)
    assert audit.wrong_posts(night) == []


async def test_night_falls_although_begin_was_pressed_before_the_lobby_was_confirmed(world):
    party = Party(world.guild.channel(), 1)
    world.faults.after_effect("POST /interactions/*", lambda _: party.host.press(party.card, "Begin"))
    await party.host.slash(party.channel, "vk start")
    await party.channel.wait_for(lambda post: control(post, Action.PANEL))
    await world.settle()


async def test_work_that_is_hurried_while_it_fails_is_tried_again_at_once(world):
    attempts = []

    async def knock():
        attempts.append(world.wall())
        if len(attempts) == 1:
            chore.hurry()
        raise RetryLaterError(300)

    chore = RetryingTask(world.bot.background, knock)
    chore.ask()
    await world.settle()
    assert attempts == [world.wall()] * 2


async def test_a_lobby_whose_reply_was_lost_is_not_posted_again(world):
    party = Party(world.guild.channel(), 4)
    world.faults.lose_reply("POST /interactions/*")
    await party.gather()
    await world.wait(60)
    assert len(party.channel.posts) == 1


@pytest.mark.parametrize("kind", ["503", "dropped", "lost reply"])
async def test_a_panel_comes_by_dm_once(world, kind):
    party = await world.lobby()
    await world.restart()  # No click's token is left to fall back on.
    FAULTS[kind](world.faults, POSTS, when=lambda call: call.channel is party.people[1].dm, times=2)
    await world.begin(party)
    await world.wait(10)
    assert [len(person.dms) for person in party.people[1:]] == [1, 1, 1]


@pytest.mark.parametrize("kind", ["429", "dropped", "lost reply"])
async def test_a_panel_arrives_although_its_follow_up_went_wrong(world, night, kind):
    await night.take_turn(night.host, night.card)
    fault = FAULTS[kind](world.faults, "POST /webhooks/*", when=lambda c: c.interaction.person is night.host)
    dawn = await world.next_card(night)
    assert fault.hits
    assert link_of(control(night.host.messages[-1], Action.JOURNAL))[1:3] == place_of(dawn)


async def test_a_dm_that_hangs_holds_up_nobody_else(world):
    party = await world.lobby()
    await world.restart()
    hang = world.faults.hang(POSTS, when=lambda call: call.channel is party.people[1].dm)
    await press(party.host, party.card, Action.BEGIN)
    await hang.struck()
    for person in party.people[2:]:
        await person.wait_for(lambda message: control(message, Action.DONE))


async def test_a_dm_that_keeps_failing_does_not_delay_the_next_panels_of_others(world):
    party = await world.lobby()
    await world.restart()
    world.faults.fail(POSTS, 503, when=lambda call: call.channel is party.people[1].dm, times=None)
    await world.begin(party)
    dawn = await world.next_card(party)
    assert link_of(control(party.people[2].dms[-1], Action.JOURNAL))[1:3] == place_of(dawn)


@pytest.mark.parametrize("kind", ["503", "dropped", "lost reply"])
async def test_the_countdown_is_put_right_although_edits_fail(world, night, kind):
    first = closes_at(night.card)
    FAULTS[kind](world.faults, "PATCH /channels/*", times=3)
    await world.restart(downtime=HOUR)
    await world.wait(10)
    assert closes_at(night.card) == pytest.approx(first + HOUR, abs=1)


@pytest.fixture
def dialled(monkeypatch):
    """Refuses, and notes, any name that the bot tries to look up. Loopback needs no look-up."""
    names = []

    def look_up(host, *_, **__):
        names.append(host)
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    return names


@pytest.mark.parametrize("how", ["drop", "ask_to_reconnect", "invalidate_sessions"])
async def test_a_reconnection_doubles_nothing_and_costs_no_time(world, night, dialled, how):
    gateway, first = world.discord.gateway, closes_at(night.card)
    let_in = asyncio.Event()
    serve = gateway.serve

    async def slowly(request):
        await let_in.wait()
        return await serve(request)

    gateway.serve = slowly
    getattr(gateway, how)()
    await until(lambda: not world.bot.clock.is_running)
    await world.wait(600)
    assert place_of(night.card)[1] == 1
    let_in.set()
    await until(lambda: world.bot.clock.is_running)
    await world.wait(1)
    assert closes_at(night.card) == pytest.approx(first + 600, abs=1)
    dawn = await world.next_card(night)
    assert dawn.created >= first + 599
    assert (told_safe(night), world.discord.commands.syncs, dialled) == (1, 1, [])
    assert audit.wrong_posts(night) == []


async def test_a_laptops_sleep_is_given_back(world, night):
    first = closes_at(night.card)
    await world.sleep(8 * HOUR)
    panel = await press(night.host, night.card, Action.PANEL)
    assert await night.give_order(night.host, panel, place_of(night.card))
    await night.host.say(night.channel, "Anyone there?")
    await world.wait(1)
    assert closes_at(night.card) == pytest.approx(first + 8 * HOUR, abs=1)
    assert told_safe(night) == 1


async def test_after_a_sleep_the_night_waits_until_a_dead_connection_would_have_been_noticed(world, night):
    await world.sleep(HOUR)
    await world.wait(100)
    assert place_of(night.card)[1] == 1
    await world.wait(30)
    assert told_safe(night) == 1
    assert closes_at(night.card) - world.wall() > 60
    await world.next_card(night)


async def test_a_slow_save_is_deferred_privately_and_then_answered(world, night):
    async with world.bot.database._writing:
        pressing = asyncio.create_task(
            night.host.click(night.card, control(night.card, Action.PANEL).custom_id)
        )
        await until(lambda: world.bot.database._waiting)
        min(world.bot.clock.timers, key=lambda timer: timer.due).callback()
        click = await pressing
        assert click.message.loading
    panel = await answer(click)
    assert panel.ephemeral
    assert control(panel, Action.DONE)
