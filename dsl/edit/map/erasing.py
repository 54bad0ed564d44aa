"""The gestures that rub out features of every kind at once."""

from collections.abc import Iterable

from ..splices import Edit
from ..workspace import Workspace, combined
from .hexsides import set_hexside
from .painting import on_map, set_mark


def erase_marks(workspace: Workspace, labels: Iterable[str]) -> Edit:
    """Named places too, which go last, so that no mark is left to be placed from them."""
    board, last = workspace.board, workspace
    chosen, named = on_map(board, labels), {place.kind for place in board.places.values()}
    for kind in sorted(board.marks, key=named.__contains__):
        if hit := chosen.intersection(board.marks[kind]):
            last = last.after(set_mark(last, kind, hit, present=False))
    return combined("Erase marks", workspace, last)


def erase_lines(workspace: Workspace, labels: Iterable[str]) -> Edit:
    """Whatever runs round these hexes or through them."""
    chosen, last = on_map(workspace.board, labels), workspace
    for kind, hexsides in workspace.board.edges.items():
        if hit := [each for each in hexsides if not chosen.isdisjoint(each)]:
            last = last.after(set_hexside(last, kind, hit, present=False))
    return combined("Erase lines", workspace, last)
