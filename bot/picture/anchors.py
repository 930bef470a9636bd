"""Where each arrow leaves one house and meets another.

The arrows at a house fan out in the order in which their other ends lie round the ring, so they need not
cross at the door. In a crowd they grow thinner, and a head stops short rather than touch another.
"""

import cmath
from dataclasses import dataclass, replace
from math import radians
from typing import NamedTuple

from bot.picture.layout import Ring
from bot.picture.scene import Arrow

# An arrow's measures, in widths of its shaft.
HEAD_LENGTH = 2.9
HEAD_WIDTH = 3.0
_HEAD_ROOM = 3.7
_TAIL_ROOM = 2.3


@dataclass(frozen=True, slots=True)
class Anchor:
    """One end of an arrow, the way out to the green from there, and the width of shaft that has room."""

    point: complex
    outwards: complex
    width: float

    @property
    def neck(self) -> complex:
        """Where a head with its tip here joins its shaft."""
        return self.point + self.outwards * self.width * HEAD_LENGTH


class _End(NamedTuple):
    """The head or the tail of one of the walks, by its place in their list."""

    walk: int
    is_head: bool


def assign_anchors(ring: Ring, walks: list[Arrow]) -> list[tuple[Anchor, Anchor]]:
    """The tail and the head of each walk. Earlier walks get nearer to the house."""
    anchors: dict[_End, Anchor] = {}
    for seat in range(1, ring.count + 1):
        anchors |= _fan_out(ring, seat, walks)
    tails = [anchors[_End(walk, is_head=False)] for walk in range(len(walks))]
    heads: list[Anchor] = []
    for walk in range(len(walks)):
        head = anchors[_End(walk, is_head=True)]
        while any(
            abs(head.neck - other.neck) < (head.width + other.width) * HEAD_WIDTH / 2 for other in heads
        ):
            head = replace(head, point=head.point + head.outwards * 4)
        heads.append(head)
    return list(zip(tails, heads, strict=True))


def _ends_at(ring: Ring, seat: int, walks: list[Arrow]) -> list[_End]:
    """The ends of arrows at this house, from one side of its fan to the other."""
    ends = []
    for walk, arrow in enumerate(walks):
        for here, there, is_head in ((arrow.start, arrow.end, False), (arrow.end, arrow.start, True)):
            if here == seat:
                # Walks between two houses run side by side if the two list them in opposite orders.
                lane = walk if here < there else -walk
                ends.append(((there - here) % ring.count, lane, _End(walk, is_head)))
    return [end for _, _, end in sorted(ends)]


def _fan_out(ring: Ring, seat: int, walks: list[Arrow]) -> dict[_End, Anchor]:
    """The anchor of each end of an arrow at this house."""
    ends = _ends_at(ring, seat, walks)
    rooms = [_HEAD_ROOM if end.is_head else _TAIL_ROOM for end in ends]
    inwards = ring.inwards(seat)
    width = 4.4 + ring.house_width / 22
    radius = ring.doorstep(inwards) + width * HEAD_LENGTH
    widest = radians(90 - 1.3 * ring.count)
    crowding = sum(rooms) * width / (radius * widest)
    fan = widest * min(crowding, crowding**0.12)
    width /= max(1, crowding) ** 0.45
    anchors = {}
    for place, end in enumerate(ends):
        outwards = inwards * cmath.rect(1, fan * ((sum(rooms[:place]) + rooms[place] / 2) / sum(rooms) - 0.5))
        reach = ring.doorstep(outwards)
        if not end.is_head:
            reach += 4
        elif ring.distance(walks[end.walk].start, seat) > 1:
            # The fan is wider further out. A neighbour's arrow is too short to stop out there.
            reach += max(0, sum(rooms) * width / fan * 0.9 - radius)
        anchors[end] = Anchor(ring.place(seat) + outwards * reach, outwards, width)
    return anchors
