"""Borders and tints for countries, and stripes where a scenario gives hexes to another."""

from collections.abc import Iterator, Mapping

from shapely.geometry.base import BaseGeometry

from hexside.engine.board import Board
from hexside.engine.ruleset import Ruleset

from .coast import Coast
from .colors import BLACK, mix
from .crowd import Crowd
from .lines import occupy
from .outlines import joined, rings, runs, stripes
from .plan import Plan
from .scene import Area, Lines, Pen, Run, Shape

_ATLAS = ("#d9a441", "#c9706a", "#7fa35c", "#9a7fb8", "#d98a4e", "#5fa396", "#b5a642")
_BORDER = "#4b3a3f"


def tints(ruleset: Ruleset, plan: Plan) -> dict[str, str]:
    """Each country's own colour, or else one that its neighbours do not have."""
    board = ruleset.board
    chosen = {name: country.color for name, country in ruleset.countries.items() if country.color}
    for turn, (name, hexes) in enumerate(board.territories.items()):
        neighbours = {board.country.get(label, "") for side in plan.rim(hexes) for label in side}
        taken = [chosen.get(neighbour) for neighbour in neighbours]
        start = turn % len(_ATLAS)
        chosen.setdefault(name, min(_ATLAS[start:] + _ATLAS[:start], key=taken.count))
    return chosen


def washes(board: Board, plan: Plan, coast: Coast, colors: Mapping[str, str]) -> Iterator[Shape]:
    """A faint colour over each country that deepens toward its borders, as in an atlas."""
    for name, hexes in board.territories.items():
        land = plan.area(hexes).intersection(coast.land)
        border = joined(plan.ends(side) for side in plan.rim(hexes) if _divides(board, *side))
        yield Area(rings(land), colors[name], opacity=0.085)
        for width in 10, 6.5, 3.5:
            yield Area(
                rings(border.buffer(width, 3).intersection(land)), colors[name], opacity=0.16
            )


def borders(board: Board, plan: Plan, coast: Coast, crowd: Crowd) -> Iterator[Shape]:
    pieces = [plan.ends(side) for side in board.layout.hexsides() if _divides(board, *side)]
    occupy(crowd, pieces)
    if chains := runs(joined(pieces).intersection(coast.land)):
        yield from border(runs(joined(chains)))


def border(chains: tuple[Run, ...]) -> Iterator[Shape]:
    yield Lines(chains, Pen(_BORDER, 1.5, (6.5, 3.1, 0.01, 3.1)))


def holders(board: Board, control: Mapping[str, str]) -> dict[str, list[str]]:
    """The land that each country holds beyond its own."""
    held: dict[str, list[str]] = {}
    for label, holder in control.items():
        if holder != board.country.get(label) and not board.is_water(label):
            held.setdefault(holder, []).append(label)
    return dict(sorted(held.items()))


def occupation(area: BaseGeometry, color: str, number: int) -> Iterator[Shape]:
    """Each holder's stripes have a slope of their own, which tells them apart in grey."""
    pen = Pen(mix(color, BLACK, 0.15), 2.6, blunt=True)
    yield Lines(stripes(area, 9, (-45, 45, 0, 90, -20, 20, -70, 70)[number % 8]), pen, opacity=0.3)


def _divides(board: Board, a: str, b: str) -> bool:
    return board.country.get(a) != board.country.get(b) and not any(map(board.is_water, (a, b)))
