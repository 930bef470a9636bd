"""The rules, a topic at a time, from the same data as the game."""

import unicodedata
from functools import cache

from bot.screens.links import Action, Link
from bot.screens.lobby import SIDE_MARKS
from bot.screens.screen import Box, Button, Menu, Option, Private, Row, lines
from bot.screens.voice import EMOJI, Voice
from data.catalog import ITEMS, ROLES, WEATHERS
from data.kinds import Item, Language, Role, Weather

GAME = "game"
CHAPTERS = {GAME: "🏘️", "night": "🌙", "omen": "🌘", "day": "🌅", "vote": "🗳️", "winning": "🏆", "ghost": "👻"}
SHELVES: dict[str, list[str]] = {"roles": [*Role], "items": [*Item], "chapters": [*CHAPTERS, *Weather]}
MARKS = EMOJI | CHAPTERS
TOPICS = [topic for shelf in ("chapters", "roles", "items") for topic in SHELVES[shelf]]


def fold(typed: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFKC", typed).casefold() if letter.isalnum())


@cache
def spellings() -> dict[str, list[str]]:
    voice = Voice(list(Language))
    return {
        topic: [fold(name) for name in (topic, *voice.each(f"name-{topic}", {}), title(topic, voice))]
        for topic in TOPICS
    }


def search(typed: str) -> list[str]:
    """In either language. An exact name comes first."""
    wanted = fold(typed)
    found = [topic for topic, names in spellings().items() if any(wanted in name for name in names)]
    return sorted(found, key=lambda topic: wanted not in spellings()[topic])


def title(topic: str, voice: Voice) -> str:
    return f"{MARKS[topic]} {voice.label(f'name-{topic}')}"


def entry(topic: str, voice: Voice) -> Box:
    return Box(lines(facts(topic, voice), voice.say(f"rules-{topic}")), title(topic, voice))


def facts(topic: str, voice: Voice) -> str | None:
    if topic in ROLES:
        side = ROLES[Role(topic)].side
        return f"{SIDE_MARKS[side]} {voice.label(f'name-{side}-goal')}"
    if topic in ITEMS:
        item = ITEMS[Item(topic)]
        return voice.say("rules-item", use=item.use, copies=item.copies, durability=item.durability)
    if topic in WEATHERS:
        copies = WEATHERS[Weather(topic)].copies
        return voice.say("rules-weather", copies=copies, all=sum(sky.copies for sky in WEATHERS.values()))
    return None


def rules(topic: str, voice: Voice) -> Private:
    rows: list[Row] = [
        Menu(
            Link(Action.RULES, detail=shelf),
            voice.label(f"rules-{shelf}"),
            [Option(each, voice.label(f"name-{each}"), emoji=MARKS[each]) for each in topics],
        )
        for shelf, topics in SHELVES.items()
    ]
    return Private(boxes=[entry(topic, voice)], rows=rows)


def panel_help(topics: list[str], back: Link, voice: Voice) -> Private:
    """The phase at hand, and the player's own role and cards."""
    return Private(
        boxes=[entry(topic, voice) for topic in topics[:8]], rows=[[Button(back, voice.label("panel-back"))]]
    )
