"""How computers sound, and what they are called."""

import pytest

from bot.screens.wording import Wording
from bot.tables.roster import Roster, Seat
from bot.tables.settings import Settings
from bot.tables.state import TableState
from data.kinds import Language
from engine.moves import Grounds, Saying, Statement

EN, ZH = Language.EN, Language.ZH
HUNCH = Statement(Saying.SUSPECT, 4, grounds=Grounds.HUNCH)


def table_of_computers(*languages):
    return TableState(1, 1, 1, Settings(languages), Roster("salt", host=1, seats=(Seat(),) * 4))


@pytest.mark.parametrize("language", Language)
def test_each_temperament_has_its_own_words_and_they_change_from_day_to_day(language):
    wording = Wording.of_table(table_of_computers(language))
    said = {wording.statement(HUNCH, night, speaker)[0] for night in (1, 2) for speaker in (1, 2, 3)}
    assert len(said) == 6
    assert wording.statement(HUNCH, 1)[0] not in said


def test_a_computer_has_a_name_in_each_language_of_its_table():
    wording = Wording.of_table(table_of_computers(ZH, EN))
    chinese, english = wording.statement(HUNCH, 1, 1)
    assert "青苔" in chinese
    assert "Moss" in english
    assert wording.plain_name(4).endswith("青苔/Moss")


def test_a_reader_of_another_language_is_given_the_name_that_the_channel_uses():
    assert Wording([ZH], table_of_computers(EN)).name(4).endswith("Moss")
