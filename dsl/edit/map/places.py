"""The gestures on named places: cities, labels and the like."""

from collections.abc import Sequence, Set
from functools import partial

from hexside.engine.key import Placement

from ...link.map_statements import Role
from ...lower.painting import Stroke
from ..splices import Edit
from ..workspace import Workspace
from . import mentions
from .mentions import Mention
from .named import define, redefine, remove_named, rename_named, thing_named, uses
from .painting import feature_kind, marks_of, on_map
from .revision import Revision
from .selections import Hexes, prefers_places, take_out
from .strata import uncover


def add_place(workspace: Workspace, kind: str, name: str, label: str) -> Edit:
    return add_places(workspace, f"Add {name.strip()}", [(kind, name, label)])


def add_places(workspace: Workspace, title: str, places: Sequence[tuple[str, str, str]]) -> Edit:
    """Each is a kind, a name and a hex. It takes the place of a bare mark of its kind."""
    revision = Revision(workspace)
    for kind in dict.fromkeys(kind for kind, _, _ in places):
        feature_kind(workspace.board, kind, Placement.HEXES)
        labels = on_map(workspace.board, (label for each, _, label in places if each == kind))
        uncover(revision, marks_of(workspace, kind), labels, kind, partial(_unmark, revision))
    for kind, name, label in places:
        define(revision, Role.PLACE, kind, name, [label])
    return revision.edit(title)


def rename_place(workspace: Workspace, name: str, new: str) -> Edit:
    here = [each.hex for each in workspace.board.places.values() if each.name == name]
    return rename_named(workspace, Role.PLACE, name, new, here)


def move_place(workspace: Workspace, name: str, label: str) -> Edit:
    """Its marks, and rules and set-ups that name it, go with it. The ground round it stays."""
    revision = Revision(workspace)
    thing = thing_named(revision, Role.PLACE, name)
    if on_map(workspace.board, [label]) != {revision.atlas.find(name).hex}:
        staying = [each for each in uses(revision, thing) if not _follows(revision, each)]
        mentions.pin(revision, staying, "moved")
        redefine(revision, thing, [label])
    return revision.edit(f"Move {thing.name}")


def remove_place(workspace: Workspace, name: str) -> Edit:
    return remove_named(workspace, Role.PLACE, name)


def _follows(revision: Revision, mention: Mention) -> bool:
    """Whether it says something of the place itself, as `port: Kiel` does."""
    statement, item, _, name, _ = mention
    return item is name and not statement.name and prefers_places(revision, statement, name)


def _unmark(revision: Revision, stroke: Stroke[str], labels: Set[str]) -> None:
    if not stroke.statement.name:
        take_out(Hexes(revision), stroke, labels)
