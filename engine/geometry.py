"""Hexes, their corners and the ways between them, in axial coordinates."""

from __future__ import annotations

import math
from enum import Enum, StrEnum
from typing import NamedTuple


class Direction(StrEnum):
    N = "N"
    NE = "NE"
    E = "E"
    SE = "SE"
    S = "S"
    SW = "SW"
    W = "W"
    NW = "NW"


class Hex(NamedTuple):
    q: int
    r: int

    def neighbours(self) -> list[Hex]:
        """The six hexes around this one, clockwise."""
        return [Hex(self.q + dq, self.r + dr) for dq, dr in _RING]

    def corners(self) -> list[Corner]:
        """The six corners, clockwise; corner i touches neighbours i and i + 1."""
        return [Corner(3 * self.q + dq, 3 * self.r + dr) for dq, dr in _SPOKES]

    def distance(self, other: Hex) -> int:
        dq, dr = self.q - other.q, self.r - other.r
        return max(abs(dq), abs(dr), abs(dq + dr))


class Corner(NamedTuple):
    """Where three hexes meet: the sum of their coordinates, which keeps it whole and unique."""

    q: int
    r: int


class Stride(NamedTuple):
    """One hexside as a walk takes it: the hexes on either hand, and the corner it arrives at."""

    left: Hex
    right: Hex
    end: Corner


_RING = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
# From a centre to its corners, in thirds of a hex. A hexside is the same vector as a spoke.
_SPOKES = ((1, 1), (-1, 2), (-2, 1), (-1, -1), (1, -2), (2, -1))
_ROOT3 = math.sqrt(3)


class Orientation(Enum):
    """Whether hexes have a corner or a side at the top, which gives each vector its name."""

    POINTY = ("E SE SW W NW NE", "SE S SW NW N NE")
    FLAT = ("SE S SW NW N NE", "SE SW W NW NE E")

    def __init__(self, across: str, along: str) -> None:
        self.across = tuple(map(Direction, across.split()))
        self.along = tuple(map(Direction, along.split()))

    def step(self, start: Hex, direction: Direction, count: int = 1) -> Hex:
        """The hex `count` hexes away; `direction` must be one of `across`."""
        dq, dr = _RING[self.across.index(direction)]
        return Hex(start.q + count * dq, start.r + count * dr)

    def strides(self, start: Corner) -> dict[Direction, Stride]:
        """The three hexsides that leave a corner, by direction of travel."""

        def moved(spoke: int) -> Corner:
            dq, dr = _SPOKES[spoke % 6]
            return Corner(start.q + dq, start.r + dr)

        def centre(spoke: int) -> Hex:
            q, r = moved(spoke)
            return Hex(q // 3, r // 3)

        return {
            direction: Stride(centre(spoke - 1), centre(spoke + 1), moved(spoke))
            for spoke, direction in enumerate(self.along)
            if moved(spoke).q % 3  # The other three spokes run into the middle of a hex.
        }

    def point(self, at: Hex | Corner) -> tuple[float, float]:
        """A position on paper where a hexside is 1 long, x runs east and y runs south."""
        q, r = (at.q / 3, at.r / 3) if isinstance(at, Corner) else at
        if self is Orientation.POINTY:
            return _ROOT3 * (q + r / 2), 1.5 * r
        return 1.5 * q, _ROOT3 * (r + q / 2)


def ends(a: Hex, b: Hex) -> tuple[Corner, Corner]:
    """The two corners of the hexside between neighbours, clockwise around `a`."""
    side = _RING.index((b.q - a.q, b.r - a.r))
    corners = a.corners()
    return corners[side - 1], corners[side]


def lines_between(a: Hex, b: Hex) -> tuple[list[Hex], list[Hex]]:
    """The hexes whose insides a straight line crosses, passing just left and just right of it.

    The two differ where the line runs along a hexside or through a corner. Scaled up to whole
    numbers, the test is exact, and so the same from either end.
    """
    dq, dr = b.q - a.q, b.r - a.r

    def offset(q: int, r: int) -> int:
        """Positive on one hand of the line; in thirds of a hex."""
        return dq * (r - 3 * a.r) - dr * (q - 3 * a.q)

    def walk(hand: int) -> list[Hex]:
        line = [a]
        while line[-1] != b:
            here = line[-1]
            sides = [hand * offset(*corner) > 0 for corner in here.corners()]
            # The line leaves by the one hexside whose ends change hands going clockwise.
            leaves = next(i for i in range(6) if sides[i - 1] != sides[i] == (hand > 0))
            line.append(here.neighbours()[leaves])
        return line[1:-1]

    return walk(1), walk(-1)
