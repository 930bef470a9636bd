"""Houses and graves, drawn in hundredths of a house's width around its middle."""

from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from bot.picture.layout import FACE_RADIUS, Ring
from bot.picture.palette import BLOOD, CREAM, GOLD, INK, TIMBER, roof_colour
from bot.picture.pen import Sketch, mirrored, rounded, stamp, star
from bot.picture.scene import House, Standing

_FACE = -23j
_NUMBER = 25.5j
_ROOF = rounded(mirrored([8 - 54j, 27 - 52j, 33 - 48j, 39 - 20j, 53 - 5j, 52 + 5j, 38 + 5j]))
_STONE = rounded(mirrored([26 - 54j, 39 - 26j, 39 + 20j, 39 + 48j, 39 + 48j]))
_SHADOW = "#14202a48"


def draw_houses(picture: Image.Image, ring: Ring, houses: tuple[House, ...]) -> None:
    """Draws each glow, and then the houses from the back to the front."""
    scale = ring.house_width / 100
    for house in houses:
        if house.standing is Standing.JUST_DIED:
            stamp(picture, _aura(scale), ring.place(house.seat), BLOOD)
        elif house.standing is Standing.RETURNED:
            stamp(picture, _rays(scale), ring.place(house.seat), GOLD)
    for house in sorted(houses, key=lambda house: (ring.place(house.seat).imag, house.seat)):
        _draw_house(picture, ring, house)


def _draw_house(picture: Image.Image, ring: Ring, house: House) -> None:
    """One house or grave, with its face and any warrant."""
    place, scale = ring.place(house.seat), ring.house_width / 100
    place = complex(round(place.real), round(place.imag))
    dead = house.standing in (Standing.JUST_DIED, Standing.DEAD)
    if dead:
        fresh = house.standing is Standing.JUST_DIED
        stamp(picture, _grave(scale, fresh), place)
        # A fresh grave keeps its owner's colour, which their last footprints have too.
        ink, frame = (CREAM, roof_colour(house.seat)) if fresh else (INK, "#c9cdd0")
        _sign(picture, place, scale, house.seat, ink, frame)
    else:
        stamp(picture, _home(scale, house.seat), place)
    window = _disc(scale, FACE_RADIUS)
    face: Image.Image
    if house.portrait and not house.computer:
        face = Image.open(BytesIO(house.portrait))
    else:
        face = _token(scale, house.computer)
    stamp(picture, window, place + _FACE * scale, face.convert("L") if dead else face)
    if house.wanted:
        stamp(picture, _warrant(scale), place + (-36 - 40j) * scale)


def _sign(picture: Image.Image, place: complex, scale: float, seat: int, ink: str, frame: str) -> None:
    """The number, and the frame for the portrait."""
    stamp(picture, _number(scale, seat), place + _NUMBER * scale, ink)
    stamp(picture, _disc(scale, FACE_RADIUS + 4.5), place + _FACE * scale, INK)
    stamp(picture, _disc(scale, FACE_RADIUS + 2.5), place + _FACE * scale, frame)


@cache
def _home(scale: float, seat: int) -> Image.Image:
    """A house, but for its portrait."""
    home = Image.new("RGBA", _roof(scale).size, roof_colour(seat))
    home.putalpha(_roof(scale))
    home.alpha_composite(_cottage(scale, seat < 10))
    _sign(home, complex(*home.size) / 2, scale, seat, INK, CREAM)
    return home


@cache
def _roof(scale: float) -> Image.Image:
    """The stencil of a roof."""
    pen = Sketch(116, scale)
    pen.shape(_ROOF, INK)
    return pen.stencil()


@cache
def _cottage(scale: float, windows: bool) -> Image.Image:
    """A house whose roof is only light and shade, for its colour to show through."""
    pen = Sketch(116, scale)
    pen.oval(2 + 49j, 52 + 8j, _SHADOW)
    pen.box(-39 + 0j, 39 + 49j, TIMBER, radius=2, edge=2.4)
    pen.box(-35 + 0j, 35 + 46j, CREAM)
    pen.box(-35 + 0j, 35 + 9j, "#e6cfa8")
    if windows:
        for x in (-25, 25):
            pen.box(x - 5 + 19j, x + 5 + 34j, "#ffd772", radius=4, edge=1.4)
            pen.streak([x + 19j, x + 34j], TIMBER, 1.3)
            pen.streak([x - 5 + 27j, x + 5 + 27j], TIMBER, 1.3)
            pen.box(x - 7 + 35j, x + 7 + 38j, TIMBER, radius=1)
    pen.box(29 - 52j, 39 - 20j, "#b9a79b", edge=2.2)
    pen.box(27 - 55j, 41 - 51j, "#dccfc4", radius=1, edge=2)
    pen.shape(_ROOF, "#40102038")
    for y, half_count, tile in ((-8, 4, 10.4), (-21, 3, 11), (-34, 3, 9.6)):
        for step in range(-half_count, half_count + 1):
            pen.disc(step * tile + y * 1j + 1.5j, tile / 2, "#40102060")
        for step in range(-half_count, half_count + 1):
            pen.oval(step * tile + y * 1j - 3j, complex(tile / 2, 8), "#00000000" if y < -8 else "#40102014")
    pen.box(-29 - 50j, 29 - 39j, "#ffffff30", radius=5)
    pen.line([*_ROOF, _ROOF[0]], INK, 2.6)
    return pen.sprite()


@cache
def _grave(scale: float, fresh: bool) -> Image.Image:
    """A fresh grave is dark and has candles. An old one is grey and mossy."""
    pen = Sketch(116, scale)
    stone, light = ("#3f3b4d", "#625d75") if fresh else ("#9ba4a8", "#b9c1c3")
    pen.oval(2 + 50j, 50 + 7j, _SHADOW)
    pen.shape(_STONE, light, edge=2.6)
    pen.shape([point * 0.9 + 1 + 2j for point in _STONE], stone)
    pen.box(-43 + 47j, 43 + 52j, "#6e4630" if fresh else light, radius=2, edge=2.2)
    for side in (-1, 1):
        if fresh:
            x = side * 44
            pen.box(x - 3.5 + 31j, x + 3.5 + 51j, CREAM, radius=1, edge=1.6)
            pen.shape(rounded([x + 13j, x + 13j, x + 7 + 28j, x - 7 + 28j]), GOLD, edge=1.2)
        else:
            for x, radius in ((45, 7), (36, 5.5), (41, 4)):
                pen.disc(side * x + 54j - radius * 1j, radius, "#5f9150" if radius > 4 else "#7fae62")
    if not fresh:
        pen.line([38 - 8j, 31 - 3j, 33 + 3j, 28 + 7j], "#6d767c", 1.6)
    return pen.sprite()


@cache
def _aura(scale: float) -> Image.Image:
    """The stencil of the glow behind a fresh grave."""
    pen = Sketch(170, scale)
    for size, opacity in ((1.42, "40"), (1.3, "90"), (1.17, "ff")):
        pen.shape([(point - 20j) * size + 20j for point in _STONE], INK + opacity)
    pen.box(-85 + 52j, 85 + 85j, "#00000000")
    return pen.stencil()


@cache
def _rays(scale: float) -> Image.Image:
    """The stencil of the rays behind the house of the revived."""
    pen = Sketch(150, scale)
    pen.disc(0, 68, INK + "50")
    pen.shape(star(18, 74, 54), INK)
    return pen.stencil()


@cache
def _number(scale: float, seat: int) -> Image.Image:
    """The stencil of a house number."""
    stencil = Image.new("L", (2 * round(36 * scale), 2 * round(24 * scale)))
    font = ImageFont.load_default(46 * scale)
    middle = stencil.width / 2, stencil.height / 2 + 16.5 * scale
    ImageDraw.Draw(stencil).text(middle, str(seat), 255, font, anchor="ms", stroke_width=1.7 * scale)
    return stencil


@cache
def _disc(scale: float, radius: float) -> Image.Image:
    pen = Sketch(2 * radius + 2, scale)
    pen.disc(0, radius, INK)
    return pen.stencil()


@cache
def _token(scale: float, computer: bool) -> Image.Image:
    """The face of a player without a portrait: a robot, or a villager in a straw hat."""
    pen = Sketch(2 * FACE_RADIUS + 2, scale)
    if computer:
        pen.disc(0, 40, "#34496b")
        pen.line([-14j, -6j], "#dfe8f0", 2)
        pen.disc(-14.5j, 2.8, "#ff6b5e")
        pen.box(-17 - 1j, 17 + 7j, "#8fa6bd", radius=2)
        pen.box(-13.5 - 8j, 13.5 + 14j, "#dfe8f0", radius=5)
        pen.box(-10.5 - 4j, 10.5 + 5j, "#1f2b42", radius=4)
        for x in (-5, 5):
            pen.disc(x + 0.5j, 2.6, "#5ff2e4")
        pen.line([-4 + 9.5j, 4 + 9.5j], "#34496b", 1.8)
    else:
        pen.disc(0, 40, "#bfe0e6")
        pen.oval(24j, 16 + 12j, "#5477a8")
        pen.disc(3j, 10, "#f6cfa5", edge=1.1)
        pen.shape([-16j, 17 - 3j, -1j, -17 - 3j], "#e8b85a", edge=1.3)
        for x in (-4, 4):
            pen.disc(x + 4.5j, 1.4, INK)
    return pen.sprite()


@cache
def _warrant(scale: float) -> Image.Image:
    """A police star on a red seal."""
    pen = Sketch(52, scale * 0.88)
    pen.disc(0, 22, CREAM, edge=2)
    pen.disc(0, 19.5, BLOOD)
    pen.shape(star(6, 15, 8), GOLD)
    for tip in star(6, 15, 8)[::2]:
        pen.disc(tip, 2.3, GOLD)
    return pen.sprite()
