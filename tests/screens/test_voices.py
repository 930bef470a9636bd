"""How computers sound, and what they are called."""

import pytest

from bot.screens import news
from bot.screens.wording import Wording
from bot.tables.roster import Roster, Seat
from bot.tables.settings import Settings
from bot.tables.state import TableState
from data.kinds import Language, Role
from engine.chronicle import VILLAGE, Entry
from engine.events import Claimed, Stated
from engine.moves import Grounds, Saying, Statement

EN, ZH = Language.EN, Language.ZH
HUNCH = Statement(Saying.SUSPECT, 4, grounds=Grounds.HUNCH)


def table_of_computers(*languages):
    return TableState(1, 1, 1, Settings(languages), Roster("salt", host=1, seats=(Seat(),) * 4))


@pytest.mark.parametrize("language", Language)
def test_each_temperament_has_its_own_words_and_they_change_from_day_to_day(language):
    wording = Wording.of_table(table_of_computers(language))
    said = {wording.statement(HUNCH, night, speaker)[0] for night in (1, 2, 3) for speaker in (1, 2, 3)}
    assert len(said) == 9
    assert wording.statement(HUNCH, 1)[0] not in said


@pytest.mark.parametrize("language", Language)
def test_a_computer_that_accuses_one_after_another_does_not_repeat_itself(language):
    wording = Wording.of_table(table_of_computers(language))
    said = {
        wording.statement(Statement(Saying.SUSPECT, seat, grounds=Grounds.LIED), 1, 1)[0][-8:]
        for seat in (2, 3, 4)
    }
    assert len(said) == 3


@pytest.mark.parametrize("grounds", Grounds)
def test_a_person_has_the_one_wording_that_an_owed_lie_is_matched_against(grounds):
    wording, line = Wording([EN, ZH]), Statement(Saying.SUSPECT, 4, 2, grounds=grounds)
    said = {tuple(wording.statement(line, night, speaker)) for night in (1, 2, 3) for speaker in (0, 1, 3)}
    assert len(said) == 1


def test_a_claim_stands_beside_a_name_only_once_it_is_made():
    events = (Stated(1, HUNCH), Stated(2, HUNCH), Claimed(1, Role.POLICE), Stated(1, HUNCH))
    told = tuple(Entry(1, 1, VILLAGE, event) for event in events)
    claims, wording = {1: Role.POLICE, 2: Role.MEDIUM}, Wording.of_table(table_of_computers(EN))
    before, other, _, after = news.talk(told, claims, wording).splitlines()
    assert "💬" not in before
    assert "💬Medium" in other
    assert "💬Police" in after


def test_a_computer_has_a_name_in_each_language_of_its_table():
    wording = Wording.of_table(table_of_computers(ZH, EN))
    chinese, english = wording.statement(HUNCH, 1, 1)
    assert "青苔" in chinese
    assert "Moss" in english
    assert wording.plain_name(4).endswith("青苔/Moss")


def test_a_reader_of_another_language_is_given_the_name_that_the_channel_uses():
    assert Wording([ZH], table_of_computers(EN)).name(4).endswith("Moss")
