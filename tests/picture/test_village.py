from dataclasses import replace
from io import BytesIO
from itertools import combinations
from random import Random

import pytest
from PIL import Image, ImageChops, ImageColor

from bot.picture.layout import SIDE, Ring
from bot.picture.palette import roof_colour
from bot.picture.portrait import shrink
from bot.picture.routes import plan_routes
from bot.picture.scene import FILENAME, Arrow, Ending, House, Scene, Standing
from bot.picture.village import draw
from data.kinds import Weather
from tests.picture.samples import file_of, static, walks


def village(count):
    return tuple(House(seat, Standing.ALIVE) for seat in range(1, count + 1))


def seen(scene):
    return Image.open(BytesIO(draw(scene)))


def changes(before, after):
    """The box around everything that an eye could tell apart, or None."""
    return ImageChops.difference(before, after).convert("L").point(lambda level: 255 * (level > 40)).getbbox()


def shows(picture, point, colour):
    pixel = picture.getpixel((round(point.real), round(point.imag)))
    return all(abs(a - b) < 45 for a, b in zip(pixel, ImageColor.getrgb(colour), strict=True))


def test_the_file_is_what_its_name_says():
    picture = seen(Scene(Weather.SUNNY, village(4)))
    assert Image.registered_extensions()["." + FILENAME.split(".")[-1]] == picture.format
    assert picture.size == (SIDE, SIDE)


@pytest.mark.parametrize("count", range(4, 20))
def test_every_owner_looks_out_of_their_own_house(count):
    houses = tuple(
        replace(
            house, portrait=shrink(file_of(Image.new("RGB", (64, 64), roof_colour(20 - house.seat))), count)
        )
        for house in village(count)
    )
    picture, ring = seen(Scene(list(Weather)[count % 3], houses)), Ring(count)
    for seat in range(1, count + 1):
        assert shows(picture, ring.place(seat) - 0.23j * ring.house_width, roof_colour(20 - seat))


def test_each_weather_has_its_own_sky_by_day_and_by_night():
    scenes = [Scene(weather, village(4), night=night) for weather in Weather for night in (False, True)]
    skies = [seen(scene).crop((0, 0, 250, 130)) for scene in scenes]
    assert all(changes(one, other) for one, other in combinations(skies, 2))


@pytest.mark.parametrize("night", [False, True])
@pytest.mark.parametrize("weather", Weather)
def test_the_busiest_village_fits_in_150_kb(weather, night):
    houses = tuple(
        House(seat, Standing.RETURNED, shrink(static(seat), 19), wanted=True) for seat in range(1, 20)
    )
    arrows = tuple(replace(arrow, ending=Ending.SHOT) for arrow in walks(19, 21, seed=1))
    assert len(draw(Scene(weather, houses, arrows, night))) <= 150_000


def test_news_of_a_player_shows_at_their_house_and_nowhere_else():
    ring, (first, second, *others) = Ring(9), village(9)
    news = [replace(second, standing=standing) for standing in Standing]
    news += [replace(second, wanted=True), replace(second, computer=True)]
    pictures = [seen(Scene(Weather.SUNNY, (first, house, *others))) for house in news]
    for one, other in combinations(pictures, 2):
        left, top, right, bottom = changes(one, other)
        for corner in (complex(left, top), complex(right, bottom)):
            assert abs(corner - ring.place(2)) < 1.2 * ring.house_width


def test_an_arrowhead_has_the_colour_of_the_roof_it_left():
    arrows = walks(19, 21, seed=2)
    picture = seen(Scene(Weather.RAIN, village(19), arrows))
    for route in plan_routes(Ring(19), arrows):
        assert shows(picture, (2 * route.points[-1] + route.tip) / 3, roof_colour(route.arrow.start))


def test_footprints_do_not_tell_who_walked_first():
    arrows = [*walks(19, 18, seed=3), Arrow(2, 9), Arrow(9, 2), Arrow(2, 9)]
    pictures = set()
    for seed in range(3):
        Random(seed).shuffle(arrows)
        pictures.add(draw(Scene(Weather.RAIN, village(19), tuple(arrows))))
    assert len(pictures) == 1


@pytest.mark.parametrize("count", [4, 9, 19])
def test_what_is_only_said_has_gaps_that_footprints_have_not(count):
    def painted(ending):
        arrow = Arrow(1, count // 2 + 1, ending)
        picture = seen(Scene(Weather.RAIN, village(count), (arrow,)))
        [route] = plan_routes(Ring(count), [arrow])
        return [shows(picture, point, roof_colour(1)) for point in route.points[1:13]]

    assert all(painted(Ending.FOOTPRINTS))
    assert 3 <= sum(painted(Ending.SAID)) <= 9


def test_each_ending_looks_different_in_the_story():
    pictures = [
        seen(Scene(Weather.SUNNY, village(4), (Arrow(1, 3, ending),), night=True)) for ending in Ending
    ]
    assert all(changes(one, other) for one, other in combinations(pictures, 2))


@pytest.mark.parametrize("weather", [Weather.SUNNY, Weather.RAIN])
def test_the_most_talkative_roll_call_is_drawn(weather):
    seen_next_door = {((seat + far) % 19 + 1, seat) for seat in range(1, 20) for far in (4, 9)}
    arrows = tuple(Arrow(start, end, Ending.DISPUTED) for start, end in seen_next_door)
    assert len(draw(Scene(weather, village(19), arrows))) <= 150_000
