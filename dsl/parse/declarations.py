"""What a file declares. Rule statements and YAML entries both become declarations."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from hexside.engine.rules import spoken
from hexside.engine.ruleset import Assumption

from ..read.nodes import Mapping
from ..source import Site, Span
from . import syntax
from .rule_syntax import Rule
from .syntax import Change

Body = TypeVar("Body", covariant=True)


class Reference(NamedTuple):
    name: str
    span: Span


@dataclass(eq=False)
class Block:
    """A variant, or with no name of its own a block that applies when others are adopted."""

    outer: Block | None
    own: Reference | None = None
    title: str | None = None
    assumed: str | None = None
    needs: tuple[Reference, ...] = ()
    relations: list[tuple[str, Reference]] = field(default_factory=list)


@dataclass(frozen=True)
class Preset:
    own: Reference
    title: str | None
    members: tuple[Reference, ...]


@dataclass(frozen=True, eq=False)
class Parsed(Generic[Body]):
    """A tree that is one object for one text, which makes it a cheap key for later passes."""

    tree: Body


@dataclass(frozen=True, eq=False)
class Declaration(Generic[Body]):
    kind: str
    """What it declares, in the author's word: `river`, `let`, `table`."""
    name: str
    change: Change
    span: Span
    site: Site
    parsed: Parsed[Body]
    assumptions: tuple[Assumption, ...]
    block: Block | None

    @property
    def body(self) -> Body:
        return self.parsed.tree

    def __str__(self) -> str:
        return f"{self.kind} `{spoken(self.name)}`" if self.name else f"`{self.kind}`"


@dataclass
class Contents:
    blocks: list[Block] = field(default_factory=list)
    presets: list[Preset] = field(default_factory=list)
    entries: list[Declaration[Mapping]] = field(default_factory=list)
    on_map: list[Declaration[syntax.OnMap]] = field(default_factory=list)
    definitions: list[Declaration[Rule]] = field(default_factory=list)
