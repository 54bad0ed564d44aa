"""Spreads the names of countries and regions across the room that other names leave."""

import math
from collections.abc import Iterator, Mapping

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from hexside.engine.board import Board

from .colors import INK, mix
from .crowd import Crowd
from .lettering import measure, scaled
from .names import astride, settle
from .noise import Floats
from .outlines import joined, polygons
from .plan import SIDE, Plan, polar
from .scene import Face, Style, Text

_SPOTS = 500  # The most that are tried for one name.


def country_names(
    board: Board, plan: Plan, land: BaseGeometry, crowd: Crowd, colors: Mapping[str, str]
) -> Iterator[Text]:
    for name, hexes in sorted(board.territories.items(), key=lambda item: len(item[1])):
        home = max(polygons(plan.area(hexes)), key=lambda part: part.area)
        size = min(7 + 2.1 * math.sqrt(len(hexes)), 54)
        color = mix(colors[name], INK, 0.62)
        if size > 14:
            style = Style(Face.ROMAN, size, color, size * (0.12 + size / 110), opacity=0.72)
        else:
            style = Style(Face.ROMAN, size, color, size * 0.12, opacity=0.9)
        ashore = home.intersection(land)
        heart = (home if ashore.is_empty else ashore).centroid
        yield from settle(_across(name.upper(), home, heart, style), crowd, limit=420)


def region_names(board: Board, plan: Plan, crowd: Crowd) -> Iterator[Text]:
    """Just inside the outline, where a reader who meets it wants to know what lies on each hand."""
    for region in board.regions.values():
        kind = board.feature_kinds[region.kind] if region.kind else None
        if kind and kind.symbol and (rim := joined(map(plan.ends, plan.rim(region.hexes)))):
            area = plan.area(region.hexes)
            band = area.intersection(rim.buffer(2.2 * SIDE, 2))
            style = Style(Face.BOLD, 11, kind.label_color or kind.color, 2.2, opacity=0.85)
            yield from settle(_across(region.name.upper(), band, rim, style), crowd, limit=200)


def _across(
    name: str, area: BaseGeometry, heart: BaseGeometry, style: Style
) -> Iterator[tuple[float, Text]]:
    """Ways to set a name within an area, the cheapest first: large, level and near its heart."""
    spots = _spots(area)
    remoteness = shapely.distance(heart, shapely.points(spots)) / math.sqrt(area.area)
    room = area.buffer(SIDE / 5, 2)
    shapely.prepare(room)
    options = []
    for factor in 1, 0.85, 0.7, 0.58, 0.46:
        small = scaled(style, max(factor, 6.5 / style.size))
        half = measure(name, small) / 2
        for angle in 0, -30, 30, -60, 60, -90:
            inside = np.ones(len(spots), dtype=bool)
            for along in np.linspace(-half, half, 7):
                for up in -small.size / 2, small.size / 2:
                    x, y = (spots + polar(up, angle + 90, polar(along, angle))).T
                    inside[inside] = shapely.contains_xy(room, x[inside], y[inside])
            costs = 260 * (1 - factor) + 35 * bool(angle) + abs(angle) / 2 + 170 * remoteness
            options += [(costs[n], n, small, angle) for n in np.flatnonzero(inside)]
    options.sort(key=lambda option: option[0])
    for cost, n, small, angle in options:
        yield float(cost), astride(name, (float(spots[n, 0]), float(spots[n, 1])), small, angle)


def _spots(area: BaseGeometry) -> Floats:
    left, top, right, bottom = area.bounds
    stride = max(math.sqrt(area.area / _SPOTS), 5)
    x, y = np.meshgrid(np.arange(left, right, stride), np.arange(top, bottom, stride))
    inside = shapely.contains_xy(area, x, y)
    return np.column_stack([x[inside], y[inside]])
