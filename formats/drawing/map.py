"""Assembles the scene of a ruleset's map from its layers."""

from collections.abc import Iterator, Mapping

import shapely

from hexside.engine.key import Placement
from hexside.engine.ruleset import Ruleset
from hexside.engine.scenario import Scenario

from . import changes, countries, ground, legend
from .area_names import country_names, region_names
from .coast import derive_coast
from .colors import PAGE
from .counters import CounterSheet
from .crowd import Crowd
from .hex_symbols import HEX_SYMBOLS
from .hexgrid import grid, hex_labels
from .lettering import printable
from .lines import LINE_SYMBOLS, lines, rivers
from .marks import beaches, marks
from .names import line_names, place_names, sea_names
from .page import Page
from .panels import setup_panel, title_block
from .plan import SIDE, Plan
from .scene import DrawingError, Layer, Scene, Shape
from .terrain_symbols import TERRAIN_SYMBOLS, terrain_symbols
from .unit_symbols import UNIT_SYMBOLS

LAYERS = (
    "shadow", "water", "land", "countries", "control", "beaches", "coast", "terrain", "grid",
    "additions", "rivers", "borders", "lines", "changes", "hex-labels", "marks", "counters",
    "names", "panels",
)  # fmt: skip
"""From the bottom up."""


def draw_map(
    ruleset: Ruleset, *, scenario: Scenario | None = None, before: Ruleset | None = None
) -> Scene:
    """The map, with a scenario's counters on it and with what differs from `before` marked."""
    _require_drawable(ruleset)
    board, plan = ruleset.board, Plan(ruleset.board.layout)
    changed = changes.find_changes(before.board, board) if before else changes.Changes()
    sheet = CounterSheet(ruleset, scenario) if scenario else None
    held = countries.holders(board, scenario.control if scenario else {})
    tints = countries.tints(ruleset, plan)
    layers = _layers(ruleset, plan, sheet, held, tints, changed)

    gone = (shapely.Point(centre).buffer(SIDE) for centre in changed.gone)
    page = Page(shapely.GeometryCollection([plan.outline, *gone]))
    page.add([title_block(ruleset, scenario, width) for width in (300, 380, 460)])
    listed = [
        *legend.entries(board, plan),
        *_political_entries(bool(layers["borders"]), plan, held, tints),
        *changes.samples(changed, plan.pointy),
    ]
    page.add([legend.legend(listed, columns) for columns in range(2, 13)])
    if scenario and sheet and (waiting := setup_panel(scenario, sheet, page.room)):
        page.add([waiting])
    layers["panels"] = [*page.shapes, *page.frame()]

    left, top, right, bottom = page.bounds
    stack = tuple(Layer(name, tuple(layers[name])) for name in LAYERS)
    return Scene(printable(ruleset.title), (left, top), right - left, bottom - top, PAGE, stack)


def _layers(
    ruleset: Ruleset,
    plan: Plan,
    sheet: CounterSheet | None,
    held: Mapping[str, list[str]],
    tints: Mapping[str, str],
    changed: changes.Changes,
) -> dict[str, list[Shape]]:
    """They are made in the order in which they may claim room in the crowd."""
    board, crowd = ruleset.board, Crowd()
    coast = derive_coast(board, plan)
    layers = {
        "shadow": [*ground.shadow(plan)],
        "water": [*ground.water(board, plan, coast)],
        "land": [*ground.land(board, plan, coast)],
        "countries": [*countries.washes(board, plan, coast, tints)],
        "control": [
            shape
            for number, (holder, hexes) in enumerate(held.items())
            for shape in countries.occupation(
                plan.area(hexes).intersection(coast.land), tints[holder], number
            )
        ],
        "beaches": [*beaches(board, plan, coast)],
        "coast": [*ground.coastline(board, coast)],
        "grid": [*grid(plan)],
        "additions": [*changes.beneath(changed)],
        "changes": [*changes.above(changed, plan.pointy)],
        "rivers": [*rivers(board, plan, coast, crowd)],
        "borders": [*countries.borders(board, plan, coast, crowd)],
        "lines": [*lines(board, plan, crowd)],
        "marks": [*marks(board, plan, coast, crowd)],
        "terrain": [*terrain_symbols(board, plan, coast, crowd)],
    }
    layers["counters"], covered = sheet.stacks(plan, crowd) if sheet else ([], {})
    layers["names"] = [
        *place_names(board, plan, crowd, covered),
        *sea_names(board, plan, coast, crowd),
        *country_names(board, plan, coast.land, crowd, tints),
        *line_names(board, plan, crowd),
        *region_names(board, plan, crowd),
    ]
    layers["hex-labels"] = [*hex_labels(board, plan, crowd)]
    return layers


def _political_entries(
    has_borders: bool, plan: Plan, held: Mapping[str, list[str]], tints: Mapping[str, str]
) -> Iterator[legend.Entry]:
    if has_borders:
        yield "Border", tuple(countries.border((legend.ZIGZAG,)))
    for number, holder in enumerate(held):
        striped = countries.occupation(legend.sample_hex(plan), tints[holder], number)
        yield f"Held by {holder}", tuple(striped)


def _require_drawable(ruleset: Ruleset) -> None:
    board = ruleset.board
    if not board.terrain:
        raise DrawingError(f"{ruleset.name} has no hexes, so there is no map to draw.")
    uses = [
        *((kind.name, kind.symbol, TERRAIN_SYMBOLS) for kind in board.terrain_kinds.values()),
        *((kind.name, kind.symbol, UNIT_SYMBOLS) for kind in ruleset.unit_types.values()),
        *(
            (kind.name, kind.symbol, HEX_SYMBOLS if kind.on is Placement.HEXES else LINE_SYMBOLS)
            for kind in board.feature_kinds.values()
        ),
    ]
    for name, symbol, known in uses:
        if symbol is not None and symbol not in known:
            raise DrawingError(
                f"'{name}' cannot be drawn as '{symbol}'. Its symbol can be: {', '.join(known)}."
            )
