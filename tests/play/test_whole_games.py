"""Games from the lobby to the winners, by people who only press what they are shown."""

import pytest

from tests.village.crowd import Crowd


@pytest.mark.parametrize(
    ("humans", "computers", "locale"),
    [(4, 0, "en-US"), (5, 0, "zh-CN"), (3, 4, "en-US"), (4, 5, "zh-CN"), (2, 9, "en-US"), (19, 0, "en-US")],
)
async def test_a_whole_game(village, humans, computers, locale):
    await village.lobby(humans, computers=computers, locale=locale, closed_dms={2})
    crowd = Crowd(village, seed=humans)
    await crowd.begin()
    ending = await crowd.play_to_the_end()
    assert all(person.name in ending.text for person in village.people)
