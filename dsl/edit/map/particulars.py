"""The gestures of the inspector that no tool makes."""

from collections.abc import Collection
from functools import partial

from hexside.engine.values import HEXES, Group

from ...diagnostics import MistakeError, Report
from ..entries.data import Revision, body_of, revise
from ..entries.yaml_writing import as_scalar, key_in
from ..scenario.pieces import move_pieces, place_pieces, remove_pieces
from ..scenario.stations import Piece
from ..splices import Edit, EditError
from ..workspace import Workspace
from .painting import set_mark
from .places import add_place, remove_place, rename_place
from .steps import Steps


def name_mark(workspace: Workspace, kind: str, label: str, old: str, new: str) -> Edit:
    """A mark that gets a name becomes a place, and a place that loses its name a mark."""
    if new:
        return rename_place(workspace, old, new) if old else add_place(workspace, kind, new, label)
    steps = Steps(workspace)
    steps.take(partial(remove_place, name=old))
    steps.take(partial(set_mark, kind=kind, labels=[label]))
    return steps.outcome(f"Name {kind}").edit


def change_nation(workspace: Workspace, pieces: Collection[Piece], nation: str) -> Edit:
    steps, strangers = Steps(workspace), [each for each in pieces if each.nation != nation]
    steps.take(partial(remove_pieces, pieces=strangers))
    steps.take(partial(place_pieces, counters=[(p.hex, nation, p.unit_type) for p in strangers]))
    return steps.outcome("Change Nation").edit


def send_pieces(workspace: Workspace, pieces: Collection[Piece], where: str) -> Edit:
    """`where` is as a set-up would say it: `0304`, `Paris` or `1 E Paris`."""
    try:
        label = workspace.compiled.lowering.cells(Report()).hex(as_scalar(where))
    except MistakeError as error:
        raise EditError(error.diagnostic.message) from error
    return move_pieces(workspace, dict.fromkeys(pieces, label))


def set_unit_field(workspace: Workspace, unit_type: str, field: str, text: str) -> Edit:
    """With no text, the field goes back to its default."""
    body, kind = body_of(workspace.compiled, "unit_types", unit_type), workspace.ruleset.unit_fields
    key, is_list = key_in(body, field), isinstance(kind[field], Group) and kind[field] != HEXES
    if text:
        body[key] = [item.strip() for item in text.split(",")] if is_list else text
    else:
        body.pop(key, None)
    return revise(workspace, f"Change {unit_type}", [Revision("unit_types", unit_type, body)])
