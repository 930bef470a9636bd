"""Every key that the code asks for exists in both languages, and every key that exists is asked for."""

import ast
import re
from dataclasses import fields
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, visitor
from fluent.syntax import ast as fluent

from bot.delivery.permissions import NEEDED
from bot.screens.narration import key_of
from bot.screens.panel import BUTTONS, PAGES
from bot.screens.rules_pages import SHELVES, TOPICS
from bot.tables.denial import Denial
from bot.tables.irreversible import Stake
from bot.tables.outbox import Obstacle, Topic
from bot.tables.rules.setting_choices import BY_CHANNEL, Setting
from bot.tables.settings import Talk
from bot.text.i18n import keys, text
from data.catalog import VERB_EMOJI
from data.kinds import GameStyle, Item, Language, Pace, Role, Side, Verb, Weather
from engine import events
from engine.choices import BY_PHASE, GRAVE, MAIN_ORDERS
from engine.deal import MOST
from engine.forms.building_blocks import Ask
from engine.game import EFFECTS
from engine.moves import Detail, Grounds, Query, Reason, Saying, Trace
from engine.skills import SKILLS, Skill
from engine.state import HouseRules
from engine.story.honours import Achievement

ROOT = Path(__file__).parents[2]
FILES = sorted((ROOT / "data" / "locales").glob("*/*.ftl"))
FIRST_WORDS = {word for file in FILES for word in re.findall(r"(?m)^([a-z]+)-", file.read_text("utf-8"))}
KEY = re.compile(rf"({'|'.join(FIRST_WORDS)}|\{{\}})-[a-z_{{}}-]+")


def keys_of(audience):
    return [key_of(kind.__name__) for kind in events.EVENTS.values() if issubclass(kind, audience)]


PLURALS = {"zero", "one", "two", "few", "many"}  # Each language has its own.
RULES = [rule.name for rule in fields(HouseRules)]
CHOICES = [*GameStyle, *Pace, *RULES, *Talk, BY_CHANNEL]
# What can fill the gaps of each key that the code builds with an f-string.
FAMILIES = {
    "command-{}": [*Pace, *GameStyle],
    "confirm-{}": [*Stake],
    "confirm-{}-yes": [*Stake],
    "command-option-{}": ["pace", "style", "topic", "player"],
    "denied-{}": [*Denial, *Reason, *NEEDED, "send_messages_in_threads", "connect"],
    "form-{}": [*MAIN_ORDERS, *BUTTONS, *Detail],
    "form-{}-hint": [*(verb for verb in MAIN_ORDERS if verb is not Verb.ATTACK), *PAGES],
    "form-{}-choice": [Ask.PIERCE, Ask.BURN],
    "form-{}-{}": [
        *((Ask.SAYING, each) for each in Saying if each not in (Saying.DENIAL, Saying.PLEA)),
        *((Ask.GROUNDS, each) for each in Grounds),
    ],
    "form-ask-{}": [ask for ask in Ask if ask is not Ask.MANNER],
    "hint-{}": [*Role, *Item],
    "name-{}": [*Role, *Item, *Weather, *Trace, *Side, *TOPICS],
    "name-{}-goal": [*Side],
    "news-{}": [*Weather, *events.Verdict],
    "notice-{}": [topic for topic in Topic if topic not in (Topic.NEWS, Topic.ROLL_CALL)],
    "obstacle-{}": [*Obstacle],
    "order-{}": [
        verb for verb in Verb if verb not in (Verb.CANCEL, Verb.ANSWER, Verb.SAY_NOTHING, Verb.RETORT)
    ],
    "question-{}": [*Query],
    "rules-{}": [*TOPICS, *SHELVES],
    "saying-{}": [saying for saying in Saying if saying is not Saying.FREE],
    "saying-{}-own": ["suspect", "trust", "saw", "was_out", "was_in", "armed"],
    "settings-{}": [*CHOICES, *Setting],
    "settings-{}-hint": CHOICES,
    "terms-{}": [topic for topic in TOPICS if f"terms-{topic}" in keys(Language.EN)],
    "status-{}": [name for name, skill in SKILLS.items() if type(skill).status is not Skill.status],
    "stats-{}": [*Achievement],
    "{}-{}": [
        *(("told", key) for key in keys_of(events.Told)),
        *(("story", key) for key in keys_of(events.Concealed)),
        *(("story", key) for key in ("counted", "foresaw", "ordered")),
    ],
}


@cache
def asked_for():
    """The keys that stand in the source, with {} for each gap of an f-string."""

    def strings(node):
        match node:
            case ast.JoinedStr(parts):
                yield "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in parts)
                children = [part for part in parts if not isinstance(part, ast.Constant)]
            case ast.Call(ast.Name("worded"), [ast.Constant(name)]):
                yield f"command-{name}"
                children = []
            case ast.Constant(str(value)):
                yield value
                children = []
            case _:
                children = ast.iter_child_nodes(node)
        for child in children:
            yield from strings(child)

    sources = (
        path.read_text("utf-8") for folder in ("bot", "cogs") for path in (ROOT / folder).rglob("*.py")
    )
    in_python = {each for source in sources for each in strings(ast.parse(source)) if KEY.fullmatch(each)}
    page = "".join(path.read_text("utf-8") for path in (ROOT / "bot" / "demo" / "page").iterdir())
    return in_python | set(re.findall(r'"(page-[a-z-]+)"', page))


@cache
def entries(file):
    return FluentParser(with_spans=False).parse(file.read_text("utf-8")).body


def messages(language):
    return {
        entry.id.name: entry
        for file in FILES
        for entry in entries(file)
        if file.parent.name == language and isinstance(entry, fluent.Message)
    }


class Variables(visitor.Visitor):
    """Each variable of a message, with the values that the message selects on."""

    def __init__(self, message):
        self.values, self.references = {}, set()
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.values.setdefault(node.id.name, set())

    def visit_MessageReference(self, node):  # noqa: N802
        self.references.add(node.id.name)
        self.visit(messages(Language.EN)[node.id.name])

    def visit_SelectExpression(self, node):  # noqa: N802
        self.generic_visit(node)
        keys = (variant.key for variant in node.variants if not variant.default)
        names = {key.name for key in keys if isinstance(key, fluent.Identifier)}
        self.values[node.selector.id.name] |= names - PLURALS


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_a_file_parses_and_no_other_has_its_keys(file):
    assert [entry.content for entry in entries(file) if isinstance(entry, fluent.Junk)] == []
    own = messages(file.parent.name)
    assert all(own[entry.id.name] is entry for entry in entries(file) if isinstance(entry, fluent.Message))


def test_every_verb_has_a_form_and_an_effect_and_every_button_an_emoji():
    assert {verb for forms in (*BY_PHASE.values(), GRAVE) for verb in forms} == set(EFFECTS) == set(Verb)
    assert set(VERB_EMOJI) == set(BUTTONS)


def test_every_built_key_is_a_known_family():
    assert {key for key in asked_for() if "{}" in key} == set(FAMILIES)


@pytest.mark.parametrize("language", Language)
def test_no_key_is_missing_or_unused(language):
    wanted = {key for key in asked_for() if "{}" not in key}
    for family, members in FAMILIES.items():
        wanted |= {family.format(*(each if isinstance(each, tuple) else [each])) for each in members}
    wanted |= {key for message in messages(language).values() for key in Variables(message).references}
    assert set(messages(language)) == wanted


def test_both_languages_use_the_same_variables_and_tell_the_same_cases_apart():
    def shapes(language):
        return {key: Variables(message).values for key, message in messages(language).items()}

    assert shapes(Language.ZH) == shapes(Language.EN)


@pytest.mark.parametrize("language", Language)
def test_a_large_number_is_written_in_thousands(language):
    assert "12,345" in text(language, "name-number", number=12345)


@pytest.mark.parametrize("language", Language)
def test_every_message_can_be_formatted_in_each_of_its_cases(language):
    for key, message in messages(language).items():
        variables = Variables(message).values
        plain = dict.fromkeys(variables, 2)
        cases = [plain | {name: value} for name, values in variables.items() for value in (*values, 0, 1)]
        for values in [plain, *cases]:
            assert text(language, key, **values).strip(), key


@pytest.mark.parametrize("language", Language)
def test_there_is_a_name_for_every_computer(language):
    assert len(set(text(language, "name-computers").split())) == MOST


async def test_commands_are_translated_and_within_discords_limits(village):
    tree = village.env.bot.tree
    commands = [await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()]
    [group], [menu] = ([each for each in commands if each["type"] == kind] for kind in (1, 3))

    def in_each_locale(part, field):
        chinese = [part[f"{field}_localizations"][locale] for locale in ("zh-CN", "zh-TW")]
        assert all(re.search("[\u4e00-\u9fff]", each) for each in chinese), part
        return [part[field], *chinese]

    def check(part):
        assert re.fullmatch("[a-z-]{1,32}", part["name"])
        assert all(len(each) <= 100 for each in in_each_locale(part, "description"))
        if part.get("type") in (1, 2):
            assert not part.get("name_localizations"), "a command is typed alike in every locale"
        else:
            assert all(re.fullmatch(r"[\w-]{1,32}", each) for each in in_each_locale(part, "name"))
        for choice in part.get("choices", ()):
            assert all(len(each) <= 100 for each in in_each_locale(choice, "name"))
        for option in part.get("options", ()):
            check(option)

    check(group)
    assert all(len(each) <= 32 for each in in_each_locale(menu, "name"))
