"""Red and black say each kind of sentence about as often."""

from collections import Counter

from data.catalog import HABITS
from engine.autoplay import Computers
from engine.computer.habits import draw
from engine.moves import Grounds, Saying, Statement
from tests.engine.computer.village import KILLER, murder

HUNCH, TRUST = Statement(Saying.SUSPECT, 4, grounds=Grounds.HUNCH), Statement(Saying.TRUST, 4)


def test_a_tilt_draws_black_towards_a_kind_of_sentence_and_red_away(monkeypatch):
    monkeypatch.setitem(HABITS, "close crew", {"trust": 110})  # Three to one.
    computers = Computers(murder().game, {})
    black, red = (
        Counter(draw(mind, {HUNCH: 1, TRUST: 1}) for _ in range(1000))
        for mind in map(computers.mind, (KILLER, 3))
    )
    assert 700 < black[TRUST] < 800
    assert 200 < red[TRUST] < 300
