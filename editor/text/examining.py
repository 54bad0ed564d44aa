"""Runs examples from the text alone, so that another process can do it."""

from typing import NamedTuple

from hexside.dsl.compiler import Project
from hexside.dsl.diagnostics import CompileError, Diagnostic
from hexside.dsl.examples import Verdict, run_examples
from hexside.dsl.link.scope import Scoped, Variants
from hexside.dsl.read.sources import Sources
from hexside.dsl.source import Span

Identity = tuple[str, str, tuple[str, ...]]


class Request(NamedTuple):
    sources: Sources
    adopted: Variants | None
    """With None, each example runs under the variants that it is written for."""
    title: str | None
    """With None, all of them."""


class Finding(NamedTuple):
    verdict: Verdict
    problems: tuple[Diagnostic, ...]
    excuse: str


class Findings(NamedTuple):
    examples: dict[Identity, Finding]
    rule_count: int = 0
    unreached: tuple[tuple[str, Span], ...] = ()
    mistakes: tuple[Diagnostic, ...] = ()
    """Those in the rules themselves, for which nothing was run."""


def identity(example: Scoped[object]) -> Identity:
    """The same in any process, and after the example has moved down its file."""
    return example.span.source.path, example.name, example.scope.names


def examine(request: Request) -> Findings:
    sources, adopted, only = request
    try:
        results = run_examples(Project(sources), adopted, lambda title: only in (None, title))
    except CompileError as error:
        return Findings({}, mistakes=tuple(each for each in error.diagnostics if each.is_error))
    return Findings(
        {identity(o.example): Finding(o.verdict, o.problems, o.excuse) for o in results.outcomes},
        len(results.rules),
        tuple((str(rule), rule.span) for rule in results.unreached),
    )
