"""All that a gesture may know: the text, what it compiles to, and where edits are to go."""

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
from .splices import Splice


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

    def file_of(self, span: Span) -> str | None:
        """None if it lies in an extended game or the library."""
        path = Path(span.source.path)
        name = path.relative_to(self.folder).as_posix() if path.is_relative_to(self.folder) else ""
        return name if name in self.texts else None

    def splice(self, span: Span, text: str) -> Splice:
        file = self.file_of(span)
        assert file, "Only the ruleset's own files can be changed."
        return Splice(file, span.start, span.end, text)
