"""Gives spots a value in a layer where statements lie over each other, as terrain does."""

from collections.abc import Callable, Iterable, Sequence, Set

from ...link.scope import unbeaten
from ...lower.painting import Spot, Stroke
from ...parse.syntax import Change
from .revision import Revision
from .selections import Notation, put_in


def uncover(
    revision: Revision,
    strokes: Sequence[Stroke[Spot]],
    spots: Set[Spot],
    value: str | None,
    take_out: Callable[[Stroke[Spot], Set[Spot]], None],
) -> dict[Spot, str | None]:
    """Clears the way for a value, and says what others have drawn on each spot.

    The spots leave the active variant's own statements, and it is made to prevail over the rest.
    """
    beneath: dict[Spot, list[Stroke[Spot]]] = {spot: [] for spot in spots}
    for stroke in strokes:
        if not (hit := spots & stroke.spots.keys()):
            continue
        if revision.owns(stroke.statement):
            take_out(stroke, hit if stroke.value else hit | _idle(stroke, strokes))
            continue
        for spot in hit:
            beneath[spot].append(stroke)
        if stroke.value != value:
            (revision.override if value else revision.require)([stroke.statement])
    return {
        spot: unbeaten(rivals, lambda each: each.scope)[0].value if rivals else None
        for spot, rivals in beneath.items()
    }


def write(
    notation: Notation[Spot],
    strokes: Iterable[Stroke[Spot]],
    spots: Set[Spot],
    change: Change,
    kind: str,
    name: str = "",
) -> None:
    """Adds spots to the active variant's statement among `strokes`, or else to a new one."""
    if not spots:
        return
    revision, near = notation.revision, notation.around(spots) | spots
    own = [s for s in strokes if revision.owns(s.statement) and s.statement.change is change]
    own.sort(key=lambda stroke: not near.isdisjoint(stroke.spots))
    if not any(put_in(notation, stroke.statement, spots) for stroke in reversed(own)):
        revision.add(kind, heading(change, kind, name), notation.phrase(spots))


def heading(change: Change, kind: str, name: str = "") -> str:
    """What stands before a statement's colon. `name` is quoted already, if it needs to be."""
    return " ".join(filter(None, ["" if change is Change.ADD else change, kind, name]))


def _idle(removal: Stroke[Spot], strokes: Sequence[Stroke[Spot]]) -> set[Spot]:
    """Where a removal finds nothing. Left as an item of its own, that would be a mistake."""
    drawn = [each.spots for each in strokes if each.value]
    return {spot for spot in removal.spots if not any(spot in spots for spots in drawn)}
