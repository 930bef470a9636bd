"""Smooth shapes. Pillow draws jagged edges, so everything is drawn large and then reduced."""

import cmath
from collections.abc import Iterable, Iterator, Sequence
from math import tau

from PIL import Image, ImageDraw

from bot.picture.palette import INK

_SPRITE_ZOOM = 3


class Pen:
    """Draws on `image`, at `scale` pixels to the unit, with the point 0 at the pixel `origin`.

    In the mode "RGB" it knows no translucent colours, and fills twice as fast.
    """

    def __init__(self, image: Image.Image, scale: float, origin: complex = 0, mode: str = "RGBA") -> None:
        self.image = image
        self._scale = scale
        self._origin = origin
        self._draw = ImageDraw.Draw(image, mode)

    def at(self, point: complex, scale: float = 1) -> "Pen":
        """A pen on the same image whose 0 is at `point`."""
        return Pen(self.image, self._scale * scale, self._origin + point * self._scale, self._draw.mode)

    def shape(self, points: Sequence[complex], fill: str, edge: float = 0) -> None:
        """A filled outline, inked `edge` wide."""
        self._draw.polygon(self._pixels(points), fill)
        if edge:
            self.line([*points, points[0]], INK, edge)

    def line(self, points: Sequence[complex], colour: str, width: float) -> None:
        """A line with round ends and joints."""
        self.streak(points, colour, width)
        for point in points:
            self.disc(point, width / 2 - 0.5 / self._scale, colour)

    def streak(self, points: Sequence[complex], colour: str, width: float) -> None:
        """A line with square ends: quicker, and even when its colour is translucent."""
        self._draw.line(self._pixels(points), colour, round(width * self._scale))

    def oval(self, centre: complex, radii: complex, fill: str) -> None:
        self._draw.ellipse(self._pixels([centre - radii, centre + radii]), fill)

    def disc(self, centre: complex, radius: float, fill: str, edge: float = 0) -> None:
        if edge:
            self.disc(centre, radius + edge, INK)
        self.oval(centre, complex(radius, radius), fill)

    def box(self, corner: complex, opposite: complex, fill: str, radius: float = 0, edge: float = 0) -> None:
        if edge:
            rim = complex(edge, edge)
            self.box(corner - rim, opposite + rim, INK, radius + edge)
        self._draw.rounded_rectangle(self._pixels([corner, opposite]), round(radius * self._scale), fill)

    def _pixels(self, points: Iterable[complex]) -> list[tuple[float, float]]:
        scale, left, top = self._scale, self._origin.real, self._origin.imag
        return [(left + point.real * scale, top + point.imag * scale) for point in points]


class Sketch(Pen):
    """A transparent square, `span` units wide around 0, that becomes a sprite of `scale` pixels a unit."""

    def __init__(self, span: float, scale: float) -> None:
        side = 2 * round(span * scale / 2) * _SPRITE_ZOOM
        super().__init__(Image.new("RGBA", (side, side)), scale * _SPRITE_ZOOM, complex(side, side) / 2)

    def sprite(self) -> Image.Image:
        """The drawing at its final size."""
        return self.image.reduce(_SPRITE_ZOOM)

    def stencil(self) -> Image.Image:
        """Only the drawing's outline, for `stamp` to paint through."""
        return self.image.getchannel("A").reduce(_SPRITE_ZOOM)


def stamp(picture: Image.Image, mask: Image.Image, centre: complex, paint: Image.Image | str = "") -> None:
    """Put a sprite on the picture, or put `paint` on it through a stencil."""
    corner = round(centre.real) - mask.width // 2, round(centre.imag) - mask.height // 2
    picture.paste(paint or mask, corner, mask)


def rounded(corners: Sequence[complex], passes: int = 3) -> list[complex]:
    """A closed outline with its corners cut off until it is smooth. A corner given twice stays sharp."""
    points = list(corners)
    for _ in range(passes):
        sides = zip(points, points[1:] + points[:1], strict=True)
        points = [a + (b - a) * part for a, b in sides for part in (0.25, 0.75)]
    return points


def mirrored(right_half: Sequence[complex]) -> list[complex]:
    """A symmetrical outline from its right half, given from top to bottom."""
    return [*right_half, *(-point.conjugate() for point in reversed(right_half))]


def spokes(count: int) -> Iterator[complex]:
    """Evenly spread directions, clockwise from straight up."""
    return (cmath.rect(1, tau * step / count) * -1j for step in range(count))


def star(tips: int, outer: float, inner: float) -> list[complex]:
    """The outline of a star, with its tips at the radius `outer`."""
    return [spoke * (inner if step % 2 else outer) for step, spoke in enumerate(spokes(2 * tips))]
