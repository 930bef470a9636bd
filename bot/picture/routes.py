"""The course of each arrow across the green: of a few bends, the one that hides the least."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations, groupby, pairwise
from operator import mul
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from bot.picture.anchors import HEAD_LENGTH, HEAD_WIDTH, Anchor, assign_anchors
from bot.picture.layout import CENTRE, SIDE, Ring, unit
from bot.picture.scene import Arrow

_STEPS = 20
# The weights of a cubic Bézier curve, and of a bow that leaves the direction of both ends alone.
_FINE = [
    ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3, 16 * (t * (1 - t)) ** 2)
    for t in (step / _STEPS for step in range(_STEPS + 1))
]
_ROUGH = _FINE[2:-1:2]  # Enough to compare the bends by.
# How deep an arrow reaches into the green, and how far it swings sideways. The best-looking come first.
_BENDS = ((1, 1), (1, -1), (0.65, 1), (0.65, -1), (1.35, 1), (1.35, -1), (0.8, 2), (0.8, -2))
_CELL = 6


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


class _Curve(NamedTuple):
    """A cubic Bézier curve, with its middle bowed by `aside`."""

    start: complex
    first: complex
    second: complex
    end: complex
    aside: complex

    def at(self, weights: Iterable[tuple[float, ...]]) -> list[complex]:
        """Its points, one for each row of weights."""
        start, first, second, end, aside = self
        return [start * a + first * b + second * c + end * d + aside * bow for a, b, c, d, bow in weights]


def plan_routes(ring: Ring, arrows: Iterable[Arrow]) -> list[Route]:
    """Routes that do not depend on the order of `arrows`, which could betray who acted when."""
    walks = sorted(arrows, key=lambda a: (ring.distance(a.start, a.end), _pair(a), a.start, a.ending))
    anchors = assign_anchors(ring, walks)
    ground = _Ground()
    ground.tread([([tail.point, tail.neck], tail.width * 2) for tail, _ in anchors], 8)
    ground.tread([([head.point, head.neck], head.width * (HEAD_WIDTH + 1)) for _, head in anchors], 8)
    routes: list[Route] = []
    for _, group in groupby(zip(walks, anchors, strict=True), key=lambda walk: _pair(walk[0])):
        best = _choose(ring, ground, list(group))
        ground.tread([(route.points[::4], route.width + 10) for route in best], 4)
        routes += best
    return routes


def _choose(ring: Ring, ground: "_Ground", walks: list[tuple[Arrow, tuple[Anchor, Anchor]]]) -> list[Route]:
    """The walks between the same two houses bend together."""
    walks = sorted(walks, key=lambda walk: abs(walk[1][0].point - walk[1][1].point))
    # Between neighbours the arrows are hairpins, one inside the other, and the outer needs more depth.
    nesting = 0.45 if ring.distance(*_pair(walks[0][0])) == 1 else 0
    costs: dict[tuple[_Curve, ...], int] = {}
    for depth, swing in _BENDS:
        curves = tuple(
            _curve(arrow, tail, head, depth + lane * nesting, swing)
            for lane, (arrow, (tail, head)) in enumerate(walks)
        )
        if curves not in costs:  # A walk that does not cross the green has no swing.
            costs[curves] = sum(map(ground.cost, curves))
        if len(curves) == 1 and not costs[curves]:
            break

    def trace(curves: tuple[_Curve, ...]) -> list[Route]:
        return [
            Route(arrow, curve.at(_FINE), head.point, head.width)
            for curve, (arrow, (_, head)) in zip(curves, walks, strict=True)
        ]

    ranked = sorted(costs, key=costs.__getitem__)
    return next(filter(_side_by_side, map(trace, ranked)), None) or trace(ranked[0])


def _side_by_side(routes: list[Route]) -> bool:
    """Whether these routes keep clear of each other all the way."""
    return all(
        other.gap(point) > (one.width + other.width) / 2 + 1
        for one, other in combinations(routes, 2)
        for point in one.points[::2]
    )


def _pair(arrow: Arrow) -> list[int]:
    """An arrow's two houses, whichever way it points."""
    return sorted((arrow.start, arrow.end))


def _curve(arrow: Arrow, tail: Anchor, head: Anchor, depth: float, swing: float) -> _Curve:
    """The curve between two anchors for one of `_BENDS`."""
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
    return _Curve(start, start + tail.outwards * leaving, end + head.outwards * arriving, end, aside)


class _Ground:
    """A coarse map of how much it would hide to pass over each spot."""

    def __init__(self) -> None:
        self._map = Image.new("L", (SIDE // _CELL, SIDE // _CELL))
        self._cells = b""

    def tread(self, tracks: list[tuple[list[complex], float]], weight: int) -> None:
        """Mark tracks of these widths, and more lightly the verges beside them."""
        marks = Image.new("L", self._map.size)
        draw = ImageDraw.Draw(marks)
        for verge, depth in ((18, 1), (0, weight)):
            for points, width in tracks:
                cells = [(point.real / _CELL, point.imag / _CELL) for point in points]
                draw.line(cells, depth, round((width + verge) / _CELL))
        self._map = ImageChops.add(self._map, marks)
        self._cells = self._map.tobytes()

    def cost(self, curve: _Curve) -> int:
        """How much a curve would hide."""
        row, cells, points = SIDE // _CELL, self._cells, curve.at(_ROUGH)
        weights = [cells[int(p.imag / _CELL) % row * row + int(p.real / _CELL) % row] for p in points]
        # A crossing touches one point and hides nothing. Running alongside touches several in a row.
        return sum(map(mul, weights, weights[1:]))
