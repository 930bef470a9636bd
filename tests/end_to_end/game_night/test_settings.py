import pytest

from bot.tables.denial import DeniedError
from bot.tables.settings import read_duration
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
    assert "The vote needs a length from 10 seconds" in (await ana.submit("1m", "1m", "soon")).text
    await ana.press("Timers", await ana.press("Settings"))
    await village.restart()
    assert "Night 40s · day 5m · vote 25s" in (await ana.submit("40", "５分钟", " 25 Sec ")).text
    village.arrange(*locked(4))
    await ana.press("Begin")
    assert await lengths(village, 4) == pytest.approx([80, 300, 25, 40], abs=2)


@pytest.mark.parametrize(
    ("typed", "seconds"),
    {
        "10": 10,
        "1.5 min": 90,
        "2 Minutes.": 120,
        "1h30m": 5400,
        "1 hour, 30 min": 5400,
        "1 hour and 5 seconds": 3605,
        "2分30秒": 150,
        "2个小时": 7200,
        "１２小時": 43200,
        "3 days": 72 * HOUR,
    }.items(),
)
def test_timers_are_read_as_people_type_them(typed, seconds):
    assert read_duration(typed, "day") == seconds


@pytest.mark.parametrize("typed", ["", "9", "73h", "-30", "1:30", "1h30", "1,5h", "1e3", "nan", "9" * 20])
def test_a_timer_that_is_unclear_or_out_of_range_is_refused(typed):
    with pytest.raises(DeniedError):
        read_duration(typed, "day")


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
    await village.person(manage_messages=True).slash("vk end")
    cast = village.card.text
    assert [cast.count(role) for role in ("Killer", "Medium", "Clown", "Villager")] == [1, 1, 1, 2]


async def test_server_settings_need_manage_server(village):
    admin, guest = village.person(manage_guild=True), village.person(manage_messages=True)
    assert "Manage Server" in (await guest.slash("vk settings")).text
    assert "only in a server" in (await admin.slash_in_dm("vk settings")).text
    pace = (await admin.slash("vk settings")).menus[0]["custom_id"]
    assert "Manage Server" in (await guest.click(guest.screen, pace, ["slow"])).text


async def test_a_servers_defaults_shape_its_lobbies_and_no_others(village):
    admin = village.person(manage_guild=True)
    screen = await admin.slash("vk settings")
    for menu, value in zip(screen.menus, ("slow", "zh", "free_lies"), strict=False):
        await admin.click(screen, menu["custom_id"], [value])
    await village.restart()
    lobby = await village.lobby(2)
    assert "自编谎言" in lobby.text
    assert "约 4 天" in lobby.text
    thread = thread_in(village)
    await admin.slash("vk start", thread, pace="quick")
    assert "约 10 分钟" in (await village[2].press("加入", admin.answers[0])).text
    assert "Free lies" not in (await admin.slash_in_dm("vk start")).text


async def test_games_keep_to_the_allowed_channels_and_their_threads(village):
    admin = village.person(manage_guild=True)
    elsewhere = village.guild.create_text_channel("general")
    screen = await admin.slash("vk settings")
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
