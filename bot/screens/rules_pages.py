"""The rules, a topic at a time, from the same data as the game."""

import unicodedata
from functools import cache
from itertools import permutations

from bot.screens.custom_id import Action, CustomId
from bot.screens.role_list import SIDE_MARKS
from bot.screens.screen import Box, Button, Menu, Option, Private, Row, lines
from bot.screens.wording import EMOJI, Wording
from bot.text.chinese import simplified
from data.catalog import ITEMS, ROLES, WEATHERS
from data.kinds import Item, Language, Role, Weather

GAME = "game"
CHAPTERS = {
    GAME: "🏘️",
    "night": "🌙",
    "omen": "🌘",
    "day": "🌅",
    "window": "🪟",
    "roll_call": "📣",
    "turns": "🎙️",
    "vote": "🗳️",
    "winning": "🏆",
    "ghost": "👻",
}
SHELVES: dict[str, list[str]] = {"roles": [*Role], "items": [*Item], "chapters": [*CHAPTERS, *Weather]}
MARKS = EMOJI | CHAPTERS
TOPICS = [topic for shelf in ("chapters", "roles", "items") for topic in SHELVES[shelf]]


def fold(typed: str) -> str:
    plain = simplified(unicodedata.normalize("NFKC", typed).casefold())
    return "".join(letter for letter in plain if letter.isalnum())


@cache
def spellings() -> dict[str, list[str]]:
    """A phone may send a suggestion's title, which is in both languages, in place of its value."""
    wordings = [Wording(languages) for count in (1, 2) for languages in permutations(Language, count)]
    return {topic: [fold(topic), *(fold(title(topic, wording)) for wording in wordings)] for topic in TOPICS}


def search(typed: str) -> list[str]:
    """In either language. An exact name comes first, and then those that begin so."""
    wanted = fold(typed)
    ranks = {
        topic: min((name != wanted, not name.startswith(wanted)) for name in matches)
        for topic, names in spellings().items()
        if (matches := [name for name in names if wanted in name])
    }
    return sorted(ranks, key=lambda topic: ranks[topic])


def title(topic: str, wording: Wording) -> str:
    return f"{MARKS[topic]} {wording.label(f'name-{topic}')}"


def entry(topic: str, wording: Wording) -> Box:
    return Box(lines(facts(topic, wording), wording.say(f"rules-{topic}")), title(topic, wording))


def facts(topic: str, wording: Wording) -> str | None:
    if topic in ROLES:
        side = ROLES[Role(topic)].side
        return f"{SIDE_MARKS[side]} {wording.label(f'name-{side}-goal')}"
    if topic in ITEMS:
        item = ITEMS[Item(topic)]
        return wording.say("rules-item", use=item.use, copies=item.copies, durability=item.durability)
    if topic in WEATHERS:
        copies = WEATHERS[Weather(topic)].copies
        return wording.say("rules-weather", copies=copies, all=sum(sky.copies for sky in WEATHERS.values()))
    return None


def rules(topic: str, wording: Wording) -> Private:
    rows: list[Row] = [
        Menu(
            CustomId(Action.RULES, detail=shelf),
            wording.label(f"rules-{shelf}"),
            [Option(each, wording.label(f"name-{each}"), emoji=MARKS[each]) for each in topics],
        )
        for shelf, topics in SHELVES.items()
    ]
    return Private(boxes=[entry(topic, wording)], rows=rows)


def panel_help(topics: list[str], back: CustomId, wording: Wording) -> Private:
    """The phase at hand, and the player's own role and cards."""
    return Private(
        boxes=[entry(topic, wording) for topic in topics[:8]],
        rows=[[Button(back, wording.label("panel-back"))]],
    )
