"""The weather: what hangs in the sky behind the hills, and what falls or drifts in front of them."""

from random import Random

from PIL import Image, ImageFilter, ImageOps

from bot.picture.layout import CENTRE, SIDE
from bot.picture.light import Light, mix
from bot.picture.palette import CREAM, GOLD
from bot.picture.pen import Pen, spokes, star
from data.kinds import Weather

_HORIZON = 190
_SUN = 92 + 72j


def draw_sky(pen: Pen, weather: Weather, night: bool, light: Light) -> None:
    """The sky's colours, the sun or the moon, and the clouds."""
    for y in range(0, _HORIZON + 60, 3):
        pen.box(y * 1j, SIDE + (y + 3) * 1j, mix(light.zenith, light.horizon, min(1, y / _HORIZON)))
    if night:
        _moon_and_stars(pen, 70 if weather is Weather.SUNNY else 14)
    elif weather is Weather.SUNNY:
        _sun(pen.at(_SUN))
    elif weather is Weather.FOG:
        pen.disc(_SUN, 50, "#ffffff30")
        pen.disc(_SUN, 36, "#fffbea")
    if weather is Weather.SUNNY:
        for place, size in ((672 + 70j, 0.95), (548 + 40j, 0.55), (240 + 52j, 0.5)):
            _cloud(pen.at(place, size), light.cloud, mix(light.cloud, light.zenith, 0.25))
    elif weather is Weather.RAIN:
        for place, size in ((215 + 26j, 1.1), (385 + 14j, 1.2), (545 + 28j, 1.1), (750 + 20j, 1)):
            _cloud(pen.at(place, size), light.cloud, mix(light.cloud, light.zenith, 0.6))
        pale = mix(light.cloud, "#e6eef7", 0.25 if night else 0.7)
        for place in (118 + (96j if night else 66j), 660 + 70j):
            _cloud(pen.at(place, 1.15), pale, mix(pale, light.zenith, 0.35))


def draw_rain(pen: Pen) -> None:
    """Streaks over the whole picture, and drops under the two pale clouds."""
    chance = Random(3)
    for _ in range(330):
        drop = complex(chance.uniform(0, SIDE), chance.uniform(40, SIDE))
        # It rains more lightly on the green, where the footprints have to be read.
        colour = "#e4f3ff22" if abs(drop - CENTRE) < 270 else "#e4f3ff80"
        pen.streak([drop, drop + (-0.28 + 1j) * chance.uniform(13, 26)], colour, 1.5)
    for cloud in (112 + 100j, 654 + 104j):
        for offset in (-50 + 6j, -24 + 22j, 2 + 4j, 26 + 22j, 52 + 6j):
            pen.line([cloud + offset, cloud + offset - 5 + 17j], "#9fdcff", 5)


def draw_fog(picture: Image.Image, light: Light) -> None:
    """Soft banks across the whole village, and crisp wisps in the sky."""
    chance = Random(8)
    banks = Pen(Image.new("RGB", (SIDE // 8, SIDE // 8)), 1 / 8)
    for y in range(120, SIDE + 40, 34):
        banks.oval(complex(chance.uniform(0, SIDE), y), complex(chance.uniform(150, 280), 22), "#ffffff90")
    density = ImageOps.grayscale(banks.image).filter(ImageFilter.GaussianBlur(1.6))
    picture.paste(light.cloud, mask=density.resize(picture.size, Image.Resampling.BILINEAR))


def draw_wisps(pen: Pen, light: Light) -> None:
    """Ribbons of mist that double back on themselves, as in an ink painting."""
    for place, size in ((30 + 78j, 1), (590 + 40j, 1.1), (232 + 22j, 0.6)):
        wisp = pen.at(place, size)
        for start, length in ((30, 112), (-14 + 28j, 128), (52 + 56j, 104)):
            wisp.box(start, start + length + 17j, light.cloud, radius=8)
        wisp.box(54 + 10j, 84 + 34j, light.cloud)
        wisp.box(72 + 40j, 96 + 62j, light.cloud)


def _sun(pen: Pen) -> None:
    for radius in (92, 74):
        pen.disc(0, radius, "#fff6c838")
    for spoke in spokes(12):
        pen.line([spoke * 47, spoke * 60], GOLD, 6)
    pen.disc(0, 38, "#ffb62e")
    pen.disc(-1 - 1j, 34, "#ffdc52")


def _moon_and_stars(pen: Pen, stars: int) -> None:
    chance = Random(5)
    for _ in range(stars):
        place = complex(chance.uniform(0, SIDE), chance.uniform(0, 150))
        pen.at(place, chance.choice((0.4, 0.5, 0.6, 1.1))).shape(star(4, 6, 1.8), CREAM)
    moon = pen.at(_SUN - 10j)
    for radius in (68, 52):
        moon.disc(0, radius, "#fff4dc18")
    moon.disc(0, 37, "#fff1c2")
    for place, radius in ((-12 - 10j, 8), (13 + 6j, 10), (-9 + 18j, 5), (11 - 19j, 4)):
        moon.disc(place, radius, "#ecd9a0")


def _cloud(pen: Pen, colour: str, shade: str) -> None:
    for lift, paint in ((0, shade), (-6j, colour)):
        pen.box(-70 + lift, 70 + 28j + lift, paint, radius=14)
        for place, radius in ((-36 + 0j, 22), (-2 - 12j, 32), (34 + 0j, 23)):
            pen.disc(place + lift, radius, paint)
