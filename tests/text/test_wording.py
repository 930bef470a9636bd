"""What holds across all texts: Chinese typesetting, one name for one thing, and a page for every term."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import visitor

from bot.screens.rules_pages import SETTINGS
from bot.screens.rules_search import search
from bot.screens.screen import PHONE_COLUMNS, columns, packed
from bot.screens.wording import JOINER, NO_BREAK, Wording
from bot.text.i18n import keys, resource, text
from data.kinds import Item, Language, Role, Verb
from tests.engine.table import Table, seated, villagers
from tests.support.seated import state_of

HAN = "[\u4e00-\u9fff]"
EMOJI = "[\u2600-\u27bf\U0001f300-\U0001faff]\ufe0f?"
# Each second name, and the one that we use. `/vk rules` may still be asked for either.
SECOND_NAMES = {
    "护卫": "保护者", "弃票": "弃权", "自定规则": "房规", "指令": "命令",
    "催场": "催促投票", "加赛": "平票重投", "同伙": "队友", "请走": "移出", "请出": "移出",
    "斧头": "斧子", "狗": "看门犬", "补报": "补答", "客人": "访客", "窗口": "窗户",
    "翻牌": "亮牌", "大厅": "开桌", "号码": "房号",
}  # fmt: skip
GUIDES = ("how-to-play", "commands", "rules", "privacy")
SLIPS = {
    "half-width punctuation": f'{HAN}[,.:;!?()]|[,;!?(]{HAN}|[:)] ?{HAN}|\\.\\.\\.|"',
    "a short ellipsis": "(?<!…)…(?!…)",
    "a space beside full-width punctuation": "[，。：；！？、（“](\\*\\*)? (?![·→])| [，。：；！？、）”]",
    "a space on one side of an emoji": f"{HAN}{EMOJI} {HAN}|{HAN} {EMOJI}{HAN}",
    "a space within Chinese": f"{HAN} {HAN}",
    "an English unit": r"\d[smh]\b",
    "a number apart from its 号": r"\d 号",
}


class Sentences(visitor.Visitor):
    """Every case of a language's messages, with 7 for each variable and _ for each choice of cases."""

    def __init__(self, language):
        self.found = []
        for entry in resource(language).body:
            if isinstance(entry, fluent.Message) and not entry.id.name.startswith(
                ("terms-", "name-computers")
            ):
                self.visit(entry)

    def visit_Pattern(self, node):  # noqa: N802
        self.found.append("".join(map(written, node.elements)))
        self.generic_visit(node)


def written(element):
    if isinstance(element, fluent.TextElement):
        return element.value
    return "7" if isinstance(element.expression, fluent.VariableReference) else "_"


@pytest.mark.parametrize("slip", SLIPS)
def test_chinese_is_typeset_as_chinese(slip):
    assert [line for line in Sentences(Language.ZH).found if re.search(SLIPS[slip], line)] == []


def test_one_thing_has_one_name_in_the_chinese_texts_and_guides():
    docs = Path(__file__).parents[2] / "docs"
    guides = [(docs / f"{name}.zh.md").read_text("utf-8") for name in GUIDES]
    everything = "\n".join([*Sentences(Language.ZH).found, *guides])
    assert [second for second in SECOND_NAMES if second in everything] == []
    assert all(first in everything for first in (*SECOND_NAMES.values(), "顺序牌"))


def test_a_player_is_a_number_and_a_name_that_no_line_parts():
    state = state_of(Table(seated(Role.KILLER), *villagers(3)).game, ["Ana", "小明"])
    english, chinese = (Wording([language], state) for language in (Language.EN, Language.ZH))
    assert english.say("news-exiled", seats=(1,)) == f"1{NO_BREAK}Ana is exiled."
    assert chinese.say("news-exiled", seats=(1,)) == f"1{JOINER}号{NO_BREAK}Ana 被放逐了。"
    assert chinese.say("news-exiled", seats=(2,)) == f"2{JOINER}号{NO_BREAK}小明被放逐了。"
    assert english.name(3) == f"3{NO_BREAK}🤖{JOINER}Reed"
    assert chinese.say("order-home", item=Item.SHIELD) == "你待在家里，用🛡️盾牌防身。"
    assert f"2{JOINER}号{NO_BREAK}小明" in Wording(list(Language), state).say("news-exiled", seats=(2,))


def test_a_list_of_players_is_broken_between_names_to_fit_a_phone():
    names = [f"{seat}号 🤖麦子" for seat in range(1, 20)]
    rows = packed(names).splitlines()
    assert [name for row in rows for name in row.split(" · ")] == names
    assert max(map(columns, rows)) <= PHONE_COLUMNS
    assert len(rows) <= 7


def test_the_rules_know_the_words_that_the_bot_uses():
    pages = {
        "night": "order 顺序牌 房号 串门", "red": "红方 Red", "black": "黑方 队友 密语", "neutral": "中立",
        "police": "通缉令 warrant 通緝令 通缉令是什么", "task_list": "信用点 credits",
        "vote": "放逐 exile 弃权", "weather": "天气", "head": "村长", "dog": "狗", "axe": "斧头",
        "merchant": "保护者 guard", "rain": "脚印", "house_rules": "房规 party", "cards": "耐久 trade",
        "killer": "命令 pierce",
    }  # fmt: skip
    wanted = {word: topic for topic, words in pages.items() for word in words.split()}
    assert {word: search(word)[0] for word in wanted} == wanted


@pytest.mark.parametrize("language", Language)
def test_the_label_of_every_move_setting_and_host_control_leads_to_a_page(language):
    labels = [
        *(key for verb in Verb if (key := f"form-{verb}") in keys(language)),
        *(f"settings-{name}" for names in SETTINGS.values() for name in names),
        *(f"host-{name}" for name in ("pause", "resume", "add-time", "last-call", "kick", "end")),
        *(f"panel-{name}" for name in ("whisper", "journal", "done")),
    ]
    assert [key for key in labels if not search(text(language, key, item="none"))] == []
