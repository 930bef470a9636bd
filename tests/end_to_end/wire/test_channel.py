"""What moderators, players and Discord's own rules do to a game's channel."""

import asyncio

import pytest

from bot.runtime.limits import Limits
from bot.screens.custom_id import Action
from tests.end_to_end.wire import audit
from tests.end_to_end.wire.audit import closes_at
from tests.end_to_end.wire.players import Party, control, link_of, place_of, press
from tests.support.standin import Permission, Rate

MINUTE, HOUR = 60, 3600
POSTS = "POST /channels/*/messages"


def is_panel(message):
    return control(message, Action.JOURNAL) is not None


def stage(world, party):
    [record] = [r for r, _ in audit.on_disk(world.database).values() if r.channel == party.channel.id]
    return record.stage


@pytest.mark.parametrize("code", [True, 50278])
async def test_someone_who_closes_their_dms_plays_on_and_the_channel_never_hears_of_it(world, code):
    party = await world.lobby()
    shy = party.people[1]
    shy.dms_closed, dms = code, len(shy.dms)
    await world.restart()
    await world.begin(party)
    await party.take_turns()
    assert shy.id in [choice.user for choice in party.confirmed]
    assert all(place_of(post) for post in audit.first_versions(party))
    await world.play_out(party)
    assert len(shy.dms) == dms
    assert not [post for post in party.channel.posts if "DM" in post.text]


async def test_a_dm_is_opened_when_first_needed_and_remembered_through_a_restart(world, night):
    assert not any(person.dm.is_known_to_bot for person in night.people)
    await world.next_card(night)
    assert all(person.dms for person in night.people)
    await world.restart()
    before, had = len(world.requests()), sum(len(person.dms) for person in night.people)
    await world.reach_vote(night)
    await world.next_card(night)
    assert sum(len(person.dms) for person in night.people) > had
    assert "/users/@me/channels" not in [request.route for request in world.requests(before)]


async def test_a_dm_that_was_opened_too_fast_is_opened_later(world):
    world.discord.rates.dm_openings = Rate(1, HOUR)
    party = await world.lobby()
    await world.restart()
    await world.begin(party)
    world.discord.rates.dm_openings = None
    await world.wait(5)
    assert all(is_panel(person.messages[-1]) for person in party.people)


async def test_a_panel_follows_a_click_for_free_and_comes_by_dm_once_its_token_has_expired(world):
    party = await world.table(pace="normal")
    early, late = party.people[:2]
    await party.take_turn(early, party.card)
    await world.settle()
    await world.sleep(16 * MINUTE)
    for person in party.people[1:]:
        await party.take_turn(person, party.card)
    await world.next_card(party)
    for person, is_free in ((early, False), (late, True)):
        panel = person.messages[-1]
        assert link_of(control(panel, Action.JOURNAL))[1:3] == place_of(party.card)
        assert panel.ephemeral is is_free
    assert not [request for request in world.requests() if request.status >= 400]


async def test_buttons_work_hours_later_and_after_a_restart(world):
    party = await world.table(pace="slow")
    panel = await press(party.host, party.card, Action.PANEL)
    await world.wait(20 * MINUTE)
    await world.restart(downtime=HOUR)
    assert await party.give_order(party.host, panel, place_of(party.card))
    assert audit.lost_choices(audit.on_disk(world.database), party.confirmed) == []


async def test_a_deleted_lobby_is_posted_again(world):
    party = await world.lobby()
    party.card.delete()
    await world.settle()
    [lobby] = party.channel.posts
    assert all(person.name in lobby.text for person in party.people)
    await world.begin(party)
    assert place_of(party.card)[1] == 1


@pytest.mark.parametrize("bot_is_down", [False, True])
async def test_a_deleted_poll_is_posted_again_with_its_deadline(world, night, bot_is_down):
    poll = await world.reach_vote(night)
    await world.wait(5)
    if bot_is_down:
        await world.stop()
    poll.delete()
    await (world.start() if bot_is_down else world.settle())
    assert control(night.card, Action.BALLOT)
    assert (place_of(night.card), closes_at(night.card)) == (place_of(poll), closes_at(poll))


@pytest.mark.parametrize("what", ["channel", "thread", "the thread's channel", "channel, unseen"])
async def test_a_deleted_channel_ends_its_game(world, what):
    channel = world.guild.channel()
    party = await world.table(channel=channel.thread() if "thread" in what else channel)
    if "unseen" in what:
        await world.stop()
    (party.channel if what == "thread" else channel).delete()
    if "unseen" in what:
        await world.start()
    await world.wait(2 * MINUTE)
    assert stage(world, party) == "over"
    before = len(world.requests())
    await world.wait(10 * MINUTE)
    assert world.requests(before) == []


@pytest.mark.parametrize(
    ("permission", "name"),
    [
        (Permission.SEND_MESSAGES, "Send Messages"),
        (Permission.VIEW_CHANNEL, "View Channel"),
        (Permission.ATTACH_FILES, "Attach Files"),
        (Permission.READ_MESSAGE_HISTORY, "Read Message History"),
    ],
)
async def test_a_lost_permission_pauses_the_game_and_the_host_is_told_which(world, night, permission, name):
    first, before = closes_at(night.card), len(world.requests())
    night.channel.deny(permission)
    await world.wait(11 * MINUTE)
    assert [name in message.text for message in night.host.messages if "paused" in message.text] == [True]
    assert place_of(night.card)[1] == 1
    assert [request for request in world.requests(before) if request.status == 403] == []
    night.channel.allow(permission)
    await world.settle()
    assert "waited for you" in night.channel.last.text
    assert closes_at(night.card) == pytest.approx(first + 11 * MINUTE, abs=1)
    await world.next_card(night)


async def test_a_permission_that_came_back_while_the_bot_was_down_is_noticed(world, night):
    night.channel.deny(Permission.SEND_MESSAGES)
    await world.settle()
    await world.stop()
    night.channel.allow(Permission.SEND_MESSAGES)
    await world.start()
    await world.next_card(night, within=2 * MINUTE)


async def test_a_locked_thread_is_not_posted_to_and_the_game_resumes_when_it_opens(world):
    party = await world.table(channel=world.guild.channel().thread())
    party.channel.archive(locked=True)
    await world.wait(20 * MINUTE)
    assert not [request for request in world.requests() if request.status == 403]
    assert any("locked thread" in message.text for message in party.host.messages)
    party.channel.reopen()
    await world.settle()
    assert place_of(party.card)[1] == 1
    assert closes_at(party.card) - world.wall() == pytest.approx(90, abs=1)


async def test_an_archived_thread_is_opened_by_the_next_post(world):
    party = await world.table(channel=world.guild.channel().thread())
    party.channel.archive()
    await world.restart()
    await world.wait(1)
    assert not party.channel.archived
    await world.play_out(party)


@pytest.mark.parametrize("code", [200000, 240000, 50035])
async def test_a_post_that_discord_refuses_goes_out_plain_with_its_buttons(world, night, code):
    refused = []

    def has_players_words(call):
        return call.body.get("embeds") and call.channel.guild and not refused.append(call.body)

    world.faults.fail(POSTS, 400, code, when=has_players_words, times=None)
    dawn = await world.next_card(night)
    assert not dawn.embeds
    assert closes_at(dawn) > world.wall()
    assert dawn.components == refused[0]["components"]
    assert is_panel(await press(night.host, dawn, Action.PANEL))


async def test_a_nickname_that_automod_refuses_costs_the_dawn_only_its_names(world, night):
    def names_someone(call):
        return call.channel.guild and "Guest" in call.text

    fault = world.faults.fail(POSTS, 400, 200000, when=names_someone, times=None)
    poll = await world.reach_vote(night)
    assert fault.hits
    assert control(poll, Action.BALLOT)
    assert all(post.embeds for post in audit.first_versions(night) if place_of(post))


async def test_a_notice_that_discord_will_never_take_does_not_hold_up_the_vote(world, night):
    await world.next_card(night)
    fault = world.faults.fail(POSTS, 400, 200000, when=lambda c: not c.body.get("components"), times=None)
    assert control(await world.next_card(night), Action.BALLOT)
    assert fault.hits


async def test_a_card_that_cannot_be_worded_goes_out_with_its_clock_and_buttons(world, night, monkeypatch):
    world.expects_errors = True
    monkeypatch.setattr("bot.screens.phase_post.main_post", lambda *_: 1 / 0)
    poll = await world.reach_vote(night)
    assert closes_at(poll) > world.wall()


async def test_the_countdown_shows_a_deadline_that_has_come_nearer(world):
    party = await world.table(pace="slow")
    await party.take_turns()
    await world.next_card(party, within=12 * HOUR)
    await party.take_turns()
    await world.settle()
    timer = (await world.bot.tables.in_channel(party.channel.id)).state.timer
    assert closes_at(party.card) == timer.closes_at < world.wall() + 6 * HOUR


async def test_a_refused_dm_or_reply_goes_out_plain_with_its_buttons(world):
    party = await world.lobby()

    def is_private(call):
        return '"embeds":[{' in call.text and (call.interaction or not call.channel.guild)

    world.faults.fail("POST *", 400, 200000, when=is_private, times=None)
    await world.begin(party)
    for panel in (party.people[1].messages[-1], await press(party.host, party.card, Action.PANEL)):
        assert is_panel(panel)
        assert not panel.embeds


async def test_a_flood_is_refused_without_a_save_and_others_play_on(world, night):
    await world.restart(limits=Limits(requests_a_second=10**6))
    pest, other = night.people[:2]
    panel = await press(pest, night.card, Action.PANEL)
    await world.wait(1)
    await asyncio.gather(*(press(pest, panel, Action.DONE) for _ in range(Limits().clicks_a_second)))
    async with world.bot.database._writing:  # A refusal that needed the disk would wait here.
        refusals = await asyncio.gather(*(press(pest, panel, Action.DONE) for _ in range(100)))
    assert all("Too many clicks" in refusal.text for refusal in refusals)
    assert is_panel(await press(other, night.card, Action.PANEL))
    await world.wait(1)
    assert is_panel(await press(pest, night.card, Action.PANEL))


async def test_a_server_can_have_only_so_many_lobbies(world):
    host, most = world.guild.person("Ana"), Limits().lobbies
    for _ in range(most):
        assert not (await world.guild.person("Bo").slash(world.guild.channel(), "vk start")).message.ephemeral
    assert f"already has {most} lobbies" in (await host.slash(world.guild.channel(), "vk start")).text
    assert await Party(world.discord.guild().channel(), 1).gather()
