"""Questions about the map."""

from itertools import chain

from ..geometry import Direction
from ..layout import Hexside
from ..values import HEXES, Basic, Number
from ..world import RuleError, World
from .groups import difference, union
from .registry import HEX, NUMBER, TRUTH, Hexes, Values, internal, needed, spelt, whole


@spelt("hexes", gives=HEXES)
def all_hexes(world: World) -> Hexes:
    return tuple(world.ruleset.board.terrain)


@spelt("distance", HEXES, HEXES, gives=NUMBER)
def distance(world: World, here: Hexes, there: Hexes) -> int:
    if not here or not there:
        raise RuleError("There is no distance to an empty group of hexes.")
    layout = world.ruleset.board.layout
    return min(layout.distance(needed(a), needed(b)) for a in here for b in there)


@spelt("within", NUMBER, HEXES, gives=HEXES)
def within(world: World, reach: Number, centres: Hexes) -> Hexes:
    return world.ruleset.board.layout.within(whole(reach), map(needed, centres))


@spelt("neighbours", HEXES, gives=HEXES)
def neighbours(world: World, centres: Hexes) -> Values:
    return difference(world, within(world, 1, centres), centres)


@spelt("along", Basic.LINE, gives=HEXES)
def along(world: World, line: tuple[Hexside, ...]) -> Hexes:
    return world.ruleset.board.layout.ordered(chain(*line))


@spelt("between", HEX, HEX, Basic.LINE, gives=TRUTH)
def between(world: World, a: str | None, b: str | None, line: tuple[Hexside, ...]) -> bool:
    return not world.members(line).isdisjoint([(a, b), (b, a)])


@spelt(".terrain", HEX, gives=Basic.TERRAIN)
def terrain(world: World, label: str | None) -> str | None:
    return label and world.ruleset.board.terrain[label]


@spelt(".country", HEX, gives=Basic.COUNTRY)
def country(world: World, label: str | None) -> str | None:
    return label and world.ruleset.board.country.get(label)


@spelt(".coast", HEX, gives=TRUTH)
def coast(world: World, label: str | None) -> bool:
    return world.ruleset.board.is_coast(needed(label))


@spelt(".row", HEX, gives=NUMBER)
def row(world: World, label: str | None) -> int:
    layout = world.ruleset.board.layout
    return layout.grid.cell(layout.hexes[needed(label)]).row


@spelt(".column", HEX, gives=NUMBER)
def column(world: World, label: str | None) -> int:
    layout = world.ruleset.board.layout
    return layout.grid.cell(layout.hexes[needed(label)]).column


@internal
def step(world: World, count: int, direction: str, start: str | None) -> str | None:
    return start and world.ruleset.board.layout.step(start, Direction(direction), count)


@internal
def just(_: World, label: str | None) -> Hexes:
    return (label,) if label else ()


@internal
def territory(world: World, name: str | None) -> Hexes:
    return world.ruleset.board.territories.get(name or "", ())


@internal
def territories(world: World, names: tuple[str | None, ...]) -> Values:
    return union(world, *(territory(world, name) for name in names))


@internal
def covered_by(world: World, kind: str | None) -> Hexes:
    return world.ruleset.board.hexes_by_terrain.get(kind or "", ())


@internal
def region(world: World, name: str) -> Hexes:
    return world.ruleset.board.regions[name].hexes


@internal
def marked(world: World, kind: str) -> Hexes:
    return world.ruleset.board.marks.get(kind, ())


@internal
def named_line(world: World, name: str) -> tuple[Hexside, ...]:
    return world.ruleset.board.lines[name].hexsides


@internal
def all_lines(world: World, kind: str) -> tuple[Hexside, ...]:
    return world.ruleset.board.edges.get(kind, ())
