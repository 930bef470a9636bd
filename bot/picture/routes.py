"""The course of each arrow across the green, chosen so that none hides another.

The arrows at a house fan out in the order in which their other ends lie round the ring, so they need not
cross at the door. Between its two doors, each arrow then takes whichever of a few bends is least trodden.
"""

import cmath
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import radians

from PIL import Image, ImageDraw

from bot.picture.layout import CENTRE, SIDE, Ring, unit
from bot.picture.scene import Arrow

# An arrow's measures, in widths of its shaft.
HEAD_LENGTH = 2.9
HEAD_WIDTH = 3.0
_HEAD_ROOM = 3.7
_TAIL_ROOM = 2.3
_TWO_ROWS_FROM = 1.4

_STEPS = 28
_BEZIER = [
    ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
    for t in (step / _STEPS for step in range(_STEPS + 1))
]
# How deep an arrow reaches into the green, and how far it swings sideways. The best-looking come first.
_BENDS = ((1, 1), (0.7, 1), (1.3, 1), (1, -1), (0.7, 2), (0.7, -2))
_CELL = 4


@dataclass(frozen=True, slots=True)
class Route:
    """A shaft along `points`, and a head from the last of them to `tip`."""

    arrow: Arrow
    points: list[complex]
    tip: complex
    width: float


@dataclass(frozen=True, slots=True)
class _Door:
    """Where one end of an arrow meets a house, the way out from there, and the shaft that has room."""

    point: complex
    outwards: complex
    width: float

    @property
    def neck(self) -> complex:
        return self.point + self.outwards * self.width * HEAD_LENGTH


def plan_routes(ring: Ring, arrows: Iterable[Arrow]) -> list[Route]:
    """Routes that do not depend on the order of `arrows`, which could betray who acted when."""
    walks = sorted(arrows, key=lambda a: (_distance(ring, a), a.start, a.end, a.ending))
    doors: dict[tuple[int, bool], _Door] = {}
    for seat in range(1, ring.count + 1):
        doors |= _fan_out(ring, seat, walks)
    ground = _Ground()
    for (_, is_head), door in doors.items():
        ground.tread([door.point, door.neck], door.width * (HEAD_WIDTH + 1.5 if is_head else 2.5), 4)
    routes = []
    for index, arrow in enumerate(walks):
        tail, head = doors[index, False], doors[index, True]
        points = min((_curve(tail, head, depth, swing) for depth, swing in _BENDS), key=ground.cost)
        ground.tread(points, head.width * 3, 1)
        routes.append(Route(arrow, points, head.point, head.width))
    return routes


def _distance(ring: Ring, arrow: Arrow) -> int:
    return min((arrow.end - arrow.start) % ring.count, (arrow.start - arrow.end) % ring.count)


def _ends_at(ring: Ring, seat: int, walks: list[Arrow]) -> list[tuple[int, bool]]:
    """Each walk that begins or ends here, as its index and whether this is its head, from left to right."""
    ends = []
    for index, arrow in enumerate(walks):
        for here, there, is_head in ((arrow.start, arrow.end, False), (arrow.end, arrow.start, True)):
            if here == seat:
                # Walks between the same two houses run side by side if the two list them in opposite orders.
                lane = index if here < there else -index
                ends.append(((there - here) % ring.count, lane, index, is_head))
    return [(index, is_head) for _, _, index, is_head in sorted(ends)]


def _fan_out(ring: Ring, seat: int, walks: list[Arrow]) -> dict[tuple[int, bool], _Door]:
    """Share out the room before a house. In a crowd, arrows grow thinner and their heads form two rows."""
    ends = _ends_at(ring, seat, walks)
    if not ends:
        return {}
    inwards = ring.inwards(seat)
    rooms = [_HEAD_ROOM if is_head else _TAIL_ROOM for _, is_head in ends]
    width = 4.4 + ring.house_width / 22
    radius = ring.doorstep(inwards) + width * HEAD_LENGTH
    widest = radians(90 - ring.count)
    crowding = sum(rooms) * width / (radius * widest)
    fan = widest * min(crowding, crowding**0.15)
    two_rows = crowding > _TWO_ROWS_FROM
    width /= max(1, crowding) ** 0.4
    setback = max(0, sum(rooms) * width / fan * (0.66 if two_rows else 1) - radius)
    doors = {}
    for place, (end, room, taken) in enumerate(zip(ends, rooms, accumulate(rooms), strict=True)):
        outwards = inwards * cmath.rect(1, fan * ((taken - room / 2) / sum(rooms) - 0.5))
        second_row = width * (HEAD_LENGTH + 0.8) if two_rows and place % 2 else 0
        reach = ring.doorstep(outwards) + (setback + second_row if end[1] else 4)
        doors[end] = _Door(ring.place(seat) + outwards * reach, outwards, width)
    return doors


def _curve(tail: _Door, head: _Door, depth: float, swing: float) -> list[complex]:
    start, end = tail.point, head.neck
    span = abs(end - start)
    leaving = arriving = (22 + span * 0.3) * depth
    # Handles that reached past the point where they meet would put a kink in the curve.
    if turn := (head.outwards / tail.outwards).imag:
        tail_to_meeting = -((end - start) / head.outwards).imag / turn
        head_to_meeting = -((end - start) / tail.outwards).imag / turn
        if tail_to_meeting > 0:
            leaving = min(leaving + head.width * HEAD_LENGTH, tail_to_meeting * 0.7 * depth)
            arriving = min(arriving, max(head_to_meeting * 0.7 * depth, 2))
    # An arrow straight across the green would have no bend of its own, so it gets the most swing.
    across = max(0, -(unit(start - CENTRE) / unit(end - CENTRE)).real) ** 2
    aside = unit(end - start) * 1j * span * 0.1 * swing * across
    first = start + tail.outwards * leaving + aside * 1.6
    second = end + head.outwards * arriving + aside * 0.4
    return [a * start + b * first + c * second + d * end for a, b, c, d in _BEZIER]


class _Ground:
    """A coarse map of how much it would hide to pass over each spot."""

    def __init__(self) -> None:
        self._map = Image.new("L", (SIDE // _CELL, SIDE // _CELL))
        self._draw = ImageDraw.Draw(self._map)
        self._cells = b""

    def tread(self, points: list[complex], width: float, weight: int) -> None:
        self._draw.line([(p.real / _CELL, p.imag / _CELL) for p in points], weight, round(width / _CELL))
        self._cells = self._map.tobytes()

    def cost(self, points: list[complex]) -> int:
        row, cells = SIDE // _CELL, self._cells
        weights = [cells[int(p.imag) // _CELL * row + int(p.real) // _CELL] for p in points[1:-1]]
        # A crossing touches one point and hides nothing. Running alongside touches several in a row.
        return sum(a * b for a, b in pairwise(weights)) * 3 + sum(weights)
