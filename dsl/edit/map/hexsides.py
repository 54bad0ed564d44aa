"""The gestures that draw on hexsides and rub them out, one at a time or as a line."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import replace
from functools import partial

from hexside.engine.layout import Hexside

from ...check.walks import Route
from ...link.map_statements import Role
from ...lower.painting import Stroke
from ...names import fold
from ...parse.syntax import Change, Walk
from ..splices import Edit
from ..workspace import Workspace, combined
from . import phrasing
from .courses import pieces, redrawn
from .lines import checked_route, redraw_line, rewalked, traced
from .listing import listing_of
from .named import define, free_name
from .revision import Revision
from .selections import Hexsides, take_out
from .strata import heading, uncover, write


def set_hexside(
    workspace: Workspace, kind: str, hexsides: Iterable[Hexside], present: bool = True
) -> Edit:
    """A named line that loses hexsides is shortened, or left with a gap."""
    ordered = dict.fromkeys(tuple(sorted(each)) for each in hexsides)
    first, board = workspace, workspace.board
    chosen = set(checked_route(board, kind, [(a, b) for a, b in ordered]).hexsides)
    for line in () if present else board.lines.values():
        if line.kind == kind and not chosen.isdisjoint(line.hexsides):
            left = [each for each in line.hexsides if each not in chosen]
            workspace = workspace.after(redraw_line(workspace, line.name, left))
    revision, strokes = Revision(workspace), _strokes(workspace, kind)
    lacking = _uncover(revision, kind, chosen, present)
    unnamed = [each for each in strokes if not each.statement.name]
    write(Hexsides(revision), unnamed, lacking, Change.ADD if present else Change.REMOVE, kind)
    if not present:
        revision.watch(
            s for s in revision.dormant if (s.change, s.kind) == (Change.REMOVE, fold(kind))
        )
    edit = revision.edit(f"{'Draw' if present else 'Rub out'} {kind}")
    return edit if workspace is first else combined(edit.title, first, workspace.after(edit))


def add_line(
    workspace: Workspace, kind: str, hexsides: Sequence[Hexside], name: str | None = None
) -> Edit:
    """The hexsides are in order. With no name, it joins a walk whose end it meets."""
    revision, route = Revision(workspace), checked_route(workspace.board, kind, hexsides)
    if name and hexsides:
        _uncover(revision, kind, set(route.hexsides), True)
        define(revision, Role.LINE, kind, name, phrasing.course(revision.landmarks, route))
        return revision.edit(f"Draw {name.strip()}")
    if not route.stops:
        return set_hexside(workspace, kind, hexsides)
    lacking = _uncover(revision, kind, set(route.hexsides), True)
    listed: set[Hexside] = set()
    walks = [s for s in _strokes(workspace, kind) if _is_own_walk(revision, s)]
    for piece in pieces(route, set(route.hexsides) - lacking):
        if _lead_on(revision, walks, piece):
            continue
        if len(piece.hexsides) == 1:
            listed.update(piece.hexsides)
        else:
            revision.add(fold(kind), kind, phrasing.course(revision.landmarks, piece))
    unnamed = [each for each in _strokes(workspace, kind) if not each.statement.name]
    write(Hexsides(revision), unnamed, listed, Change.ADD, kind)
    return revision.edit(f"Draw {kind}")


def name_walk(workspace: Workspace, kind: str, hexside: Hexside, name: str) -> Edit:
    """Makes a named line of the unnamed walk that takes a hexside, or of that hexside alone."""
    revision = Revision(workspace)
    drawing = [s for s in _strokes(workspace, kind) if hexside in s.spots and not s.statement.name]
    walk = next((each.statement for each in drawing if _is_own_walk(revision, each)), None)
    if walk is None:
        bare = workspace.after(set_hexside(workspace, kind, [hexside], present=False))
        return combined(
            f"Name {kind}", workspace, bare.after(add_line(bare, kind, [hexside], name))
        )
    written = free_name(workspace, Role.LINE, name)
    revision.relist(replace(listing_of(walk), head=f"{kind} {written}:"))
    return revision.edit(f"Name {kind}")


def _strokes(workspace: Workspace, kind: str) -> list[Stroke[Hexside]]:
    return [s for s in workspace.compiled.lowering.strokes.edges if s.statement.kind == fold(kind)]


def _uncover(revision: Revision, kind: str, chosen: Set[Hexside], present: bool) -> set[Hexside]:
    """Clears the way, and gives the hexsides that still need a statement."""
    drawn = set(revision.workspace.board.edges.get(kind, ()))
    wanted, value = (chosen - drawn, kind) if present else (chosen & drawn, None)
    strokes = _strokes(revision.workspace, kind)
    beneath = uncover(revision, strokes, wanted, value, partial(_take_out, revision))
    return {hexside for hexside in wanted if beneath[hexside] != value}


def _take_out(revision: Revision, stroke: Stroke[Hexside], gone: Set[Hexside]) -> None:
    """A walk that is cut goes on as a second statement."""
    statement = stroke.statement
    route = traced(revision, statement) if isinstance(statement.body.body, Walk) else None
    if route is None or not (left := pieces(route, gone)):
        return take_out(Hexsides(revision), stroke, gone)
    head = heading(statement.change, statement.body.kind.text)
    for piece in left[1:]:
        revision.add(statement.kind, head, phrasing.course(revision.landmarks, piece))
    return revision.restate(statement, rewalked(revision, statement, left[0]))


def _is_own_walk(revision: Revision, stroke: Stroke[Hexside]) -> bool:
    statement = stroke.statement
    is_plain = stroke.value is not None and not statement.name and not statement.assumptions
    return is_plain and revision.owns(statement) and isinstance(statement.body.body, Walk)


def _lead_on(revision: Revision, walks: list[Stroke[Hexside]], piece: Route) -> bool:
    """Adds a piece to a walk whose end it meets, and takes that walk off the list."""
    for stroke in walks:
        if (old := traced(revision, stroke.statement)) is None:
            continue
        for onward in (piece, piece.reversed()):
            new = redrawn(old, onward)
            if new and len(new.hexsides) == len({*old.hexsides, *piece.hexsides}):
                revision.restate(stroke.statement, rewalked(revision, stroke.statement, new))
                walks.remove(stroke)
                return True
    return False
