"""The rules, a topic at a time, from the same data as the game."""

from dataclasses import fields

from bot.screens.buttons import (
    back_button,
)
from bot.screens.custom_id import Action, CustomId
from bot.screens.role_list import SIDE_MARKS
from bot.screens.screen import Box, Menu, Option, Private, Row, lines
from bot.screens.wording import EMOJI, Wording
from data.catalog import ITEMS, ROLES, WEATHERS
from data.kinds import Item, Pace, Role, Side, Weather
from engine.state import HouseRules

GAME = "game"
CHAPTERS = {
    GAME: "🏘️",
    "night": "🌙",
    "omen": "🌘",
    "day": "🌅",
    "window": "🪟",
    "roll_call": "📣",
    "talk": "💬",
    "turns": "🎙️",
    "vote": "🗳️",
    "winning": "🏆",
    "ghost": "👻",
}
TABLE = {"head": "🏠", "journal": "📖", "host": "👑", "house_rules": "📌", "pace": "⏱️", "practice": "🤖"}
SHELVES: dict[str, list[str]] = {
    "roles": [*Side, *Role],
    "items": ["cards", *Item],
    "chapters": [*CHAPTERS, "weather", *Weather],
    "table": [*TABLE],
}
MARKS: dict[str, str] = {**EMOJI, **CHAPTERS, **TABLE, "cards": "🎴", "weather": "🌦️"}
MARKS.update(SIDE_MARKS.items())
TOPICS = [topic for shelf in ("chapters", "roles", "items", "table") for topic in SHELVES[shelf]]
# The settings that a page lists, each with its hint.
SETTINGS: dict[str, list[str]] = {"house_rules": [rule.name for rule in fields(HouseRules)], "pace": [*Pace]}


def title(topic: str, wording: Wording) -> str:
    return f"{MARKS[topic]} {wording.label(f'name-{topic}')}"


def entry(topic: str, wording: Wording, *, majority: bool = False) -> Box:
    """A topic's page: its figures, its rule, and any settings that it covers."""
    settings = (
        wording.pair(wording.bold(f"settings-{name}"), wording.label(f"settings-{name}-hint"))
        for name in SETTINGS.get(topic, ())
    )
    return Box(
        lines(facts(topic, wording, majority=majority), wording.say(f"rules-{topic}"), *settings),
        title(topic, wording),
    )


def facts(topic: str, wording: Wording, *, majority: bool) -> str | None:
    """A topic's line from the game's data. `majority` is the house rule that changes Black's goal."""
    if topic in ROLES:
        side = ROLES[Role(topic)].side
        return f"{SIDE_MARKS[side]} {wording.label(f'name-{side}-goal', majority=majority)}"
    if topic in ITEMS:
        item = ITEMS[Item(topic)]
        return wording.say("rules-item", use=item.use, copies=item.copies, durability=item.durability)
    if topic in WEATHERS:
        copies = WEATHERS[Weather(topic)].copies
        return wording.say("rules-odds", copies=copies, all=sum(sky.copies for sky in WEATHERS.values()))
    return None


def rules(topic: str, wording: Wording) -> Private:
    """A topic's page, over menus of all the others."""
    rows: list[Row] = [
        Menu(
            CustomId(Action.RULES, detail=shelf),
            wording.label(f"rules-{shelf}"),
            [Option(each, wording.label(f"name-{each}"), "", MARKS[each], each == topic) for each in topics],
        )
        for shelf, topics in SHELVES.items()
    ]
    return Private(boxes=[entry(topic, wording)], rows=rows)


def panel_help(topics: list[str], back: CustomId, wording: Wording, *, majority: bool) -> Private:
    """The phase at hand, and the player's own role and cards."""
    return Private(
        boxes=[entry(topic, wording, majority=majority) for topic in topics[:8]],
        rows=[[back_button(back, wording)]],
    )
