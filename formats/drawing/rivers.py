"""Turns chains of hexsides into streams that bend, meander and widen toward their mouths."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from .coast import Coast
from .noise import Floats, warp
from .outlines import curved
from .plan import SIDE, Segment
from .scene import Point

_SOURCE, _MOUTH = 0.45, 2.4  # Half widths.
_FULL_GROWN = 16 * SIDE


def courses(segments: Sequence[Segment]) -> Iterator[list[Point]]:
    """Unbroken chains that cover the segments, from the first one's end, then from each fork."""
    onward: dict[Point, list[Point]] = {}
    for a, b in segments:
        onward.setdefault(a, []).append(b)
        onward.setdefault(b, []).append(a)
    loose_ends = [point for point, others in onward.items() if len(others) == 1]
    starts = [*reversed(onward), *reversed(loose_ends)]
    while starts:
        course = [starts.pop()]
        while others := onward[course[-1]]:
            step = others.pop(0)
            onward[step].remove(course[-1])
            course.append(step)
        if len(course) > 1:
            starts += course
            yield course


def meander(course: Sequence[Point]) -> Floats:
    line = shapely.LineString(curved(tuple(course), 0.27)).segmentize(3)
    return warp(shapely.get_coordinates(line), 2.3, 13)


def streams(rivers: Sequence[Sequence[Segment]], size: float, coast: Coast) -> BaseGeometry:
    """The water of all these rivers, each joined to the sea or the river that it runs into."""
    chains = [_from_mouth(course, coast) for river in rivers for course in courses(river)]
    lines = [shapely.LineString(meander(chain)) for chain in chains]
    tree = shapely.STRtree(lines)
    beds = []
    for line in lines:
        points = shapely.get_coordinates(line)
        for end in 0, -1:
            near = tree.query(shapely.Point(points[end]), "dwithin", SIDE / 4)
            for other in [lines[index] for index in near if lines[index] is not line][:1]:
                points[end] = _nearest(other, points[end])
        if shapely.dwithin(coast.line, shapely.Point(points[0]), SIDE * 0.7):
            points = _to_sea(points, coast)
        beds.append(bed(points, size))
    return shapely.union_all(beds)


def bed(points: Floats, size: float) -> BaseGeometry:
    """The outline of a stream whose first point is its mouth."""
    steps = np.hypot(*np.diff(points, axis=0).T)
    flowed = np.append(steps[::-1].cumsum()[::-1], 0)
    grown = np.sqrt(np.minimum(flowed / min(_FULL_GROWN, flowed[0] * 1.6), 1))
    half = size * (_SOURCE + (_MOUTH - _SOURCE) * grown)
    dx, dy = np.gradient(points, axis=0).T
    heading = np.arctan2(dy, dx) + math.pi / 2
    sideways = np.column_stack([np.cos(heading), np.sin(heading)]) * half[:, None]
    banks = shapely.Polygon(np.concatenate([points + sideways, (points - sideways)[::-1]]))
    return shapely.make_valid(banks, method="structure", keep_collapsed=False).simplify(0.08)


def _from_mouth(course: list[Point], coast: Coast) -> list[Point]:
    """Hexsides that were not given as a walk may come in either order."""
    first, last = (shapely.dwithin(coast.water, shapely.Point(course[end]), 1) for end in (0, -1))
    return course[::-1] if last and not first else course


def _to_sea(points: Floats, coast: Coast) -> Floats:
    if shapely.contains_xy(coast.water, *points[0]):
        return points
    shore = _nearest(coast.line, points[0])
    beyond = shore + (shore - points[0]) * 3 / max(math.dist(shore, points[0]), 0.01)
    return np.concatenate([[beyond], points])


def _nearest(geometry: BaseGeometry, point: Floats) -> Floats:
    return np.asarray(
        shapely.get_coordinates(shapely.shortest_line(geometry, shapely.Point(point)))[0]
    )
