"""The reading at its longest: 19 long names, two languages, and everybody at odds."""

from dataclasses import replace
from random import Random

import pytest

from bot.screens.roll_call import reading_post
from bot.screens.screen import units
from bot.tables.outbox import Notice, Topic
from data.kinds import Language, Role, Verb
from engine.day.events import Story
from engine.day.roll_call import read_out
from engine.day.stories import answer_of
from engine.game import play
from engine.moves import Grounds, Saying, Statement
from engine.story.own_night import Sighting
from tests.end_to_end.play.test_limits import NAMES
from tests.engine.table import Table, seated, villagers
from tests.support.seated import as_read, state_of


def house(number):
    return (number - 1) % 19 + 1


def all_walked_twice(seat, _):
    return Story(seat, tuple(sorted((house(seat + 1), house(seat + 2)))))


def all_saw_two(seat, chance):
    walkers = chance.sample(
        [w for w in (10, 13, 16, 19, 7) if house(w - seat + 1) > 2 and w != house(seat - 1)], 2
    )
    return Story(seat, (), (Sighting(walkers[0], house(seat + 1)), Sighting(walkers[1], house(seat - 1))))


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize("tale", [all_walked_twice, all_saw_two])
def test_the_longest_reading_fits_with_every_line_in_both_languages(tale, late):
    table, chance = Table(seated(Role.KILLER), seated(Role.CLOWN), *villagers(17)), Random(0)
    table.until_dawn()
    start = len(table.view(1).village.news)
    if late:
        read_out(table.game)
    for seat in range(1, 20):
        play(table.game, seat, answer_of(tale(seat, chance)))
    if not late:
        read_out(table.game)
    for seat in range(1, 19):
        table.play(seat, Verb.STATE, statement=Statement(Saying.SUSPECT, 19, grounds=Grounds.LIED))
    village, state = table.view(1).village, state_of(table.game, NAMES)
    state.settings = replace(state.settings, languages=tuple(Language))
    screen = reading_post(state, village, Notice(Topic.ROLL_CALL, news=(start, len(village.news))))
    assert screen.fits
    assert units(screen.picture.alt) <= 1024
    for box in screen.boxes[:2]:
        assert [line.split()[0].strip("*号") for line in as_read(box.text).splitlines()[:19]] == [
            *map(str, range(1, 20))
        ]
        assert as_read(box.text).count("⚡") >= 5
    assert screen.boxes[2].text.count("🗣️") == 18
