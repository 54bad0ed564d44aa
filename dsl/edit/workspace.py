"""All that a gesture may know: the text, what it compiles to, and where edits are to go."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from hexside.engine.board import Board
from hexside.engine.ruleset import Ruleset

from ..compiler import Compiled, Project
from ..link.catalog import Variant
from ..link.scope import Scope
from ..source import Span
from .splices import Edit, EditError, Splice, difference, edited


@dataclass(frozen=True, eq=False)
class Workspace:
    folder: Path
    texts: Mapping[str, str]
    """The ruleset's own files, which alone can be changed."""
    project: Project
    compiled: Compiled
    """Of exactly these texts, so its spans are theirs."""
    variant: Variant | None
    """The active one; None for the base game."""
    scenario: str | None

    @property
    def ruleset(self) -> Ruleset:
        return self.compiled.ruleset

    @property
    def board(self) -> Board:
        return self.compiled.ruleset.board

    @cached_property
    def scope(self) -> Scope:
        """That of a statement which is written now."""
        return self.project.catalog.scope_within(self.project.sources.top, self.variant)

    def after(self, edit: Edit) -> Workspace:
        """For a gesture of several steps, each of which must see what the last one did."""
        texts, old = edited(self.texts, edit), self.project.sources
        sources = old.with_own(self.folder, texts)
        project = Project(sources, self.project.memo)
        compiled, problems = project.draft(self.compiled.adopted)
        if compiled is None:
            raise EditError(problems[0].message)
        variant = project.catalog.variants[self.variant.id] if self.variant else None
        return Workspace(self.folder, texts, project, compiled, variant, self.scenario)

    def file_of(self, span: Span) -> str | None:
        """None if it lies in an extended game or the library."""
        path = Path(span.source.path)
        name = path.relative_to(self.folder).as_posix() if path.is_relative_to(self.folder) else ""
        return name if name in self.texts else None

    def splice(self, span: Span, text: str) -> Splice:
        file = self.file_of(span)
        assert file, "Only the ruleset's own files can be changed."
        return Splice(file, span.start, span.end, text)


def combined(title: str, first: Workspace, last: Workspace) -> Edit:
    """All the steps between two workspaces as one."""
    changed = (name for name, text in last.texts.items() if first.texts.get(name) != text)
    return Edit(title, tuple(difference(n, first.texts.get(n, ""), last.texts[n]) for n in changed))
