"""Finds room for the names of places, countries, rivers and regions. None touches another."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np
import shapely

from hexside.engine.board import Board, Place
from hexside.engine.key import FeatureKind

from .coast import Coast
from .colors import BLACK, INK, PAPER, mix
from .crowd import Crowd, footprint
from .lettering import CAP_HEIGHT, centred, measure, scaled
from .lines import segments
from .marks import kinds_by_hex, middle_radius
from .plan import SIDE, Plan, bearing, between, polar
from .rivers import courses
from .scene import Face, Point, Style, Text

# Where a name may stand beside its mark, the best first: below, east, west, above, the corners.
_SIDES = ((0, 1), (1, 0), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
_SIDES_AND_SLIDES = (*_SIDES, (0.5, 1), (-0.5, 1), (0.5, -1), (-0.5, -1))


def place_names(
    board: Board, plan: Plan, crowd: Crowd, covered: Mapping[str, float]
) -> Iterator[Text]:
    """`covered` says how far the counters in a hex reach from its centre."""
    marked = kinds_by_hex(board)
    towns = [p for p in board.places.values() if board.feature_kinds[p.kind].symbol != "text"]
    for place in sorted(towns, key=lambda place: -middle_radius(marked.get(place.hex, ()))):
        kinds = marked.get(place.hex, [])
        clearance = covered.get(place.hex) or middle_radius(kinds)
        options = _around(place.name, plan.centre(place.hex), clearance, _town_style(kinds))
        yield from settle(options, crowd)


def sea_names(board: Board, plan: Plan, coast: Coast, crowd: Crowd) -> Iterator[Text]:
    """Names that stand for no mark: level if the water is wide enough, or else along it."""

    def options(place: Place, kind: FeatureKind) -> Iterator[tuple[float, Text]]:
        centre, afloat = plan.centre(place.hex), board.is_water(place.hex)
        style = Style(Face.ITALIC, 17 * kind.size, kind.label_color or kind.color, 3 * kind.size)
        for rank, (factor, angle, shift) in enumerate(_SEA_POSES):
            middle = centre[0] + shift[0], centre[1] + shift[1]
            text = astride(place.name, middle, scaled(style, factor), angle)
            xs, ys = np.linspace(
                *(polar(r, angle, middle) for r in (-text.width / 2 - 8, text.width / 2 + 8)), 16
            ).T
            astray = ~shapely.contains_xy(coast.water if afloat else coast.land, xs, ys)
            yield rank / 4 + 60 * int(astray.sum()), text

    for place in board.places.values():
        if (kind := board.feature_kinds[place.kind]).symbol == "text":
            yield from settle(sorted(options(place, kind), key=lambda option: option[0]), crowd)


_SEA_POSES = [
    (factor, angle, shift)
    for factor in (1, 0.8, 0.62)
    for angle in (0, -30, 30, -55, 55, -80)
    for shift in ((0, 0), (-22, 0), (22, 0), (0, -16), (0, 16))
]


def line_names(board: Board, plan: Plan, crowd: Crowd) -> Iterator[Text]:
    """Beside the straightest free reach of each named line, near its middle."""
    for line in board.lines.values():
        kind = board.feature_kinds[line.kind]
        if kind.symbol in (None, "arrow") or len(line.hexsides) < 2:
            continue
        style = Style(Face.ITALIC, 10, kind.label_color or mix(kind.color, BLACK, 0.3), 0.6, PAPER)
        course = max(courses(segments(kind, line.hexsides, plan)), key=len)
        yield from settle(sorted(_along(line.name, course, style), key=lambda o: o[0]), crowd, 60)


def settle(
    options: Iterable[tuple[float, Text]], crowd: Crowd, limit: float = math.inf
) -> Iterator[Text]:
    """Takes the option that costs least, if any is under the limit. The cheapest come first."""
    best = None
    for cost, text in options:
        if cost >= limit:
            break
        if (total := cost + crowd.harm(footprint(text))) < limit:
            best, limit = text, total
    if best and best.text:
        crowd.add(footprint(best))
        yield best


def astride(name: str, middle: Point, style: Style, angle: float = 0.0) -> Text:
    """Text whose capitals are centred on a point."""
    return centred(name, polar(style.size * CAP_HEIGHT / 2, angle + 90, middle), style, angle)


def _town_style(kinds: Sequence[FeatureKind]) -> Style:
    color = next((kind.label_color for kind in kinds if kind.label_color), INK)
    symbols = {kind.symbol for kind in kinds}
    if "star" in symbols or "ring" in symbols:
        return Style(Face.BOLD, 13 if "star" in symbols else 12, color, halo=PAPER)
    return Style(Face.PLAIN, 11.5, color, halo=PAPER)


def _around(name: str, centre: Point, clear: float, style: Style) -> Iterator[tuple[float, Text]]:
    poses = (1, 0), (0.88, 0), (1, 7), (0.76, 0), (0.76, 7), (0.62, 0), (0.62, 12), (0.62, 22)
    for step, (factor, gap) in enumerate(poses):
        small = scaled(style, factor)
        across, up = measure(name, small) / 2, small.size / 2
        if not clear:
            yield 50 * step, astride(name, centre, small)
        for rank, (east, south) in enumerate(_SIDES_AND_SLIDES):
            out = clear + gap + 2.4
            sideways = out * (0.6 if south else 1) * (abs(east) == 1)
            middle = centre[0] + east * (across + sideways), centre[1] + south * (up + out - 1)
            yield 50 * step + 4 * rank + 1, astride(name, middle, small)


def _along(name: str, course: Sequence[Point], style: Style) -> Iterator[tuple[float, Text]]:
    span = min(max(2, round(measure(name, style) / SIDE)), len(course) - 1)
    for start in range(len(course) - span):
        reach = course[start : start + span + 1]
        angle = (bearing(reach[0], reach[-1]) + 91) % 180 - 91
        middle = between(reach[0], reach[-1])
        nx, ny = polar(1, angle + 90)
        offsets = [(x - middle[0]) * nx + (y - middle[1]) * ny for x, y in reach]
        for out in min(offsets) * 0.8 - 10, max(offsets) * 0.8 + 9:
            cost = abs(2 * start + span - len(course)) / len(course) * 12 + abs(angle) / 7
            yield (
                cost + abs(out),
                astride(name, polar(out, angle + 90, middle), style, round(angle)),
            )
