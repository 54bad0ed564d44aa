"""What a right-click offers for the lines on a hexside."""

from collections.abc import Callable, Sequence
from functools import partial

from hexside.dsl.edit.map.hexsides import name_walk, set_hexside
from hexside.dsl.edit.map.lines import redraw_line, remove_line, rename_line
from hexside.engine.board import Board
from hexside.engine.layout import Hexside
from hexside.formats.drawing.scene import Point

from ..desk import Gesture
from ..view.canvas import Canvas
from .prompts import NameField, offer


def offer_for_hexside(
    canvas: Canvas, field: NameField, board: Board, point: Point, hexside: Hexside
) -> None:
    actions: dict[str, Callable[[], object]] = {}
    ask, perform = partial(field.ask, point), canvas.desk.perform
    lines = [line for line in board.lines.values() if hexside in line.hexsides]
    for line in lines:
        name = line.name
        reversal = partial(redraw_line, name=name, hexsides=line.hexsides[::-1])
        actions |= {
            f"Rename {name}": partial(ask, lambda w, new, n=name: rename_line(w, n, new), name),
            f"Reverse {name}": partial(perform, reversal),
            f"Remove {name}": partial(perform, partial(remove_line, name=name)),
        }
    for kind in (kind for kind, drawn in board.edges.items() if hexside in drawn):
        if all(line.kind != kind for line in lines):
            naming = partial(ask, lambda w, new, k=kind: name_walk(w, k, hexside, new))
            actions[f"Name this {kind}"] = naming
        actions[f"Rub out the {kind} here"] = partial(perform, rubbing(kind, [hexside]))
    offer(canvas, point, actions)


def rubbing(kind: str, hexsides: Sequence[Hexside]) -> Gesture:
    return partial(set_hexside, kind=kind, hexsides=hexsides, present=False)
