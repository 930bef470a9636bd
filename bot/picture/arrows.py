"""Arrows in the colour of the roof they leave: a dot, a shaft that swells, and a head.

What is only said is dashed and has a hollow head, so that nobody takes it for footprints.
"""

from itertools import pairwise
from math import ceil, floor

from PIL import Image

from bot.picture.anchors import HEAD_WIDTH
from bot.picture.layout import unit
from bot.picture.palette import CREAM, INK, roof_colour
from bot.picture.pen import Pen
from bot.picture.routes import Route
from bot.picture.scene import HEARSAY, Ending

_ZOOM = 2
_EDGE = 2.0
_DASH, _GAP = 17, 12  # In pixels.


def draw_arrows(picture: Image.Image, routes: list[Route]) -> None:
    """Draws every shaft and then every head, so that no head is hidden."""
    # Only the part of the picture that has arrows is enlarged to draw them smoothly.
    left, top, right, bottom = box = _bounds(routes)
    large = picture.crop(box).resize(
        ((right - left) * _ZOOM, (bottom - top) * _ZOOM), Image.Resampling.NEAREST
    )
    pen = Pen(large, _ZOOM, -complex(left, top) * _ZOOM, "RGB")
    for route in reversed(routes):
        (_draw_dashes if route.arrow.ending in HEARSAY else _draw_shaft)(pen, route)
    for route in routes:
        _draw_head(pen, route)
    picture.paste(large.reduce(_ZOOM), box)


def _bounds(routes: list[Route]) -> tuple[int, int, int, int]:
    """The box that holds all the arrows."""
    points = [point for route in routes for point in (*route.points, route.tip)]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    margin = max(route.width for route in routes) * HEAD_WIDTH / 2 + 3 * _EDGE
    return floor(min(xs) - margin), floor(min(ys) - margin), ceil(max(xs) + margin), ceil(max(ys) + margin)


def _draw_shaft(pen: Pen, route: Route) -> None:
    """A solid shaft. A bolt's is striped."""
    points, colour = route.points, roof_colour(route.arrow.start)
    before, after = [points[0], *points[:-1]], [*points[1:], route.tip]
    normals = [unit(b - a) * 1j for a, b in zip(before, after, strict=True)]
    halves = [route.width * (0.3 + 0.22 * step / len(points)) for step in range(len(points))]
    for edge, paint in ((_EDGE, INK), (0, colour)):
        sides = [(p, normal * (half + edge)) for p, normal, half in zip(points, normals, halves, strict=True)]
        pen.shape([p + side for p, side in sides] + [p - side for p, side in reversed(sides)], paint)
        pen.disc(points[0], route.width * 0.7 + edge, paint)
    if route.arrow.ending is Ending.SHOT:
        for point, side in sides[2:-1:2]:
            pen.streak([point - side, point + side], INK, route.width * 0.45)
    pen.disc(points[0], route.width * 0.28, CREAM)


def _draw_dashes(pen: Pen, route: Route) -> None:
    """A dashed shaft, counted back from the head so that the head is joined to a whole dash."""
    colour, width = roof_colour(route.arrow.start), route.width * 0.7
    trail = [
        a + (b - a) * step / steps
        for a, b in pairwise(reversed(route.points))
        for steps in [max(1, round(abs(b - a)))]
        for step in range(steps)
    ]
    for start in range(0, len(trail) - 1, _DASH + _GAP):
        first, *_, last = trail[start : start + _DASH]
        rim = unit(last - first) * _EDGE
        pen.streak([first - rim, last + rim], INK, width + 2 * _EDGE)
        pen.streak([first, last], colour, width)
    pen.disc(route.points[0], route.width * 0.7, colour, _EDGE)


def _draw_head(pen: Pen, route: Route) -> None:
    neck, colour = route.points[-1], roof_colour(route.arrow.start)
    ahead = unit(route.tip - neck)
    wing = ahead * 1j * route.width * HEAD_WIDTH / 2
    barb = neck - ahead * route.width * 0.25
    notch = neck + ahead * route.width * 0.3
    head = [route.tip, barb + wing, notch, barb - wing]
    pen.shape(_widened(head, _EDGE), INK)
    if route.arrow.ending in HEARSAY:
        pen.shape(head, CREAM)
        return
    pen.shape(head, colour)
    pen.streak([neck - ahead * _EDGE, notch + ahead * _EDGE], colour, route.width * 0.95)


def _widened(corners: list[complex], by: float) -> list[complex]:
    """Each side of a clockwise outline, moved outwards and lengthened a little to close the corners."""
    sides = ((a, b, unit(b - a) * by) for a, b in pairwise([*corners, corners[0]]))
    return [end for a, b, along in sides for end in (a - along * (0.7 + 1j), b + along * (0.7 - 1j))]
