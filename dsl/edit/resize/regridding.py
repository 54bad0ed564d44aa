"""Writes the stagger, digits and sheets of a resized map into its `grid`."""

from dataclasses import replace

from hexside.engine.grid import Grid

from ...parse.syntax import Change
from ..entries.data import layers_of
from ..entries.documents import Documents
from ..entries.yaml_writing import Body, plain_body
from ..splices import Splice
from ..workspace import Workspace
from .margins import Resizing


def regridded(workspace: Workspace, plan: Resizing) -> tuple[Splice, ...]:
    """The grid changes where each key is written, whichever variant is active."""
    changed = {key: new for key, new in _keys(plan.new).items() if new != _keys(plan.old)[key]}
    if not changed:
        return ()
    base = replace(workspace, variant=None)
    documents, layers = Documents(base), layers_of(workspace.compiled, "grid", "")
    if not layers:
        documents.home(base.scope, Change.ADD, "grid", "grid").put(Change.ADD, "grid", "", changed)
    for layer in layers:
        body = plain_body(layer.body)
        own = {key: new for key, new in changed.items() if key in body or layer is layers[0]}
        documents.holding(layer).put(layer.change, "grid", "", body | own)
    return documents.splices()


def _keys(grid: Grid) -> Body:
    """Those that resizing may change."""
    sheets: Body = {
        sheet.name: {key: str(n) for key, n in vars(sheet).items() if n and key != "name"}
        for sheet in grid.sheets
    }
    return {"stagger": grid.stagger.value, "digits": str(grid.digits), "sheets": sheets}
