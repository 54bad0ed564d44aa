"""Checks that a ruleset asks for nothing that cannot be drawn."""

from hexside.engine.key import Placement
from hexside.engine.ruleset import Ruleset

from .hex_symbols import HEX_SYMBOLS
from .lines import LINE_SYMBOLS
from .scene import DrawingError
from .terrain_symbols import TERRAIN_SYMBOLS
from .unit_symbols import UNIT_SYMBOLS


def require_drawable(ruleset: Ruleset) -> None:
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
