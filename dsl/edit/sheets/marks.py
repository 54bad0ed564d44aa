"""Which cells of a grid the active variant changes, and which the rest of this ruleset does."""

from collections.abc import Callable, Iterator
from enum import Enum

from ...compiler import Compiled
from ...link.scope import Scope
from ...names import fold
from ..entries.layers import Layer
from .gestures import Spot
from .sheet import Entries, Sheet, Subject


class Mark(Enum):
    RULESET = "this ruleset"
    VARIANT = "the active variant"


def marks(
    compiled: Compiled, active: Scope, subject: Subject, sheet: Sheet
) -> dict[Spot, tuple[Mark, str]]:
    """With each, what the cell would hold otherwise."""
    inherited = {each.kind for each in compiled.program.entries if each.scope.layer < active.layer}

    def is_own(layer: Layer) -> bool:
        # A game of its own changes nothing by what it says first.
        is_change = bool(layer.scope.needs) or layer.kind in inherited
        return layer.scope.layer == active.layer and is_change

    def is_active(layer: Layer) -> bool:
        return bool(active.needs) and active.needs <= layer.scope.needs

    found: dict[Spot, tuple[Mark, str]] = {}
    causes: dict[Mark, Callable[[Layer], bool]] = {Mark.RULESET: is_own, Mark.VARIANT: is_active}
    for mark, is_cause in causes.items():
        if any(map(is_cause, compiled.program.entries)):
            before = subject.sheet(Entries(compiled, without=is_cause))
            found |= {spot: (mark, text) for spot, text in _differences(before, sheet)}
    return found


def _differences(before: Sheet, after: Sheet) -> Iterator[tuple[Spot, str]]:
    old = {
        (fold(cells[0]), fold(column.heading)): text
        for _, cells in before.rows
        for column, text in zip(before.columns, cells, strict=True)
    }
    for r, (_, cells) in enumerate(after.rows):
        for c, (column, text) in enumerate(zip(after.columns, cells, strict=True)):
            if (was := old.get((fold(cells[0]), fold(column.heading)), "")) != text:
                yield (r, c), was
