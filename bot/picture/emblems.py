"""The badges that tell how each walk ended, or that it is only talk. They are drawn 40 units wide."""

from collections.abc import Callable
from functools import cache

import numpy as np
from PIL import Image

from bot.picture.layout import Ring
from bot.picture.palette import BLOOD, CREAM, GOLD, INK, roof_colour
from bot.picture.pen import Pen, Sketch, mirrored, rounded, stamp
from bot.picture.routes import Route
from bot.picture.scene import HEARSAY, Ending


def draw_emblems(picture: Image.Image, ring: Ring, routes: list[Route]) -> None:
    """Puts its badge on each arrow but plain footprints."""
    scale = 0.52 + ring.house_width / 260
    for route, spot in place_emblems(routes, 24 * scale):
        if route.arrow.ending in HEARSAY:
            stamp(picture, _speech_bubble(route.arrow.ending, scale), spot)
            continue
        # The rim tells whose emblem it is where arrows cross.
        stamp(picture, _rim(scale), spot, roof_colour(route.arrow.start))
        stamp(picture, _emblem(route.arrow.ending, scale), spot)


def place_emblems(routes: list[Route], radius: float) -> list[tuple[Route, complex]]:
    """A spot on each shaft, near its head, that covers as little as possible of anything else."""
    placed: list[tuple[Route, complex]] = []
    heads = [((route.points[-1] + route.tip) / 2, radius + route.width * 1.7) for route in routes]
    for route in routes:
        if route.arrow.ending is Ending.FOOTPRINTS:
            continue
        centres, gaps = zip(*heads, *((spot, 2 * radius) for _, spot in placed), strict=True)
        shafts = [point for other in routes if other is not route for point in other.points[::2]]
        spots = route.points[-2:3:-2]
        overlaps = np.maximum(gaps - abs(np.subtract.outer(spots, centres)), 0).sum(1)
        covered = (abs(np.subtract.outer(spots, shafts)) < radius + 6).sum(1)
        costs = (overlaps + covered) * 4 + np.arange(len(spots))
        placed.append((route, spots[costs.argmin()]))
    return placed


@cache
def _rim(scale: float) -> Image.Image:
    """The stencil of the ring around a badge."""
    pen = Sketch(52, scale)
    pen.disc(0, 23, INK)
    return pen.stencil()


@cache
def _emblem(ending: Ending, scale: float) -> Image.Image:
    """The badge of one ending."""
    ground, draw = _EMBLEMS[ending]
    pen = Sketch(52, scale)
    pen.disc(0, 22.5, "#00000000", edge=2)
    pen.disc(0, 18, ground, edge=1.2)
    draw(pen, ground)
    return pen.sprite()


@cache
def _speech_bubble(ending: Ending, scale: float) -> Image.Image:
    """Three dots for talk, and a bolt of lightning for a clash."""
    pen, ground = Sketch(60, scale), GOLD if ending is Ending.DISPUTED else "#ffffff"
    tail = [-13 + 8j, -17 + 24j, 1 + 12j]
    pen.shape(tail, INK, edge=4)
    pen.box(-21 - 16j, 21 + 14j, ground, radius=12, edge=2)
    pen.shape(tail, ground)
    if ending is Ending.DISPUTED:
        pen.shape([6 - 15j, -9 + 2j, -1.5 + 2j, -5 + 13.5j, 10 - 4j, 2 - 4j], INK)
    else:
        for across in (-10, 0, 10):
            pen.disc(across - 1j, 3.4, INK)
    return pen.sprite()


def _door(pen: Pen, ground: str) -> None:
    pen.box(-9 - 12j, 9 + 11j, CREAM, radius=1.5)
    pen.box(-6 - 9j, 6 + 12j, ground)
    pen.shape([-8 - 11j, 2.5 - 6.5j, 2.5 + 15j, -8 + 11j], CREAM)
    pen.disc(-0.5 + 4j, 1.4, ground)


def _sword(pen: Pen, _ground: str) -> None:
    slant = (1 + 1j) / abs(1 + 1j)
    pen.shape([point * slant for point in mirrored([-17j, 3.8 - 11j, 3.8 + 6j])], INK)
    pen.line([(-7 + 6j) * slant, (7 + 6j) * slant], INK, 3.6)
    pen.line([6j * slant, 14j * slant], INK, 4)


def _skull(pen: Pen, ground: str) -> None:
    pen.oval(-2.5j, 12 + 10.5j, CREAM)
    pen.box(-7 + 3j, 7 + 13j, CREAM, radius=2)
    for side in (-1, 1):
        pen.disc(side * 5 - 1.5j, 3.6, INK)
        pen.streak([side * 2.4 + 9j, side * 2.4 + 13.5j], ground, 1.4)
    pen.shape([2.5j, 2 + 6.5j, -2 + 6.5j], INK)


def _flame(pen: Pen, _ground: str) -> None:
    flame = rounded(
        [1 - 16j, 1 - 16j, 5 - 7j, 13 + 1j, 9 + 14j, -9 + 14j, -13 + 2j, -8 - 8j, -8 - 8j, -4 - 1j]
    )
    pen.shape(flame, "#ff7420")
    pen.shape([point * 0.52 + 6j for point in flame], "#ffe45e")


def _padlock(pen: Pen, ground: str) -> None:
    pen.box(-7.5 - 14j, 7.5 + 6j, INK, radius=7)
    pen.box(-4 - 10.5j, 4 + 4j, ground, radius=3.5)
    pen.box(-10.5 - 3j, 10.5 + 12j, INK, radius=2.5)
    pen.disc(3j, 2.4, ground)
    pen.streak([3j, 8.5j], ground, 2)


def _mirror(pen: Pen, _ground: str) -> None:
    pen.line([-7 + 13j, 7 + 13j], GOLD, 3.5)
    pen.box(-9.5 - 15j, 9.5 + 11j, GOLD, radius=8)
    pen.box(-7 - 12.5j, 7 + 8.5j, "#a8e2fa", radius=6)
    pen.line([-4 - 2j, 2.5 - 8.5j], "#ffffff", 2.6)
    pen.line([-2.5 + 4j, 4 - 2.5j], "#ffffff", 1.8)


def _coin(pen: Pen, ground: str) -> None:
    pen.disc(0, 13, "#d9941c")
    pen.disc(0, 11, GOLD)
    pen.box(-5.5 - 5.5j, 5.5 + 5.5j, "#d9941c")
    pen.box(-3.8 - 3.8j, 3.8 + 3.8j, ground)


def _target(pen: Pen, ground: str) -> None:
    for radius, colour in ((14.5, BLOOD), (10, ground), (5.5, BLOOD)):
        pen.disc(0, radius, colour)
    pen.line([0, 11 - 11j], INK, 2.6)
    pen.line([8 - 14j, 8 - 8j, 14 - 8j], INK, 2.4)


_EMBLEMS: dict[Ending, tuple[str, Callable[[Pen, str], None]]] = {
    Ending.ENTERED: ("#27904f", _door),
    Ending.STRUCK: ("#ffb630", _sword),
    Ending.KILLED: (BLOOD, _skull),
    Ending.BURNED: ("#3a1c1c", _flame),
    Ending.LOCKED_OUT: ("#bcc6d1", _padlock),
    Ending.TRAPPED: ("#7240c4", _mirror),
    Ending.GUARDED: ("#2261c9", _coin),
    Ending.SHOT: (CREAM, _target),
}
