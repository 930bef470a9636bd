import discord
import pytest

from bot.runtime.limits import Limits
from tests.end_to_end.game_night.evenings import kick, locked, said, thread_in


async def test_the_lobby_tells_who_is_in_the_roles_the_length_and_how_it_goes(village):
    lobby = await village.lobby(5)
    assert len(village.posts) == 1
    for words in ("👑 Ana", "Ed", "5/19", "Swordsman", "Merchant", "about 20 min", "By night"):
        assert words in lobby.text
    assert {"Join", "Leave", "Add computer", "Settings", "Begin"} <= set(lobby.buttons)


async def test_start_names_the_permissions_that_are_missing(village):
    bare = discord.PermissionOverwrite(embed_links=False, attach_files=False)
    channel = village.guild.create_text_channel("bare", overwrites={village.guild.default_role: bare})
    answer = await village.person().slash("vk start", channel)
    assert answer.ephemeral
    assert answer.text.endswith("permissions: Embed Links, Attach Files.")


@pytest.mark.parametrize("label", ["Add computer", "Settings", "Begin"])
async def test_only_the_host_runs_the_lobby(village, label):
    before = await village.lobby(2)
    for person in (village[2], village.person(manage_messages=True)):
        assert "Only the host" in (await person.press(label)).text
    assert village.card.text == before.text


async def test_the_commands_join_and_leave_a_lobby_too(village):
    await village.lobby(1)
    bo = village.person()
    assert "You are in" in (await bo.slash("vk join")).text
    assert "Bo" in village.card.text
    assert "Bo" in (await bo.slash("vk me")).text
    assert "You have left" in (await bo.slash("vk leave")).text
    assert "Bo" not in village.card.text


async def test_the_lobby_says_outside_its_box_that_dms_follow_and_how_to_see_boxes(village):
    lobby = await village.lobby(3)
    assert all(words in lobby.payload["content"] for words in ("I will DM you", "link previews"))
    assert "I will DM you" in (await village.person().slash("vk join")).text


async def test_a_channel_holds_one_game_and_a_thread_another(village):
    await village.lobby(1)
    bo, thread = village.person(), thread_in(village)
    assert "already has a game" in (await bo.slash("vk start")).text
    assert "Begin" in (await bo.slash("vk start", thread)).buttons
    assert "You are in" in (await village[1].slash("vk join", thread)).text


async def test_two_people_reach_for_the_last_seat(village):
    lobby = await village.lobby(18)
    sam, tom = village.person(), village.person()
    clicks = [person.start_click(lobby, lobby.buttons["Join"]["custom_id"]) for person in (sam, tom)]
    await village.settle()
    assert "19/19" in village.card.text
    assert ("Sam" in village.card.text) != ("Tom" in village.card.text)
    assert sum("is full" in village.sim.answer_to(click)[1][0].text for click in clicks) == 1
    assert "is full" in (await village[1].press("Add computer")).text


async def test_begin_twice_in_one_instant_deals_once(village):
    lobby = await village.lobby(4)
    for _ in range(2):
        village[1].start_click(lobby, lobby.buttons["Begin"]["custom_id"])
    await village.settle()
    assert len(said(village, "Night 1")) == 1
    assert not village.posts[0].buttons
    assert sum("Night 1" in message.text for message in village[2].private) == 1


async def test_a_late_press_on_the_lobbys_leave_gives_no_seat_away(village):
    lobby = await village.lobby(4)
    await village[1].press("Begin")
    assert "already begun" in (await village[2].press("Leave", lobby)).text
    assert not said(village, "computer now plays")


async def test_a_lone_hosts_wish_is_granted_in_a_dm(village):
    ana = village.person()
    lobby = await ana.slash_in_dm("vk start")
    assert "friends" not in lobby.text
    await ana.choose("Arsonist", on=lobby)
    await ana.press("Begin", lobby)
    assert "Arsonist" in (await ana.slash_in_dm("vk me")).text


async def test_the_lobby_passes_on_when_its_host_leaves_and_closes_behind_the_last(village):
    await village.lobby(2)
    await village[1].press("Leave")
    assert "👑 Bo" in village.card.text
    await village[2].press("Leave")
    assert "lobby has closed" in village.posts[-1].text
    assert "Begin" in (await village[1].slash("vk start")).buttons


async def test_a_silent_hosts_lobby_goes_to_whoever_wants_to_play(village):
    await village.lobby(4)
    await village.wait(200)
    await village[1].say("two more minutes")
    await village.wait(200)
    assert "Only the host" in (await village[3].press("Begin")).text
    await village.wait(101)
    assert "Only the host" in (await village.person().press("Begin")).text
    await village[3].press("Begin")
    assert said(village, "Cy is now the host")
    assert "Night 1" in village.card.text


async def test_a_troll_who_is_shown_out_stays_out(village):
    await village.lobby(3)
    ana, troll = village[1], village[3]
    settings = await ana.press("Players", await ana.press("Settings"))
    [door] = [menu["custom_id"] for menu in settings.menus if "Remove" in menu["placeholder"]]
    assert "Only the host" in (await troll.click(village.card, door, [str(ana.id)])).text
    assert "Only the host" in (await troll.slash("vk end")).text
    assert "Remove Cy from the lobby?" in (await ana.choose("Cy", on=settings)).text
    await ana.go_ahead()
    assert said(village, "Ana removed a player")
    await village.restart()
    assert "cannot take a seat" in (await troll.press("Join")).text
    await ana.press("Begin")
    assert "cannot take a seat" in (await troll.slash("vk join")).text


async def test_a_moderator_shows_a_host_out_and_the_lobby_goes_on(village):
    await village.lobby(2)
    await kick(village.person("Mod", manage_messages=True), "Ana")
    assert "👑 Bo\n" in village.card.text
    assert said(village, "🛡️ Mod removed a player")


async def test_a_server_can_hold_only_so_many_lobbies(village):
    village.sim.limits = Limits(clicks_a_second=10**6, requests_a_second=10**6, lobbies=1)
    await village.restart()
    await village.lobby(4)
    assert "lobbies open" in (await village[2].slash("vk start", thread_in(village))).text
    village.arrange(*locked(4))
    await village[1].press("Begin")
    assert "Begin" in (await village[2].slash("vk start", thread_in(village))).buttons


async def test_one_person_can_hold_only_so_many_lobbies_and_practice_games(village):
    await village.begin(*locked(4), humans=1)
    for _ in range(2):
        assert not (await village[1].slash("vk start", thread_in(village), pace="slow")).ephemeral
    await village.restart()
    refusal = await village[1].slash("vk start", thread_in(village))
    assert refusal.ephemeral
    assert f"<#{village.channel.id}>" in refusal.text
    assert not (await village.person().slash("vk start", thread_in(village))).ephemeral


@pytest.mark.parametrize("command", ["vk me", "vk rules", "vk stats"])
async def test_any_command_shows_that_the_host_is_still_there(village, command):
    await village.lobby(2)
    await village.wait(290)
    await village[1].slash(command)
    await village.wait(11)
    assert "Only the host" in (await village[2].press("Begin")).text
