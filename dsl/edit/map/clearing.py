"""Empties hexes and hexsides, but leaves and reports what other text depends on."""

from collections.abc import Set
from contextlib import suppress
from functools import partial

from hexside.engine.layout import Hexside

from ...names import listed
from ..splices import EditError
from ..workspace import Workspace
from .hexsides import set_hexside
from .painting import paint_country, paint_terrain, set_mark
from .places import remove_place
from .steps import Outcome, Steps


def clear_hexes(workspace: Workspace, labels: Set[str], title: str = "Delete") -> Outcome:
    """They stay on the map and in their regions, with the default terrain and no country."""
    steps = Steps(workspace)
    strip_features(steps, labels)
    steps.attempt(partial(paint_terrain, kind=None, labels=labels), "The terrain stays.")
    steps.attempt(partial(paint_country, country=None, labels=labels), "The country stays.")
    return steps.outcome(title)


def clear_hexside(workspace: Workspace, hexside: Hexside) -> Outcome:
    steps = Steps(workspace)
    for kind, sides in workspace.board.edges.items():
        if hexside in sides:
            _rub_out(steps, kind, [hexside])
    return steps.outcome("Delete")


def strip_features(steps: Steps, labels: Set[str]) -> None:
    """Lines go where both their hexes are among these. A place that stays keeps its marks."""
    board = steps.workspace.board
    for kind, sides in board.edges.items():
        if inside := [side for side in sides if set(side) <= labels]:
            _rub_out(steps, kind, inside)
    for place in board.places.values():
        if place.hex in labels:
            with suppress(EditError):
                steps.take(partial(remove_place, name=place.name))
    board = steps.workspace.board
    staying = {place.name: place.hex for place in board.places.values() if place.hex in labels}
    if staying:
        verb, them = ("stays", "it") if len(staying) == 1 else ("stay", "them")
        steps.notes.append(f"{listed([*staying], most=6)} {verb}, since other text uses {them}.")
    for kind, marked in board.marks.items():
        if bare := (set(marked) & labels).difference(staying.values()):
            step = partial(set_mark, kind=kind, labels=bare, present=False)
            steps.attempt(step, f"The {kind} stays.")


def _rub_out(steps: Steps, kind: str, hexsides: list[Hexside]) -> None:
    step = partial(set_hexside, kind=kind, hexsides=hexsides, present=False)
    steps.attempt(step, f"The {kind} stays.")
