"""The hilltop that the village stands on. The green in its middle is kept plain for the arrows."""

from functools import cache
from random import Random

from PIL import Image

from bot.picture import sky
from bot.picture.layout import CENTRE, SIDE
from bot.picture.light import Light, light_of, mix
from bot.picture.palette import CREAM, TIMBER
from bot.picture.pen import Pen, Sketch, mirrored, rounded, spokes
from data.kinds import Weather

_ZOOM = 2
_LANE = 310 + 274j
_MEADOW = "#86bd5c"
_GREEN = "#a9d373"
_SAND = "#ecd7a2"
_WATER = "#6cc3e6"
_SHADE = "#1c3c3030"


def landscape(weather: Weather, night: bool) -> Image.Image:
    """A fresh copy to draw the village on."""
    return _painted(weather, night).copy()


@cache
def _painted(weather: Weather, night: bool) -> Image.Image:
    """The landscape in one light, painted once and kept."""
    light = light_of(weather, night)
    pen = Pen(Image.new("RGB", (SIDE * _ZOOM, SIDE * _ZOOM)), _ZOOM)
    sky.draw_sky(pen, weather, night, light)
    _hills(pen, light)
    _lane(pen, light)
    _grass(pen, light)
    _pond(pen.at(62 + 722j), light)
    _field(pen.at(SIDE + SIDE * 1j), light)
    _woods(pen, light)
    if weather is Weather.RAIN:
        sky.draw_rain(pen)
    elif weather is Weather.FOG:
        sky.draw_wisps(pen, light)
    picture = pen.image.reduce(_ZOOM)
    if weather is Weather.FOG:
        sky.draw_fog(picture, light)
    return picture


@cache
def old_tree(weather: Weather, night: bool) -> Image.Image:
    """The tree and the well, which stand on the green when no arrows cross it."""
    light = light_of(weather, night)
    pen = Sketch(220, 1)
    pen.oval(72j, 96 + 24j, light.on("#93c366"))
    trunk = rounded(mirrored([22 - 30j, 8 + 10j, 10 + 58j, 28 + 74j, 28 + 74j]))
    pen.at(-14).shape(trunk, light.on(TIMBER))
    crown = ((-62 - 22j, 34), (30 - 24j, 36), (-40 - 56j, 36), (6 - 62j, 38), (-16 - 20j, 38))
    for lift, shrink, colour in ((0, 1, "#d9759a"), (-2 - 6j, 0.9, "#f5a3bd"), (-7 - 14j, 0.55, "#ffc7d6")):
        for place, radius in crown:
            pen.disc(place + lift, radius * shrink, light.on(colour))
    chance = Random(2)
    for _ in range(26):
        pen.disc(complex(chance.uniform(-72, 42), chance.uniform(-74, -4)), 2.2, light.on("#fff0f0"))
        pen.oval(complex(chance.uniform(-80, 30), chance.uniform(72, 88)), 2.2 + 1.3j, light.on("#ffc7d6"))
    for x in (-62, 34):
        pen.streak([x + 8j, x + 24j], light.on(TIMBER), 1.5)
        pen.box(x - 4 + 20j, x + 4 + 40j, "#ffcd3c", radius=1)
        pen.oval(x + 30j, 10 + 8j, "#f0503f")
    well = pen.at(58 + 68j)
    well.box(-22 - 6j, 22 + 18j, light.on("#a39d9a"), radius=8)
    well.oval(-4j, 22 + 9j, light.on("#d6d0c8"))
    well.oval(-4j, 16 + 5.5j, light.on("#3f86ad"))
    well.line([-19 - 4j, -19 - 30j, 19 - 30j, 19 - 4j], light.on(TIMBER), 4)
    well.streak([-30j, -18j], light.on(CREAM), 1.5)
    well.box(-5 - 20j, 5 - 10j, light.on(TIMBER), radius=2)
    return pen.sprite()


def _hills(pen: Pen, light: Light) -> None:
    far = mix(light.on("#7fb0c4"), light.horizon, 0.4)
    near = mix(light.on("#5c9f8f"), light.horizon, 0.12)
    for colour, peaks in (
        (far, ((20, 118), (196, 84), (292, 70), (480, 62), (572, 92), (742, 104))),
        (near, ((-10, 160), (110, 146), (244, 108), (530, 106), (664, 140), (780, 150))),
    ):
        for x, y in peaks:
            pen.at(complex(x, y)).shape(rounded(mirrored([20 - 4j, 52 + 56j, 150 + 150j])), colour)
    pen.oval(SIDE / 2 + 618j, 590 + 506j, light.on("#9ccb68"))
    pen.oval(SIDE / 2 + 626j, 590 + 506j, light.on(_MEADOW))


def _lane(pen: Pen, light: Light) -> None:
    middle = CENTRE + 16j
    for spread, colour in ((23, "#cdb57e"), (20, _SAND), (-20, "#cdb57e"), (-23, "#9acb68"), (-52, _GREEN)):
        pen.oval(middle, _LANE + spread * (1 + 1j), light.on(colour))
    pen.oval(middle, _LANE - 140 * (1 + 1j), light.on("#b1d87b"))
    chance = Random(1)
    for spoke in spokes(130):
        radii = _LANE + chance.uniform(-15, 15) * (1 + 1j)
        pebble = middle + complex(spoke.real * radii.real, spoke.imag * radii.imag)
        pen.oval(pebble, (1.5 + 1j) * chance.uniform(1.4, 3), light.on("#d9c28b"))


def _grass(pen: Pen, light: Light) -> None:
    chance = Random(4)
    for _ in range(260):
        place = complex(chance.uniform(0, SIDE), chance.uniform(230, SIDE))
        offset = place - CENTRE - 16j
        from_middle = abs(complex(offset.real / _LANE.real, offset.imag / _LANE.imag))
        if 0.88 < from_middle < 1.12:
            continue
        if from_middle > 1 and chance.random() < 0.5:
            pen.disc(place, 2.6, light.on(chance.choice((CREAM, "#ffd95e", "#ffb3c8"))))
        else:
            colour = light.on("#97c765" if from_middle < 1 else "#6ba64c")
            for blade in (-4 - 5j, -8j, 4 - 5j):
                pen.streak([place + blade.real / 3, place + blade], colour, 1.5)


def _pond(pen: Pen, light: Light) -> None:
    shore = rounded([-90 - 50j, -10 - 46j, 30 - 8j, 96 + 8j, 104 + 70j, -90 + 70j])
    pen.shape([point * 1.08 - 2j for point in shore], light.on(_SAND))
    pen.shape(shore, light.on(_WATER))
    for place in (-42 - 18j, 36 + 30j, -20 + 34j):
        pen.line([place, place + 22], light.on("#bde8f7"), 2.5)
    for place in (-40 + 12j, 62 + 20j):
        pen.oval(place, 11 + 6j, light.on("#4f9e57"))
        pen.disc(place - 3j, 4, light.on("#ffb3c8"))
    pen.shape([12 + 3j, 19 - 1j, 14 + 6j], light.on("#ff8d2b"))
    pen.shape(rounded([-16 + 4j, -16 + 4j, 2 + 8j, 14 + 6j, 12 + 20j, -12 + 20j]), light.on("#ffffff"))
    pen.disc(8 + 1j, 5.5, light.on("#ffffff"))


def _field(pen: Pen, light: Light) -> None:
    pen.shape(rounded([-190 + 30j, -120 - 44j, -50 - 96j, 30 - 170j, 60 + 60j]), light.on("#e0b552"))
    for row in range(7):
        for column in range(9 - row):
            foot = complex(-8 - column * 16 - row % 2 * 5, -2 - row * 15)
            pen.streak([foot, foot - 8j], light.on("#b98a35"), 1.5)
            pen.oval(foot - 9j, 2.6 + 5j, light.on("#fbe08a"))


def _woods(pen: Pen, light: Light) -> None:
    for place, size in (
        (112 + 182j, 0.7),
        (22 + 232j, 1),
        (58 + 216j, 0.85),
        (742 + 226j, 1.05),
        (20 + 652j, 1),
    ):
        _pine(pen.at(place, size), light)
    for place, size in ((662 + 186j, 0.7), (704 + 214j, 0.9), (750 + 274j, 0.8), (18 + 282j, 0.8)):
        _orchard_tree(pen.at(place, size), light)
    for place, size in ((746 + 640j, 0.9), (196 + 762j, 0.7), (584 + 764j, 0.7)):
        _orchard_tree(pen.at(place, size), light)


def _pine(pen: Pen, light: Light) -> None:
    pen.oval(2, 20 + 5j, _SHADE)
    pen.box(-3 - 12j, 3 + 1j, light.on(TIMBER))
    for foot, half in ((-9j, 22), (-24j, 17), (-38j, 12)):
        peak = foot - 1j * (half + 10)
        pen.shape([peak, foot + half, foot - half], light.on("#2f7d55"))
        pen.shape([peak, foot - 2, foot - half], light.on("#44975f"))


def _orchard_tree(pen: Pen, light: Light) -> None:
    pen.oval(2, 21 + 5j, _SHADE)
    pen.box(-3.5 - 20j, 3.5 + 1j, light.on(TIMBER))
    for lift, radius, colour in ((0, 15, "#3f8f4c"), (-2 - 3j, 12, "#5bab55")):
        for place in (-11 - 27j, 11 - 27j, -41j):
            pen.disc(place + lift, radius, light.on(colour))
    for place in (-13 - 26j, 10 - 31j, -3 - 44j):
        pen.disc(place, 2.8, light.on("#ff8a4c"))
