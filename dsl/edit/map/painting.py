"""The gestures that paint hexes: with terrain, with a country, or with a mark such as a port."""

from collections.abc import Iterable, Set
from functools import partial

from hexside.engine.board import Board
from hexside.engine.key import FeatureKind, Placement

from ...diagnostics import Report
from ...link.map_statements import Role
from ...lower.painting import Stroke
from ...lower.roster import lower_key
from ...names import fold
from ...parse.syntax import Change, Selection
from ..splices import Edit, EditError
from ..statements import as_name
from ..workspace import Workspace, combined
from .named import remove_named
from .revision import Revision
from .selections import Hexes, take_out
from .strata import uncover, write


def paint_terrain(workspace: Workspace, kind: str | None, labels: Iterable[str]) -> Edit:
    """With None, the default terrain."""
    board, default = workspace.board, _default_terrain(workspace)
    if (kind := kind or default) is None:
        raise EditError("No kind of terrain is the default, so there is none to go back to.")
    if kind not in board.terrain_kinds:
        raise EditError(f"There is no terrain called {kind}.")
    revision, strokes = Revision(workspace), workspace.compiled.lowering.strokes.terrain
    hexes = Hexes(revision)
    wanted = {label for label in on_map(board, labels) if board.terrain[label] != kind}
    beneath = uncover(revision, strokes, wanted, kind, partial(take_out, hexes))
    lacking = {label for label in wanted if (beneath[label] or default) != kind}
    wet = {name for name, each in board.terrain_kinds.items() if each.water}
    raised = {label for label in lacking if beneath[label] in wet and kind not in wet}
    alike = [each for each in strokes if each.value == kind]
    write(hexes, alike, lacking - raised, Change.ADD, "terrain", as_name(kind))
    write(hexes, alike, raised, Change.REPLACE, "terrain", as_name(kind))
    if kind in wet:
        _watch(hexes, wanted, {"terrain", *map(fold, board.feature_kinds)})
    return revision.edit(f"Paint {kind}")


def paint_country(workspace: Workspace, country: str | None, labels: Iterable[str]) -> Edit:
    """With None, the hexes are left to nobody."""
    if country is not None and country not in workspace.ruleset.countries:
        raise EditError(f"There is no country called {country}.")
    board, strokes = workspace.board, workspace.compiled.lowering.strokes.countries
    hexes = Hexes(revision := Revision(workspace))
    wanted = {label for label in on_map(board, labels) if board.country.get(label) != country}
    beneath = uncover(revision, strokes, wanted, country, partial(take_out, hexes))
    lacking = {label for label in wanted if beneath[label] != country}
    alike = [each for each in strokes if each.value == country]
    if country:
        write(hexes, alike, lacking, Change.ADD, "country", as_name(country))
    else:
        write(hexes, alike, lacking, Change.REMOVE, "country")
        _watch(hexes, wanted, {"country"})
    return revision.edit(f"Paint {country}" if country else "Rub out country")


def set_mark(workspace: Workspace, kind: str, labels: Iterable[str], present: bool = True) -> Edit:
    """Taking away a mark that is a named place removes the place."""
    feature = feature_kind(workspace.board, kind, Placement.HEXES)
    first, chosen = workspace, on_map(workspace.board, labels)
    for place in () if present else first.board.places.values():
        if place.kind == kind and place.hex in chosen:
            workspace = workspace.after(remove_named(workspace, Role.PLACE, place.name))
    marked = set(workspace.board.marks.get(kind, ()))
    wanted, value = (chosen - marked, kind) if present else (chosen & marked, None)
    strokes = marks_of(workspace, kind)
    hexes = Hexes(revision := Revision(workspace))
    beneath = uncover(revision, strokes, wanted, value, partial(take_out, hexes))
    lacking = {label for label in wanted if beneath[label] != value}
    unnamed = [each for each in strokes if not each.statement.name]
    write(hexes, unnamed, lacking, Change.ADD if present else Change.REMOVE, kind)
    _watch(hexes, set() if present else wanted, {fold(kind)})
    edit = revision.edit(f"{'Add' if present else 'Remove'} {feature.name}")
    return edit if workspace is first else combined(edit.title, first, workspace.after(edit))


def marks_of(workspace: Workspace, kind: str) -> list[Stroke[str]]:
    return [s for s in workspace.compiled.lowering.strokes.marks if s.statement.kind == fold(kind)]


def same_as(board: Board, label: str, *, by_country: bool = False) -> set[str]:
    """The hexes that a fill reaches: those joined to this one by hexes of the same terrain.

    For a country, those that have the same country, and are land or water as this one is.
    """

    def look(label: str) -> object:
        return (
            (board.country.get(label), board.is_water(label))
            if by_country
            else board.terrain[label]
        )

    wanted, found, waiting = look(label), {label}, [label]
    for here in waiting:
        fresh = [h for h in board.layout.neighbours(here) if h not in found and look(h) == wanted]
        found.update(fresh)
        waiting += fresh
    return found


def on_map(board: Board, labels: Iterable[str]) -> set[str]:
    if strays := (chosen := set(labels)).difference(board.terrain):
        raise EditError(f"The map has no hex {min(strays)}.")
    return chosen


def feature_kind(board: Board, name: str, *placements: Placement) -> FeatureKind:
    kind = board.feature_kinds.get(name)
    if kind is None or kind.on not in placements:
        raise EditError(f"No kind of feature on {' or '.join(placements)} is called {name}.")
    return kind


def _default_terrain(workspace: Workspace) -> str | None:
    kinds = workspace.compiled.lowering.in_force.of("terrain kind")
    return lower_key(Report(), kinds, ()).default_terrain


def _watch(hexes: Hexes, labels: Set[str], kinds: Set[str]) -> None:
    """Guards the variants, not adopted now, that have something of these kinds in the hexes."""
    hexes.revision.watch(
        statement
        for statement in (hexes.revision.dormant if labels else ())
        if statement.kind in kinds and isinstance(body := statement.body.body, Selection)
        if any(hexes.read(statement, item) & labels for item in body.items)
    )
