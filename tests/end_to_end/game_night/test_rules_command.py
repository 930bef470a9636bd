import pytest

from bot.screens import rules_pages
from bot.screens.rules_search import search
from bot.screens.wording import Wording
from data.catalog import ITEMS, ROLES, WEATHERS
from data.kinds import Item, Language, Role
from engine.state import Player

EVERYTHING = [*ROLES, *ITEMS, *WEATHERS, "night", "omen", "day", "vote"]


async def suggestions(person, typed):
    return await person.member.autocomplete(person.village.channel, "vk rules", "topic", typed)


async def test_every_topic_can_be_reached_from_the_menus_in_both_languages(village):
    pages = {}
    for person in (village.person(), village.person(locale="zh-CN")):
        index = await person.slash("vk rules")
        for menu in index.menus:
            for option in menu["options"]:
                page = await person.click(index, menu["custom_id"], [option["value"]])
                assert option["label"] in page.payload["embeds"][0]["title"]
                pages.setdefault(option["value"], set()).add(page.text)
    assert set(EVERYTHING) <= set(pages)
    assert all(len(texts) == 2 for texts in pages.values())


@pytest.mark.parametrize("languages", [[Language.ZH], [Language.EN], list(Language), list(Language)[::-1]])
def test_every_topic_is_found_by_its_name(languages):
    for topic in rules_pages.TOPICS:
        assert search(rules_pages.title(topic, Wording(languages)))[0] == topic


def test_traditional_spellings_and_sloppy_typing_are_found():
    typed = {
        "兇手": "killer",
        "幫兇": "accomplice",
        "靈媒": "medium",
        "偵探": "detective",
        "劍客": "swordsman",
        "縱火犯": "arsonist",
        "情報販子": "broker",
        "寶劍": "sword",
        "手槍": "pistol",
        "看門犬": "dog",
        "鐵鎖": "lock",
        "放大鏡": "magnifier",
        "任務清單": "task_list",
        "霧": "fog",
        "預兆": "omen",
        " ＣＲＯＳＳ ": "cross",
        "kill": "killer",
        "tasklist": "task_list",
    }
    assert {words: search(words)[0] for words in typed} == typed


async def test_autocomplete_answers_in_both_languages_with_the_readers_first(village):
    ana, bo = village.person(), village.person(locale="zh-TW")
    assert [choice["name"] for choice in await suggestions(ana, "手枪")] == ["🔫 Pistol / 手枪"]
    [choice] = await suggestions(bo, "pist")
    assert choice["name"] == "🔫 手枪 / Pistol"
    for sent in (choice["name"], choice["value"]):
        assert "耐久 6" in (await bo.slash("vk rules", topic=sent)).text
    assert len(await suggestions(ana, "")) == 25
    assert await suggestions(ana, "dragon") == []
    assert "no such topic" in (await ana.slash_in_dm("vk rules", topic="dragon")).text


@pytest.mark.parametrize(
    ("topic", "fact", "value", "english", "chinese"),
    [
        ("police", ITEMS[Item.PISTOL].durability, 6, "six bullets", "六发子弹"),
        ("dog", ITEMS[Item.DOG].durability - 1, 2, "absorbs 2 damage in all", "前两格"),
        ("killer", Player(1, Role.KILLER).commands, 3, "Three times a game", "三次"),
        ("sword", ITEMS[Item.SWORD].durability, None, "endless", "无限耐久"),
        ("axe", ITEMS[Item.AXE].durability, 3, "durability 3", "耐久 3"),
        ("rain", sum(sky.copies for sky in WEATHERS.values()), 8, "1 of every 8", "每 8 夜里有 1 夜"),
    ],
)
def test_numbers_in_the_texts_are_the_games(topic, fact, value, english, chinese):
    text = rules_pages.entry(topic, Wording(list(Language))).text
    assert fact == value
    assert english in text
    assert chinese in text
