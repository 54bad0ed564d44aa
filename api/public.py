"""The Python API: thin, stable faces over the compiler's own types, which are free to change."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import networkx as nx

from hexside.dsl import diagnostics
from hexside.dsl.compiler import compile_ruleset
from hexside.dsl.names import comma_separated
from hexside.dsl.render import as_json, as_text
from hexside.engine.graph import map_graph
from hexside.engine.plain import Plain, plain_tables


@dataclass(frozen=True)
class Diagnostic:
    """One mistake. As a string it is what `hexside check` prints."""

    code: str
    severity: str
    message: str
    file: str
    line: int
    column: int
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text


class RulesetError(Exception):
    """The ruleset or the variants could not be loaded; `diagnostics` says why."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


@dataclass(frozen=True, eq=False)
class Ruleset:
    """A game compiled with some of its variants. The graph and tables are the caller's own copy."""

    name: str
    title: str
    variants: tuple[str, ...]
    graph: nx.Graph[str] = field(repr=False)
    tables: Mapping[str, Mapping[str, Plain]] = field(repr=False)


def load(ruleset: str | os.PathLike[str], variants: Iterable[str] = ()) -> Ruleset:
    """Compiles a bundled game by name, or a folder by path, with these variants or presets."""
    names = comma_separated([variants] if isinstance(variants, str) else variants)
    try:
        compiled = compile_ruleset(os.fspath(ruleset), names)
    except diagnostics.CompileError as error:
        raise RulesetError(map(_public, error.diagnostics)) from None
    graph, tables = map_graph(compiled.board), plain_tables(compiled)
    return Ruleset(compiled.name, compiled.title, tuple(compiled.variants), graph, tables)


def _public(diagnostic: diagnostics.Diagnostic) -> Diagnostic:
    d = as_json(diagnostic)
    return Diagnostic(
        d["code"],
        d["severity"],
        d["message"],
        d["file"],
        d["line"],
        d["column"],
        as_text(diagnostic),
    )
