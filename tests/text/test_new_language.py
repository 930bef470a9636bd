"""A new language needs only its folder and one entry. It is tried on a copy of the source."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RUSSIAN = """
name-language = Русский
name-game = Деревня
lobby-how = Это «{ name-game }». { lobby-begin }!
lobby-computers = { $count ->
    [one] { $count } компьютер
    [few] { $count } компьютера
   *[other] { $count } компьютеров
}
"""
LOOK = """
import json
from bot.screens.lobby import lobby
from bot.screens.settings import front_page
from bot.screens.wording import Wording
from bot.tables.person import Person
from bot.tables.roster import Roster, Seat
from bot.tables.settings import Settings
from bot.tables.state import TableState
from bot.text.i18n import language_of

language = language_of("ru")
seats = (Seat(Person(1, "Ana", language)), Seat(), Seat(), Seat())
state = TableState(1, 2, 3, Settings((language,)), Roster("salt", 1, seats))
counts = [Wording([language]).say("lobby-computers", count=count) for count in (1, 3, 5)]
print(json.dumps([repr(lobby(state)), repr(front_page(state, Wording([language]))), counts]))
"""


@pytest.fixture(scope="module")
def shown(tmp_path_factory):
    copy = tmp_path_factory.mktemp("source")
    shutil.copytree(ROOT / "data", copy / "data")
    kinds = copy / "data" / "kinds.py"
    source = kinds.read_text("utf-8").replace("    EN = auto()\n", "    EN = auto()\n    RU = auto()\n")
    kinds.write_text(source, "utf-8")
    (copy / "data/locales/ru").mkdir()
    (copy / "data/locales/ru/all.ftl").write_text(RUSSIAN, "utf-8")
    look = f"import sys; sys.path[:0] = {[str(copy), str(ROOT)]!r}\n{LOOK}"
    return json.loads(subprocess.check_output([sys.executable, "-c", look]))


def test_it_is_offered_and_used(shown):
    lobby, settings, _ = shown
    assert "Деревня" in lobby
    assert "Русский" in settings


def test_its_own_plurals_work(shown):
    assert shown[2] == ["1 компьютер", "3 компьютера", "5 компьютеров"]


def test_a_reference_finds_its_own_text_or_else_the_english(shown):
    assert "Это «Деревня». Begin!" in shown[0]


def test_a_missing_text_is_in_english(shown):
    assert "Join" in shown[0]
