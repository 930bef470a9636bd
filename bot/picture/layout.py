"""Where the houses stand. A point is a complex number: x to the right, y downwards, in pixels."""

import cmath
from dataclasses import dataclass
from functools import cached_property
from math import sin, tau

SIDE = 768
CENTRE = complex(SIDE / 2, 420)

FACE_RADIUS = 21  # In hundredths of a house's width.

# The most houses that fit at each width. There are few widths so that their sprites can all be kept.
_WIDTHS = {6: 156, 9: 136, 12: 118, 15: 104, 19: 90}


def unit(vector: complex) -> complex:
    """A vector's direction, at length 1."""
    return vector / abs(vector) if vector else 1


@dataclass(frozen=True)
class Ring:
    """`count` houses, clockwise from the top."""

    count: int

    @cached_property
    def house_width(self) -> int:
        return next(width for most, width in _WIDTHS.items() if self.count <= most)

    @property
    def face_width(self) -> int:
        """Of the square that holds a house's round portrait."""
        return 2 * round(self.house_width * (FACE_RADIUS + 1) / 100)

    def place(self, seat: int) -> complex:
        """The middle of a house."""
        margin = self.house_width * 0.56 + 5
        angle = tau * (seat - 1) / self.count
        # The ring is wider than it is tall, so equal angles would crowd the houses at its sides.
        bearing = cmath.rect(1, angle - 0.02 * sin(2 * angle)) * -1j
        across, down = CENTRE.real - margin, SIDE - CENTRE.imag - margin
        return CENTRE + complex(bearing.real * across, bearing.imag * down)

    def distance(self, seat: int, other: int) -> int:
        """How many doors apart two houses are, the shorter way round."""
        return min((seat - other) % self.count, (other - seat) % self.count)

    def inwards(self, seat: int) -> complex:
        """The direction from a house to the village green."""
        return unit(CENTRE - self.place(seat))

    def doorstep(self, direction: complex) -> float:
        """How far from its middle a house ends in this direction, with a little room to spare."""
        squareness: float = (direction.real**4 + direction.imag**4) ** -0.25
        return self.house_width * 0.52 * squareness + 5
