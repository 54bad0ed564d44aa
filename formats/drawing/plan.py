"""Where a board's hexes, corners and hexsides lie on the page."""

import math
from collections.abc import Iterable
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from hexside.engine.geometry import Corner, Hex, Orientation
from hexside.engine.layout import Hexside, Layout

from .scene import Point, Run

SIDE = 32.0
"""The length of a hexside."""

Segment = tuple[Point, Point]


class Plan:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.pointy = layout.grid.orientation is Orientation.POINTY
        self._hexagons: dict[str, Run] = {}

    @property
    def turn(self) -> float:
        """The angle through which a picture made for a pointy hex fits these hexes."""
        return 0 if self.pointy else 30

    def point(self, at: Hex | Corner) -> Point:
        x, y = self.layout.grid.orientation.point(at)
        return x * SIDE, y * SIDE

    def hex_at(self, point: Point) -> Hex:
        """The position under a point, whether or not the board has a hex there."""
        across, along = point if self.pointy else point[::-1]
        line = along / SIDE / 1.5
        offset = across / SIDE / math.sqrt(3) - line / 2
        guess = Hex(round(offset), round(line)) if self.pointy else Hex(round(line), round(offset))
        return min([guess, *guess.neighbours()], key=lambda at: math.dist(self.point(at), point))

    def centre(self, label: str) -> Point:
        return self.point(self.layout.hexes[label])

    def hexagon(self, label: str) -> Run:
        if label not in self._hexagons:
            self._hexagons[label] = tuple(map(self.point, self.layout.hexes[label].corners()))
        return self._hexagons[label]

    def ends(self, hexside: Hexside) -> Segment:
        start, end = self.layout.ends(hexside)
        return self.point(start), self.point(end)

    def link(self, hexside: Hexside) -> Segment:
        """The two centres that a path through this hexside joins."""
        return self.centre(hexside[0]), self.centre(hexside[1])

    def area(self, labels: Iterable[str]) -> BaseGeometry:
        hexagons = [self.hexagon(label) for label in labels]
        if not hexagons:
            return shapely.Polygon()
        return shapely.coverage_union_all(shapely.polygons(hexagons))

    def rim(self, labels: Iterable[str]) -> list[Hexside]:
        """The hexsides between these hexes and the rest of the board."""
        inside = dict.fromkeys(labels)
        return [
            self.layout.hexside(label, other)
            for label in inside
            for other in self.layout.neighbours(label)
            if other not in inside
        ]

    @cached_property
    def fringe(self) -> list[Hex]:
        """The positions just off the board."""
        beside = dict.fromkeys(other for at in self.layout.labels for other in at.neighbours())
        return [at for at in beside if at not in self.layout.labels]

    @cached_property
    def outline(self) -> BaseGeometry:
        outline = self.area(self.layout.hexes)
        shapely.prepare(outline)
        return outline


def between(a: Point, b: Point, share: float = 0.5) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def bearing(a: Point, b: Point) -> float:
    """Degrees clockwise from east."""
    return math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)
