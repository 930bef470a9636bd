"""A player whose phone is in their pocket is fetched back, and sees how long is left."""

import re

import pytest

from bot.delivery.budget import Budget
from bot.screens.custom_id import Action
from bot.tables.rules import playing
from data.kinds import Verb
from engine.choices import Draft
from tests.end_to_end.wire.audit import closes_at
from tests.end_to_end.wire.players import control, link_of, place_of, press
from tests.support import deals
from tests.support.standin import Rate

HOUR = 3600
FIRST_NUDGE = 69  # Seconds into a quick first night.


def pings_in(party):
    return [post for post in party.channel.posts if post.pinged and not place_of(post)]


async def test_a_nudge_lights_up_the_phone_of_someone_who_plays_in_the_channel(world, night):
    idle, *others = night.people
    await press(idle, night.card, Action.PANEL)
    for person in others:
        await night.take_turn(person, night.card)
    await world.wait(FIRST_NUDGE)
    nudge = idle.notifications[-1]
    assert nudge.channel is idle.dm
    assert "22 seconds left" in nudge.content
    assert f"https://discord.com/channels/{world.guild.id}/{night.channel.id}" == nudge.buttons[-1].url
    assert not any(person.dms for person in others)
    assert not pings_in(night)
    assert "under 22 seconds left" in night.card.content
    assert (await press(idle, nudge, Action.DONE)).buttons[-1].url


async def test_a_lost_seat_is_told_by_dm_and_by_a_ping(world):
    party = await world.table(7, computers=0)
    while not pings_in(party):
        await world.next_card(party)
    [notice] = pings_in(party)
    assert "computer now plays" in notice.text
    assert all("plays for you" in person.dms[-1].content for person in notice.pinged)


@pytest.mark.parametrize("why", ["DMs open too fast", "a tight budget"])
async def test_one_ping_of_the_whole_table_stands_for_nudges_that_no_dm_can_bring(
    world, night, why, monkeypatch
):
    await night.take_turn(night.host, night.card)
    if why == "a tight budget":
        monkeypatch.setattr(Budget, "is_tight", True)
    else:
        world.discord.rates.dm_openings = Rate(1, HOUR)
    await world.wait(FIRST_NUDGE + 15)
    [ping] = pings_in(night)
    assert ping.pinged == set(night.people)
    assert "22 seconds left" in ping.content
    assert why != "a tight budget" or not any(person.dms for person in night.people)


async def test_closed_dms_are_told_to_their_owner_alone(world, night):
    night.host.dms_closed = True
    await world.wait(FIRST_NUDGE + 15)
    assert all(words in night.host.messages[-1].content for words in ("22 seconds left", "cannot DM you"))
    assert not pings_in(night)


@pytest.mark.parametrize("is_missing", [True, False])
async def test_a_phone_with_closed_dms_lights_up_before_its_seat_is_lost(world, monkeypatch, is_missing):
    deals.arrange(monkeypatch, *(f"{role} lock:99" for role in ("villager", "killer", *["villager"] * 2)))
    party = await world.table(pace="normal", computers=0)
    party.host.dms_closed = True
    for person in party.people[is_missing:]:
        await press(person, person.messages[-1], Action.DONE)
    poll = await world.reach_vote(party)
    assert poll.pinged == (set(party.people) if is_missing else set())
    assert (party.host.notifications[-1].id == poll.id) is is_missing
    assert not pings_in(party)


async def test_a_vision_comes_by_dm_and_in_the_channel(world, monkeypatch):
    deals.arrange(monkeypatch, "medium knife", "killer", *["villager"] * 2)
    party = await world.table(computers=0)
    table = await world.bot.tables.in_channel(party.channel.id)
    await table.commit(playing.make_move, party.host.id, 1, Draft(Verb.VISION, ("1",)))
    await world.wait(91)
    assert "🔮" in party.host.notifications[-1].text
    assert "🔮" not in party.host.notifications[-1].content
    assert party.host.messages[-1].ephemeral


async def test_a_stale_dm_channel_is_opened_anew(world, night):
    await world.wait(FIRST_NUDGE)
    night.host.dm.replace()
    await world.restart()
    await world.next_card(night)
    assert link_of(control(night.host.dms[-1], Action.JOURNAL))[1:3] == place_of(night.card)


async def test_each_phase_of_a_slow_game_pings_the_living_and_tells_what_they_missed(world):
    party = await world.table(7, "slow", computers=0)
    party.people[1].dms_closed = True
    await party.take_turns()
    while not control(party.card, Action.BALLOT):
        await world.next_card(party, within=25 * HOUR)
    living = {
        p for p in party.people if any(p.name in o.label for o in control(party.card, Action.BALLOT).options)
    }
    assert party.card.pinged == living
    for person in living - {party.people[1]}:
        assert control(person.dms[-1], Action.BALLOT)
        assert "Dawn 1" in person.dms[-1].text


async def test_nineteen_at_quick_pace_stay_within_the_channels_follow_ups(world):
    rates = world.discord.rates
    rates.clock, rates.follow_ups, rates.token_uses = world.wall, Rate(30, 60), Rate(5, 2)
    party = await world.table(19, computers=0)
    for person in party.people:
        await press(person, person.messages[-1], Action.DONE)
    party.people[0].dms_closed = True
    dawn = await world.next_card(party)
    await world.wait(60)
    for person in party.people:
        assert link_of(control(person.messages[-1], Action.JOURNAL))[1:3] == place_of(dawn)
    assert not rates.exceeded


async def test_a_buried_lobby_moves_down_and_a_command_offers_begin(world):
    party = await world.lobby()
    for _ in range(40):
        await party.people[1].say(party.channel, "Hello")
        await world.settle()
    assert control((await party.host.slash(party.channel, "vk me")).message, Action.BEGIN)
    await world.wait(46)
    assert party.channel.posts == [party.channel.last]
    await world.begin(party)
    assert place_of(party.card)[1] == 1


async def test_the_bar_follows_chat_at_night_and_pings_nobody(world, night):
    card = night.card
    for _ in range(10):
        await night.host.say(night.channel, "Hello")
    await world.settle()
    assert night.card is night.channel.last is not card
    assert closes_at(night.card) > world.wall()
    assert len(night.host.notifications) == 1


async def test_commands_are_tappable_also_after_a_restart(world):
    await world.restart()
    ana = world.guild.person("Ana")
    assert re.search(r"</vk start:\d+>", (await ana.slash(world.guild.channel(), "vk me")).text)
