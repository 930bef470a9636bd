from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.end_to_end.game_night.evenings import locked, said, thread_in, to_the_vote

HOUR = 3600


async def lengths(village, phases):
    """Of night 1, the day, the vote and so on."""
    found = [village.seconds_left]
    for _ in range(phases - 1):
        await village.next_card()
        found.append(village.seconds_left)
    return found


async def test_the_host_sets_the_timers_freely(village):
    await village.lobby(4)
    ana = village[1]
    await ana.press("Timers", await ana.press("Settings"))
    answer = (await ana.submit("半小时", "9", "**soon**")).text
    assert "Night 30 minutes · day 200 seconds · vote a minute" in answer
    assert "The day needs a length from 10 seconds" in answer
    assert r"could not read “\*\*soon\*\*” as a length, so the vote is unchanged" in answer
    await ana.press("Timers", await ana.press("Settings"))
    await village.restart()
    assert (
        "Night 40 seconds · day 5 minutes · vote 25 seconds"
        in (await ana.submit("40", "５分钟", " 25 Sec ")).text
    )
    village.arrange(*locked(4))
    await ana.press("Begin")
    assert await lengths(village, 4) == pytest.approx([80, 300, 25, 40], abs=2)


async def test_choosing_a_pace_puts_free_timers_away(village):
    await village.lobby(4)
    ana = village[1]
    await ana.press("Timers", await ana.press("Settings"))
    await ana.submit("1h", "1h", "1h")
    assert "about 9 hours" in village.card.text
    assert "⏱️" not in (await ana.choose("Quick pace")).text
    assert "about 10 min" in village.card.text


async def test_the_table_starts_in_its_hosts_language_and_can_have_both(village):
    await village.lobby(2, locale="zh-TW")
    assert "加入" in village.card.buttons
    await village[1].choose("中文 + English", on=await village[1].press("设置"))
    assert "加入 / Join" in village.card.buttons
    assert "凶手 Killer" in village.card.text


async def test_a_reader_of_the_other_language_is_offered_both_on_joining(village):
    await village.lobby(2)
    assert not village[2].private
    guest = village.person("小明", locale="zh-CN")
    await guest.press("改用双语", await guest.press("Join"))
    await village.wait(5)
    assert "加入 / Join" in village.card.buttons


async def test_the_commands_are_described_in_chinese_for_both_scripts(village):
    tree = village.env.bot.tree
    group, hand_in = [
        await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()
    ]
    assert hand_in["name_localizations"] == {"zh-CN": "交给村长", "zh-TW": "交给村长"}
    for command in (group, *group["options"]):
        assert set(command["description_localizations"]) == {"zh-CN", "zh-TW"}


async def test_house_rules_are_shown_in_the_lobby_and_played(village):
    await village.begin("killer knife", *["villager"] * 4, rules=["Reveal roles", "Free lies"])
    assert "📌 Reveal roles at death\n📌 Free lies" in village.posts[0].text
    await village[1].order("Knife", "2 Bo")
    dawn = await village.next_card()
    assert "Villager" in dawn.text


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        (["Villager", "Villager", "Villager", "Clown"], "it needs the Killer"),
        (["Killer", "Clown", "Merchant", "Arsonist"], "at least one Red role"),
        (["Killer", "Police"], "at least 4 roles"),
    ],
)
async def test_a_set_that_cannot_be_played_is_refused_with_its_reason(village, cards, reason):
    before = await village.lobby(2)
    await village[1].press("Roles", await village[1].press("Settings"))
    assert reason in (await village[1].tick(cards)).text
    assert village.card.text == before.text


async def test_hand_picked_roles_are_dealt_when_there_are_enough(village):
    await village.lobby(5)
    ana = village[1]
    picker = await ana.press("Roles", await ana.press("Settings"))
    await ana.tick(["Killer", "Medium", "Clown", "Villager"], picker)
    assert "Only 4 roles are picked, too few for 5" in (await ana.press("Begin")).text
    await ana.press("Use the usual roles", await ana.tick(["Killer", "Medium", "Clown", "Police"], picker))
    assert "Swordsman" in village.card.text
    await ana.tick(["Killer", "Medium", "Clown", "Villager", "Villager"], picker)
    assert "Only 5 roles are picked, too few for 6" in (await ana.press("Add computer")).text
    await ana.press("Begin")
    await village.person(manage_messages=True).end_game()
    cast = village.card.text
    assert [cast.count(role) for role in ("Killer", "Medium", "Clown", "Villager")] == [1, 1, 1, 2]


async def test_server_settings_need_manage_server(village):
    admin, guest = village.person(manage_guild=True), village.person(manage_messages=True)
    assert "Manage Server" in (await guest.slash("vk settings")).text
    assert "only in a server" in (await admin.slash_in_dm("vk settings")).text
    pace = (await admin.slash("vk settings")).menus[1]["custom_id"]
    assert "Manage Server" in (await guest.click(guest.screen, pace, ["slow"])).text


async def test_a_servers_defaults_shape_its_lobbies_and_no_others(village):
    admin = village.person(manage_guild=True)
    screen = await admin.slash("vk settings")
    for menu, value in zip(screen.menus, ("original", "slow", "zh", "free_lies"), strict=False):
        await admin.click(screen, menu["custom_id"], [value])
    await village.restart()
    lobby = await village.lobby(2)
    assert "自编谎言" in lobby.text
    assert "约 4 天" in lobby.text
    thread = thread_in(village)
    await admin.slash("vk start", thread, pace="quick")
    await village[2].press("加入", admin.answers[0])
    assert "约 10 分钟" in next(each for each in village[2].answers if not each.owner).text
    assert "Free lies" not in (await admin.slash_in_dm("vk start")).text


async def test_games_keep_to_the_allowed_channels_and_their_threads(village):
    admin = village.person(manage_guild=True)
    elsewhere = village.guild.create_text_channel("general")
    screen = await admin.press("Channels", await admin.slash("vk settings"))
    await admin.click(screen, screen.menus[-1]["custom_id"], [str(village.channel.id)])
    await village.restart()
    assert f"played in <#{village.channel.id}>" in (await admin.slash("vk start", elsewhere)).text
    assert "Begin" in (await admin.slash("vk start", thread_in(village))).buttons
    await admin.click(screen, screen.menus[-1]["custom_id"], [])
    assert "Begin" in (await admin.slash("vk start", elsewhere)).buttons


async def test_a_slow_game_runs_for_days_on_a_laptop_that_keeps_restarting(village):
    await village.begin("killer knife", *["villager"] * 4, pace="slow")
    await village.wait(5 * HOUR)
    await village[1].order("Knife", "5 Ed")
    await village.restart(downtime=8 * HOUR)
    assert village.seconds_left == pytest.approx(19 * HOUR, abs=5)
    await village.next_card()
    assert "5 Ed" in village.card.text.partition("Did not wake")[2].splitlines()[0]
    await village.restart(downtime=2 * HOUR)
    await to_the_vote(village)
    for person in village.people[1:4]:
        await village.wait(3 * HOUR)
        await village.restart(downtime=HOUR)
        await person.vote("1 Ana")
    assert "Red wins" in (await village.next_card()).text
    assert len(said(village, "Dawn 1")) == 1


async def test_a_server_keeps_a_style_and_its_own_roles_and_a_host_can_depart_from_them(village):
    admin = village.person(manage_guild=True)
    await admin.choose("Party style", on=await admin.slash("vk settings"))
    picker = await admin.press("Roles")
    assert "needs the Killer" in (await admin.tick(["Police"], picker)).text
    await admin.tick(["Killer", "Medium", "Police", "Merchant", "Villager"], picker)
    await village.restart()
    lobby = await village.lobby(2)
    assert "**Party**" in lobby.text
    assert "Villager · Police · Medium" in lobby.text
    await admin.tick(["Open Black team", "Free lies"], await admin.press("Settings", lobby))
    assert "🚫 Reveal roles at death\n📌 Free lies" in village.card.text
    await admin.slash("vk start", thread_in(village), style="original")
    assert "**Original**" in admin.answers[0].text
    assert "Roles for 7" in admin.answers[0].text


async def test_the_host_picks_a_size_in_one_step_and_play_again_keeps_it(village):
    await village.lobby(2, style="party")
    assert "Only the host" in (await village[2].choose("9 players", on=village.card)).text
    await village[1].choose("9 players", on=village.card)
    assert "7 computers" in village.card.text
    await village[1].press("Begin")
    await village.person(manage_messages=True).end_game()
    await village[1].press("Play again", village.card)
    assert "8 computers" in village.card.text
    assert "**Party**" in village.card.text


async def test_a_daily_game_asks_for_its_zone_and_keeps_its_hours_through_a_restart(village):
    def closes():
        wall = village.env.now().timestamp() + village.seconds_left
        return datetime.fromtimestamp(round(wall), ZoneInfo("Asia/Shanghai")).strftime("%H:%M:%S")

    await village.lobby(4, pace="daily")
    ana = village[1]
    await ana.press("Hours", await ana.press("Begin"))
    assert "do not know which time zone “CST”" in (await ana.submit("CST", "8", "晚上七点半", "10pm")).text
    await ana.press("Hours")
    await ana.submit("北京时间", *(row["component"]["value"] for row in ana.modal["components"][1:]))
    await village.wait(5)
    assert "Dawn 08:00 · vote 19:30 · count 22:00 (Asia/Shanghai)" in village.card.text
    village.arrange(*locked(4))
    await ana.press("Begin", village.card)
    assert closes() == "08:00:00"
    day = await village.next_card()
    assert not {"Ready to vote", "+30 s"} & set(day.buttons)
    await village.restart(downtime=HOUR)
    assert closes() == "19:30:00"
    await village.next_card()
    assert closes() == "22:00:00"
