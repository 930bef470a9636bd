"""The tables in the rules pages agree with `data/`. To rewrite them: python -m tests.test_rule_tables"""

import re
from pathlib import Path

import pytest

from bot.text.i18n import text
from data.catalog import ITEMS, ROLES, STYLES
from data.kinds import GameStyle, Item, Language, Role

DOCS = Path(__file__).parents[1] / "docs"
PAGES = {Language.EN: DOCS / "rules.md", Language.ZH: DOCS / "rules.zh.md"}
TABLE = re.compile(r"(<!-- table: (\w+) -->\n).*?(<!-- end of table -->)", re.DOTALL)
AUTHORS_SIZES = (5, 7, 9, 11, 19)

# The tables' own words. In English a word is its id.
CHINESE = {
    "red": "红方", "black": "黑方", "neutral": "中立",
    "weapon": "攻击性", "defence": "防御性", "special": "特殊", "endless": "无限",
    "role": "角色", "side": "阵营", "item": "道具", "kind": "类型", "copies": "数量", "durability": "耐久",
    "starts_with": "开局道具", "players": "玩家人数", "id": "代号",
}  # fmt: skip


def word(key, language):
    if isinstance(key, Role | Item):
        return text(language, f"name-{key}")
    return CHINESE[key] if language is Language.ZH else key.replace("_", " ").capitalize()


def roles(language):
    yield [word(key, language) for key in ("role", "id", "side", "copies", "starts_with")]
    for role in Role:
        facts = ROLES[role]
        own = word(facts.starts_with, language) if facts.starts_with else ""
        yield (
            f"{facts.emoji} {word(role, language)}",
            f"`{role}`",
            word(facts.side, language),
            facts.copies,
            own,
        )


def items(language):
    yield [word(key, language) for key in ("item", "id", "kind", "copies", "durability")]
    for item in Item:
        facts = ITEMS[item]
        lasts = facts.durability or word("endless", language)
        yield (
            f"{facts.emoji} {word(item, language)}",
            f"`{item}`",
            word(facts.use, language),
            facts.copies,
            lasts,
        )


def setups(language, style=GameStyle.ORIGINAL):
    yield [word(key, language) for key in ("players", *Role)]
    for size, cast in STYLES[style].setups.items():
        is_authors = style is GameStyle.ORIGINAL and size in AUTHORS_SIZES
        yield f"**{size}**" if is_authors else size, *(cast.get(role, "") for role in Role)


def party(language):
    return setups(language, GameStyle.PARTY)


def markdown(name, language):
    head, *rows = {"roles": roles, "items": items, "setups": setups, "party": party}[name](language)
    return "".join(f"| {' | '.join(map(str, row))} |\n" for row in (head, ["---"] * len(head), *rows))


def page(language):
    return PAGES[language].read_text(encoding="utf-8")


def with_fresh_tables(language):
    return TABLE.sub(lambda found: f"{found[1]}\n{markdown(found[2], language)}\n{found[3]}", page(language))


@pytest.mark.parametrize("language", Language)
def test_the_tables_agree_with_the_data(language):
    assert [found[2] for found in TABLE.finditer(page(language))] == ["roles", "setups", "party", "items"]
    assert page(language) == with_fresh_tables(language), "run: python -m tests.test_rule_tables"


def test_both_languages_have_the_same_rules_and_the_same_rulings():
    english, chinese = (
        re.split(r"^\*\*([A-Z]\d+)", page(language), flags=re.MULTILINE) for language in PAGES
    )
    assert english[1::2] == chinese[1::2]
    for number, ours, theirs in zip(english[1::2], english[2::2], chinese[2::2], strict=True):
        assert ours.count("†") == theirs.count("†"), number


if __name__ == "__main__":
    for language, path in PAGES.items():
        path.write_text(with_fresh_tables(language), encoding="utf-8", newline="\n")
