"""The Story tells all that happened, and the ending says who won and why."""

from collections import Counter

import pytest

from bot.screens.ending import ending
from bot.screens.story import story
from data.kinds import Item, Language, Role, Verb, Weather
from engine.chronicle import events_of
from engine.events import Blow, Dawn, Walked
from engine.game import cut_short
from engine.roles.arsonist import Fire
from engine.state import Phase
from engine.story.hindsight import Result, hindsight_of
from engine.story.journal import of_night
from engine.story.secrets import secrets_of
from tests.engine.random_play import SIZES, records
from tests.engine.table import Table, seated, villagers
from tests.support.seated import as_read, state_of, text_of


def first_night(table):
    table.until_dawn()
    cut_short(table.game)
    return as_read(
        story(state_of(table.game), hindsight_of(table.game), Language.EN, 1).boxes[0].text
    ).splitlines()


@pytest.mark.parametrize("size", SIZES)
def test_every_footprint_can_be_read_from_the_story(size):
    for played in records(size):
        for night in range(1, played.end.night + 1):
            entries, read, last = of_night(played.end.chronicle.entries, night), Counter(), {}
            for *_, event in secrets_of(entries):
                if isinstance(event, Walked):
                    read[event.start, event.house] += 1
                    last[event.seat] = event.house
                elif isinstance(event, Blow | Fire) and last.get(event.seat) != event.house:
                    was_shot = isinstance(event, Blow) and event.item is Item.CROSSBOW
                    read[event.seat, event.house if isinstance(event, Fire) else event.target] += not was_shot
            assert +read == Counter((walk.start, walk.house) for walk in events_of(entries, Walked))


@pytest.mark.parametrize("language", Language)
def test_every_chapter_of_a_full_table_fits(language):
    for played in records(19)[:3]:
        truth, state = hindsight_of(played.end), state_of(played.end, ["*😀" * 16] * 19)
        assert ending(state, truth).fits
        for page in range(len(events_of(truth.village.news, Dawn)) + 1):
            assert story(state, truth, language, page, reader=1).fits


def test_the_killer_of_a_guest_is_seen_to_walk_to_the_host():
    table = Table(*villagers(2), seated(Role.KILLER, Item.KNIFE), *villagers(2))
    table.play(1, Verb.VISIT, house=2)
    table.play(2, Verb.VISIT, house=5)
    table.play(3, Verb.ATTACK, Item.KNIFE, house=2)
    assert first_night(table)[2:] == [
        "🚪 3 Cy💀 went to the house of 2 Bo🌾.",
        "🩸 3 Cy💀 killed 1 Ana🌾 with the 🔪 Knife in the house of 2 Bo🌾.",
    ]


def test_a_vision_a_change_of_mind_and_orders_that_never_ran_are_told():
    table = Table(
        seated(Role.KILLER, Item.KNIFE),
        seated(Role.MEDIUM, Item.DOG),
        seated(Role.CLOWN),
        seated(Role.POLICE),
        *villagers(3),
    )
    table.play(1, Verb.ATTACK, Item.KNIFE, house=4)
    table.play(2, Verb.VISION, Item.DOG, target=4)
    table.play(3, Verb.PUPPET, target=5, house=7)
    table.play(4, Verb.VISIT, house=6)
    table.play(4, Verb.WARRANT, target=1)
    table.play(5, Verb.VISIT, house=6)
    table.until(Phase.OMEN)
    table.play(2, Verb.VISIT, house=7)
    assert [line for line in first_night(table) if line[0] in "🔮↪🚫"] == [
        "🔮 2 Bo🔮 had a vision of 4 Di👮: an attack was coming.",
        "↪️ 2 Bo🔮 thought again in the omen, and chose to visit 7 Gus🌾.",
        "🚫 5 Ed🌾 had meant to visit 6 Flo🌾, but was made to do otherwise.",
        "🚫 4 Di👮 had meant to put out a warrant for 1 Ana💀, but died first.",
        "🚫 4 Di👮 had meant to visit 6 Flo🌾, but died first.",
    ]


def test_a_walk_that_the_fog_turned_back_is_told():
    table = Table(seated(Role.KILLER), *villagers(3))
    table.game.weather = Weather.FOG
    table.play(3, Verb.VISIT, house=2)
    assert first_night(table) == ["🌫️ 3 Cy🌾 set out for 2 Bo🌾, and the fog led back home."]


def red_win(bystanders):
    table = Table(
        seated(Role.POLICE, Item.PISTOL),
        seated(Role.KILLER),
        seated(Role.MERCHANT),
        seated(Role.BROKER, alive=False),
        *villagers(bystanders),
    )
    table.play(1, Verb.ATTACK, Item.PISTOL, house=2)
    table.close()
    return table.game, hindsight_of(table.game)


def test_each_seat_has_its_result():
    assert [red_win(2)[1].result_of(seat) for seat in (1, 2, 3, 4)] == [
        Result.SIDE_WON,
        Result.SIDE_LOST,
        Result.TOO_MANY_LEFT,
        Result.GONE_TOO_SOON,
    ]
    assert red_win(1)[1].result_of(3) is Result.LAST_THREE


def test_the_ending_gives_a_neutrals_reason_and_says_you_only_where_that_is_one_person():
    game, truth = red_win(2)
    at_a_table = text_of(ending(state_of(game), truth))
    assert "3 Cy💰 did not win: it ended with 4 alive" in at_a_table
    assert "You" not in at_a_table
    assert "You won" in ending(state_of(game, humans=1), truth).text
    assert "You lost" in story(state_of(game), truth, Language.EN, 1, reader=2).text
    assert story(state_of(game), truth, Language.EN, 1).text == ""


def test_the_pictures_words_tell_a_shot_from_a_walk():
    table = Table(seated(Role.KILLER, Item.CROSSBOW), *villagers(4))
    table.play(1, Verb.ATTACK, Item.CROSSBOW, house=2)
    table.play(3, Verb.VISIT, house=5)
    table.until_dawn()
    cut_short(table.game)
    page = story(state_of(table.game), hindsight_of(table.game), Language.EN, 1)
    assert page.picture.alt.endswith("Walks: 3→5. Shots from home: 1→2.")
