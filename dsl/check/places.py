"""Resolves places, lists of hexes and lists of hexsides against the map."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from hexside.engine.geometry import Direction, Hex
from hexside.engine.grid import Cell, Grid
from hexside.engine.layout import Hexside, Layout
from hexside.engine.terms import Extent

from .. import limits
from ..codes import Code
from ..diagnostics import Diagnostic, MistakeError, Report, mistake, unknown
from ..names import fold, listed, nearest
from ..parse import syntax
from ..parse.builder import DIRECTIONS
from ..source import Site

MAP_EXTENT = ("hexes", "grid")
"""What every complaint about a hex being off the map rests on."""


class Found(NamedTuple):
    """What a name means on the map. A city and a country can share one."""

    hex: str | None = None
    area: tuple[str, ...] | None = None


def direction_of(site: Site, bearing: syntax.Bearing, possible: Iterable[Direction]) -> Direction:
    """The direction that a word names; `possible` only guides the suggestion."""
    if bearing.direction:
        return bearing.direction
    ways = [way for way in Direction if way in possible]
    spellings = [s.upper() if len(s) < 3 else s for s, way in DIRECTIONS.items() if way in ways]
    near = nearest(bearing.text, spellings)
    hint = None if near else f"Write {listed(ways, 'or')}."
    cause = f"`{bearing.text}` is not a direction."
    span = site.span(bearing.extent)
    raise MistakeError(Diagnostic(Code.UNKNOWN_DIRECTION, span, cause, hint, (), near))


def heading_of(site: Site, bearing: syntax.Bearing, grid: Grid) -> Direction:
    """A direction in which hexes have a neighbour."""
    across = grid.orientation.across
    direction = direction_of(site, bearing, across)
    if direction not in across:
        ways = listed([way for way in Direction if way in across])
        cause = f"No hex lies due {direction} on this grid: a hex's neighbours are {ways}."
        raise mistake(Code.UNKNOWN_DIRECTION, site.span(bearing.extent), cause, rests_on=("grid",))
    return direction


def whole_number(site: Site, numeral: syntax.Numeral) -> int:
    if not numeral.text.isdecimal():
        cause = f"A whole number is needed here, not `{numeral.text}`."
        raise mistake(Code.BAD_VALUE, site.span(numeral.extent), cause)
    return int(numeral.text)


def label_hint(grid: Grid) -> str:
    sheet = grid.sheets[0] if grid.sheets else None
    cell = Cell(sheet.columns_before + 1, sheet.rows_before + 1) if sheet else Cell(3, 3)
    return f"Labels on this map look like {grid.label(cell)}; `grid` in a YAML file sets that."


def cells_between(first: Cell, last: Cell) -> Iterable[Cell]:
    (west, east), (north, south) = (
        sorted((first.column, last.column)),
        sorted((first.row, last.row)),
    )
    return (Cell(c, r) for r in range(north, south + 1) for c in range(west, east + 1))


def block_size(first: Cell, last: Cell) -> int:
    return (abs(first.column - last.column) + 1) * (abs(first.row - last.row) + 1)


@dataclass(frozen=True)
class Locator:
    """Resolves the places of one statement. In a list, each item fails by itself."""

    report: Report
    layout: Layout
    site: Site
    find: Callable[[str], Found]
    known_names: Callable[[], Iterable[str]]

    def hex(self, place: syntax.Item | syntax.Expression) -> str:
        match place:
            case syntax.Relative(count=count, bearing=bearing, origin=origin):
                direction = heading_of(self.site, bearing, self.layout.grid)
                start = self.layout.hexes[self.hex(origin)]
                steps = whole_number(self.site, count)
                return self._on_map(
                    self.layout.grid.orientation.step(start, direction, steps), place
                )
            case syntax.Name(text=text) | syntax.Numeral(text=text):
                if cell := self.layout.grid.read(text):
                    return self._on_map(self.layout.grid.hex(cell), place)
                if label := self.find(text).hex:
                    return label
                raise self._unknown(place, text)
        raise mistake(Code.WRONG_FORM, self.site.span(place.extent), "One hex is needed here.")

    def hexes(self, selection: syntax.Selection, *, places_first: bool) -> dict[str, Extent]:
        """Each hex with the item that names it. `places_first` reads `Malta` as the city."""
        if selection.count:
            span = self.site.span(selection.count.extent)
            self.report.add(Diagnostic(Code.WRONG_FORM, span, "Only a walk takes a count."))
        found: dict[str, Extent] = {}
        for item in selection.items:
            with self.report.recovering():
                found.update(dict.fromkeys(self._area(item, places_first), item.extent))
        for item in selection.excepted:
            with self.report.recovering():
                for label in self._area(item, places_first):
                    found.pop(label, None)
        return found

    def hexsides(self, selection: syntax.Selection) -> dict[Hexside, Extent]:
        found: dict[Hexside, Extent] = {}
        for item in selection.items:
            with self.report.recovering():
                pairs = pairwise(self.neighbours(item))
                found.update((self.layout.hexside(a, b), item.extent) for a, b in pairs)
        for item in selection.excepted:
            with self.report.recovering():
                for a, b in pairwise(self.neighbours(item)):
                    found.pop(self.layout.hexside(a, b), None)
        return found

    def neighbours(self, item: syntax.Item) -> list[str]:
        """Two or more hexes, each next to the one before: `K24-L23`, or `SW of Dover`."""
        span = self.site.span(item.extent)
        match item:
            case syntax.SideOf(bearing=bearing, place=place):
                direction = heading_of(self.site, bearing, self.layout.grid)
                start = self.hex(place)
                beyond = self.layout.grid.orientation.step(self.layout.hexes[start], direction)
                return [start, self._on_map(beyond, item)]
            case syntax.Chain(places=places):
                labels = [label for place in places for label in self._joined(place)]
            case syntax.Name() | syntax.Numeral() | syntax.Relative():
                labels = self._joined(item)
            case _:
                labels = []
        if len(labels) < 2:
            hint = "Write two neighbours, as in K24-L23, or a side of a hex, as in SW of Dover."
            raise mistake(Code.WRONG_FORM, span, "A hexside is needed here.", hint)
        for a, b in pairwise(labels):
            if (apart := self.layout.distance(a, b)) != 1:
                cause = f"{a} and {b} are not neighbours: they are {apart} hexes apart."
                hint = f"Next to {a} are {listed(self.layout.ordered(self.layout.neighbours(a)))}."
                raise mistake(Code.NOT_ADJACENT, span, cause, hint, rests_on=("grid",))
        return labels

    def _joined(self, place: syntax.Place) -> list[str]:
        """`Kiel-Hamburg` is two places, although `Brest-Litovsk` is one."""
        if isinstance(place, syntax.Name) and not self.find(place.text).hex:
            parts = [self.find(part).hex for part in place.key.split("-")]
            if all(parts):
                return [label for label in parts if label]
        return [self.hex(place)]

    def _area(self, item: syntax.Item, places_first: bool) -> Iterable[str]:
        match item:
            case syntax.Block(first=first, last=last):
                return self._block(first, last)
            case syntax.Within(reach=reach, centre=centre):
                centres = self._area(centre, places_first)
                return self.layout.within(whole_number(self.site, reach), centres)
            case syntax.Chain() | syntax.SideOf():
                hint = "For a run of hexes, write two dots: K24..K30."
                cause = "This is a hexside, but hexes are needed here."
                raise mistake(Code.WRONG_FORM, self.site.span(item.extent), cause, hint)
            case syntax.Name(text=text) if not self.layout.grid.read(text):
                label, area = self.find(text)
                if area is not None and not (label and places_first):
                    return area
        return [self.hex(item)]

    def _block(self, first: syntax.Place, last: syntax.Place) -> Iterable[str]:
        grid, labels = self.layout.grid, self.layout.labels
        a, b = (grid.cell(self.layout.hexes[self.hex(corner)]) for corner in (first, last))
        if block_size(a, b) > limits.HEXES:
            span = self.site.span((first.extent[0], last.extent[1]))
            raise mistake(Code.TOO_LARGE, span, f"This spans over {limits.HEXES:,} hexes.")
        return [labels[at] for at in map(grid.hex, cells_between(a, b)) if at in labels]

    def _on_map(self, at: Hex, node: syntax.Node) -> str:
        if at in self.layout.labels:
            return self.layout.labels[at]
        span, grid = self.site.span(node.extent), self.layout.grid
        if not self.layout.hexes:
            hint = f"List them in a `hexes:` statement. {label_hint(grid)}"
            cause = "The map has no hexes yet."
            self.report.add(Diagnostic(Code.OFF_MAP, span, cause, hint, rests_on=MAP_EXTENT))
            self.report.doubt(*MAP_EXTENT)
        label = grid.label(grid.cell(at))
        would_be = (
            f" It would need the hex {label}." if label and fold(label) != fold(span.text) else ""
        )
        raise mistake(
            Code.OFF_MAP, span, f"`{span.text}` is off the map.{would_be}", rests_on=MAP_EXTENT
        )

    def _unknown(self, place: syntax.Node, text: str) -> MistakeError:
        span = self.site.span(place.extent)
        if self.find(text).area is not None:
            cause = f"`{text}` is an area, but one hex is needed here."
            return mistake(Code.WRONG_FORM, span, cause, rests_on=(text,))
        if any(letter.isdigit() for letter in text) and not nearest(text, self.known_names()):
            cause = f"`{text}` is neither a hex label nor a place."
            hint = label_hint(self.layout.grid)
            return mistake(Code.UNKNOWN_PLACE, span, cause, hint, rests_on=(text, *MAP_EXTENT))
        return MistakeError(unknown(Code.UNKNOWN_PLACE, span, "place", text, self.known_names()))
