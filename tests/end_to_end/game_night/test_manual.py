"""The tables in docs/commands.md and its Chinese twin say what the code does."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

from bot.cli.main import app
from bot.runtime.limits import Limits
from bot.store.servers import MOST_PINGS
from bot.tables.rules.playing import FREE_TEXT
from bot.text.i18n import text
from data.catalog import PACES
from data.kinds import Language
from engine.deal import MOST
from engine.story.honours import Achievement

DOCS = Path(__file__).parents[3] / "docs"
PAGES = {Language.EN: "commands.md", Language.ZH: "commands.zh.md"}
UNITS = {"s": 1, "min": 60, "h": 3600, "秒": 1, "分钟": 60, "小时": 3600}

pytestmark = pytest.mark.parametrize("language", Language)


def page(language):
    return (DOCS / PAGES[language]).read_text("utf-8")


def rows(language):
    return [line[2:-2].split(" | ") for line in page(language).splitlines() if line.startswith("| ")]


async def test_the_discord_commands(village, language):
    def shown(option):
        return f"[{text(language, f'command-option-{option.name}')}]"

    registered = {
        f"`/vk {' '.join([command.name, *map(shown, command.parameters)])}`"
        for command in village.env.bot.tree.get_command("vk").commands
    }
    assert {row[0] for row in rows(language) if re.fullmatch("`/vk .*`", row[0])} == registered


def test_the_terminal_commands(language):
    listed = {row[0].strip("`").split()[1] for row in rows(language) if row[0].startswith("`vk ")}
    assert listed == set(get_command(app).commands)


def test_the_buttons(language):
    keys = "lobby-join lobby-leave lobby-add-computer lobby-settings lobby-begin board-my-house board-host"
    keys += (
        " board-ready panel-done story-story story-play-again host-pause host-resume host-add-time host-end"
    )
    keys += " host-kick host-last-call form-state form-ask form-reply roll-truth roll-home roll-pass"
    labels = [text(language, key).rstrip("…") for key in keys.split()]
    assert [label for label in labels if f"**{label}**" not in page(language)] == []


def test_the_paces(language):
    listed = {
        row[0].strip("`"): [int(number) * UNITS[unit] for number, unit in map(str.split, row[1:])]
        for row in rows(language)
        if row[0].strip("`") in PACES
    }
    assert listed == {name: [p.night, p.omen, p.day, p.day_each, p.vote] for name, p in PACES.items()}


def test_the_limits(language):
    listed = [int(row[1]) for row in rows(language) if row[1].isdigit()]
    assert listed == [
        MOST,
        1,
        Limits().lobbies,
        Limits().lobbies_each,
        Limits().clicks_a_second,
        FREE_TEXT,
        MOST_PINGS,
    ]


def test_the_achievements(language):
    for achievement in Achievement:
        assert re.split(": |：", text(language, f"stats-{achievement}")) in rows(language)
