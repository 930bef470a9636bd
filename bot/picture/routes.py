"""The course of each arrow across the green: of a few bends, the one that hides the least."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, groupby, pairwise
from operator import mul

from PIL import Image, ImageChops, ImageDraw

from bot.picture.doors import HEAD_LENGTH, HEAD_WIDTH, Door, assign_doors
from bot.picture.layout import CENTRE, SIDE, Ring, unit
from bot.picture.scene import Arrow

_STEPS = 28
# The weights of a cubic Bézier curve, and of a bow that leaves the direction of both ends alone.
_BEZIER = [
    ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3, 16 * (t * (1 - t)) ** 2)
    for t in (step / _STEPS for step in range(_STEPS + 1))
]
# How deep an arrow reaches into the green, and how far it swings sideways. The best-looking come first.
_BENDS = ((1, 1), (1, -1), (0.65, 1), (0.65, -1), (1.35, 1), (1.35, -1), (0.8, 2), (0.8, -2))
_CELL = 4


@dataclass(frozen=True, slots=True)
class Route:
    """A shaft along `points`, and a head from the last of them to `tip`."""

    arrow: Arrow
    points: list[complex]
    tip: complex
    width: float

    def gap(self, point: complex) -> float:
        """How far a point is from the middle line of the shaft."""
        return min(
            abs(a + (b - a) * min(1, max(0, ((point - a) / (b - a)).real)) - point)
            for a, b in pairwise(self.points)
            if a != b
        )


def plan_routes(ring: Ring, arrows: Iterable[Arrow]) -> list[Route]:
    """Routes that do not depend on the order of `arrows`, which could betray who acted when."""
    walks = sorted(arrows, key=lambda a: (ring.distance(a.start, a.end), _pair(a), a.start, a.ending))
    doors = assign_doors(ring, walks)
    ground = _Ground()
    for tail, head in doors:
        ground.tread([tail.point, tail.neck], tail.width * 2, 8)
        ground.tread([head.point, head.neck], head.width * (HEAD_WIDTH + 1), 8)
    routes: list[Route] = []
    for _, group in groupby(zip(walks, doors, strict=True), key=lambda walk: _pair(walk[0])):
        options = sorted(_options(ring, list(group)), key=lambda option: sum(map(ground.cost, option)))
        for route in next(filter(_side_by_side, options), options[0]):
            ground.tread(route.points, route.width + 10, 4)
            routes.append(route)
    return routes


def _options(ring: Ring, walks: list[tuple[Arrow, tuple[Door, Door]]]) -> Iterator[list[Route]]:
    """The ways to draw the walks between the same two houses, which bend together."""
    walks = sorted(walks, key=lambda walk: abs(walk[1][0].point - walk[1][1].point))
    # Between neighbours the arrows are hairpins, one inside the other, and the outer needs more depth.
    nesting = 0.45 if ring.distance(*_pair(walks[0][0])) == 1 else 0
    for depth, swing in _BENDS:
        yield [
            _route(arrow, tail, head, depth + lane * nesting, swing)
            for lane, (arrow, (tail, head)) in enumerate(walks)
        ]


def _side_by_side(routes: list[Route]) -> bool:
    return all(
        other.gap(point) > (one.width + other.width) / 2 + 1
        for one, other in combinations(routes, 2)
        for point in one.points[::2]
    )


def _pair(arrow: Arrow) -> list[int]:
    return sorted((arrow.start, arrow.end))


def _route(arrow: Arrow, tail: Door, head: Door, depth: float, swing: float) -> Route:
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
    # An arrow straight across the green would have no bend of its own, so it is given one.
    across = max(0, -(unit(start - CENTRE) / unit(end - CENTRE)).real)
    aside = (end - start) * 1j * 0.07 * across * (swing if arrow.start < arrow.end else -swing)
    first = start + tail.outwards * leaving
    second = end + head.outwards * arriving
    points = [a * start + b * first + c * second + d * end + bow * aside for a, b, c, d, bow in _BEZIER]
    return Route(arrow, points, head.point, head.width)


class _Ground:
    """A coarse map of how much it would hide to pass over each spot."""

    def __init__(self) -> None:
        self._map = Image.new("L", (SIDE // _CELL, SIDE // _CELL))
        self._cells = b""

    def tread(self, points: list[complex], width: float, weight: int) -> None:
        """Mark a track, and more lightly the verge beside it."""
        track = Image.new("L", self._map.size)
        cells = [(point.real / _CELL, point.imag / _CELL) for point in points]
        ImageDraw.Draw(track).line(cells, 1, round((width + 18) / _CELL))
        ImageDraw.Draw(track).line(cells, weight, round(width / _CELL))
        self._map = ImageChops.add(self._map, track)
        self._cells = self._map.tobytes()

    def cost(self, route: Route) -> int:
        row, cells, points = SIDE // _CELL, self._cells, route.points
        weights = [cells[int(p.imag / _CELL) % row * row + int(p.real / _CELL) % row] for p in points[1:-1]]
        # A crossing touches one point and hides nothing. Running alongside touches several in a row.
        return sum(map(mul, weights, weights[1:]))
