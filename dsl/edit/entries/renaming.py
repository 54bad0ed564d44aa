"""Renames a YAML entry, and with it every use of its name in the ruleset's own files."""

from collections.abc import Iterator, Mapping

from ...diagnostics import Diagnostic
from ...names import fold
from ..splices import Edit, Splice
from ..statements import as_name
from ..workspace import Workspace, combined
from .data import Revision, body_of, revise
from .yaml_writing import scalar

_QUOTES = "\"'“”„‘’"


def rename_entry(workspace: Workspace, section: str, old: str, new: str) -> Edit:
    revision = Revision(section, old, body_of(workspace.compiled, section, old), new.strip())
    edit = revise(workspace, f"Rename {old}", [revision])
    return with_uses_renamed(workspace, edit, {old: new.strip()})


def with_uses_renamed(workspace: Workspace, edit: Edit, names: Mapping[str, str]) -> Edit:
    """The compiler finds the uses: each is a mistake, once the old name is gone."""
    renamed = {fold(old): new for old, new in names.items() if fold(old) != fold(new)}
    for reused in map(fold, names.values()):
        renamed.pop(reused, None)
    if not renamed:
        return edit
    latest = workspace.after(edit)
    # One mistake can hide another, so it takes several rounds.
    while splices := tuple(dict.fromkeys(_mended(latest, renamed))):
        latest = latest.after(Edit(edit.title, splices))
    return combined(edit.title, workspace, latest)


def _mended(workspace: Workspace, renamed: Mapping[str, str]) -> Iterator[Splice]:
    for mistake in _mistakes(workspace):
        written, file = mistake.span.text, workspace.file_of(mistake.span)
        if file and (new := renamed.get(fold(written.strip(_QUOTES)))):
            is_rule = file.lower().endswith(".rules")
            text = as_name(new) if is_rule else scalar(new, True, written)
            yield workspace.splice(mistake.span, text)


def _mistakes(workspace: Workspace) -> Iterator[Diagnostic]:
    """Under the variants in force, and under each of the ruleset's own."""
    project, top = workspace.project, workspace.scope.layer
    own = {each.scope for each in project.program.declarations() if each.scope.layer == top}
    for adopted in {workspace.compiled.adopted, *map(project.home, own)}:
        yield from (each for each in project.check(adopted) if each.is_error)
