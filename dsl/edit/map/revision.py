"""Gathers what one gesture does to the statements of the map, and makes one edit of it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from hexside.engine.board import Board

from ...link.scope import Variants
from ...lower.atlas import Atlas, Statement
from ...parse.syntax import Walk
from ...source import Span
from ..grounds import require_say_over, with_grounds
from ..soundness import require_sound
from ..splices import Edit, Splice
from ..statements import INDENT, add_statements, as_name, remove_statement
from ..workspace import Workspace
from . import gazetteer
from .listing import (
    WIDTH,
    Listing,
    listing_of,
    new_statement,
    reworded,
    substituted,
    written,
)

_MAP_FILE = "map.rules"


class Revision:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._words: dict[Statement, dict[Span, str]] = {}
        self._splices: list[Splice] = []
        self._added: list[str] = []
        self._kinds: set[str] = set()
        self._relations: dict[str, str] = {}
        self._watched: list[Statement] = []

    @cached_property
    def atlas(self) -> Atlas:
        return gazetteer.atlas_of(self.workspace)

    @cached_property
    def landmarks(self) -> Board:
        return gazetteer.landmarks(self.workspace)

    @cached_property
    def dormant(self) -> list[Statement]:
        """The statements of variants that are not adopted, but would count on this edit."""
        compiled, scope = self.workspace.compiled, self.workspace.scope
        return [
            each
            for each in compiled.program.on_map
            if not each.scope.needs <= compiled.adopted and scope.needs <= each.scope.given
        ]

    def owns(self, statement: Statement) -> bool:
        return statement.scope == self.workspace.scope

    def add(self, kind: str, head: str, items: Sequence[str] = ()) -> None:
        """A new statement. `kind` finds it a file among its like."""
        variant = self.workspace.variant
        depth = 1 + len([*variant.sections()]) if variant else 0
        self._added.append(
            new_statement(head, items, WIDTH - depth * len(INDENT)) if items else head
        )
        self._kinds.add(kind)

    def relist(self, listing: Listing, ending: str = "") -> None:
        self._splices.append(self.workspace.splice(listing.span, written(listing, ending)))

    def restate(self, statement: Statement, items: Sequence[str], head: str | None = None) -> None:
        """Gives it another list or walk. A count of steps is kept true."""
        old, body = listing_of(statement), statement.body.body
        entries = reworded(old.items + old.excepted, [*items])
        is_counted = isinstance(body, Walk) and body.count and items[0].startswith("from ")
        new = replace(old, head=f"{head}:" if head else old.head, items=entries, excepted=())
        self.relist(new, f" ({len(items)})" if is_counted else "")

    def substitute(self, statement: Statement, span: Span, words: str) -> None:
        """Changes a part of a statement, whose lines are broken anew if they grow too long."""
        if statement.body.body:
            self._words.setdefault(statement, {})[span] = words
        else:
            self._splices.append(self.workspace.splice(span, words))

    def remove(self, statement: Statement) -> None:
        self._splices.append(remove_statement(self.workspace, statement))

    def override(self, rivals: Iterable[Statement]) -> None:
        """Sees to it that what is written now prevails over these."""
        self._relate("overrides", rivals, self.workspace.scope.outranks)

    def require(self, grounds: Iterable[Statement]) -> None:
        """Sees to it that what is written now prevails over these, and never lacks them."""
        self._relate("requires", grounds, self.workspace.scope.given)

    def watch(self, statements: Iterable[Statement]) -> None:
        """The edit is refused if it breaks the variant of one of these dormant statements."""
        self._watched += statements

    def edit(self, title: str) -> Edit:
        relations = [f"{verb} {as_name(name)}" for name, verb in sorted(self._relations.items())]
        for statement, words in self._words.items():
            count = statement.body.body.count if statement.body.body else None
            self.relist(
                substituted(listing_of(statement), words), f" ({count.text})" if count else ""
            )
        splices = self._splices
        if relations or self._added:
            new = add_statements(self.workspace, [*relations, *self._added], self._file())
            # In a block of one line, both may lay claim to the spaces before its brace.
            ends = (s.end for s in splices if s.file == new.file and s.start < new.start < s.end)
            splices.append(new._replace(start=max(ends, default=new.start)))
        edit = with_grounds(self.workspace, Edit(title, tuple(splices)))
        if splices and self._watched:
            require_sound(self.workspace, self.workspace.after(edit), self._watched)
        return edit

    def _relate(self, verb: str, others: Iterable[Statement], settled: Variants) -> None:
        for other in (each for each in others if not each.scope.needs <= settled):
            require_say_over(self.workspace, other)
            self._relations.update((each.name, verb) for each in other.scope.needs - settled)

    def _file(self) -> str:
        """Where the last statement of this kind stands, or else the last list of hexes."""
        own = [each for each in self.workspace.compiled.program.on_map if self.owns(each)]
        alike = [each for each in own if each.kind in self._kinds]
        models = alike or [each for each in own if each.kind == "hexes"]
        return (self.workspace.file_of(models[-1].span) if models else None) or _MAP_FILE
