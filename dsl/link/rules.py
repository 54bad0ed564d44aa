"""Settles which rules, inserted steps and examples are in force, and what their names mean.

A name means the rule of the nearest layer at or under its user. So a game that gains a rule
breaks no ruleset that extends it and already had one of that name.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import cast

from ..codes import Code
from ..diagnostics import Diagnostic, Note, Report, unknown
from ..parse.rule_syntax import Example, Rule, StepEdit
from ..parse.syntax import Change
from .named import Linked, link_named
from .scope import Scoped


@dataclass(frozen=True, eq=False)
class Rulebook:
    named: Mapping[str, Linked[Rule]]
    """The base game's first, and then by name. A hidden rule is called `name@layer`."""
    edits: tuple[Scoped[StepEdit], ...]
    examples: tuple[Scoped[Example], ...]
    layers: Mapping[str, list[int]]
    """For each name as written, the layers that give it a meaning of their own, rising."""

    def resolve(self, name: str, layer: int) -> str | None:
        layers = self.layers.get(name)
        if not layers or layer < layers[0]:
            return None
        return found if (found := _marked(name, layers, layer)) in self.named else None


def link_rules(report: Report, declarations: tuple[Scoped[Rule], ...]) -> Rulebook:
    ordered = sorted(declarations, key=lambda d: (d.scope.order, d.name))
    edits = cast("list[Scoped[StepEdit]]", [d for d in ordered if d.kind == "step"])
    examples = [d for d in ordered if d.kind == "example"]
    by_name: dict[str, list[Scoped[Rule]]] = defaultdict(list)
    for declared in declarations:
        if declared.kind not in ("step", "example"):
            by_name[declared.name].append(declared)
    layers = {name: _layers_of(report, rivals) for name, rivals in by_name.items()}
    marked = tuple(
        d if len(layers[name]) < 2 else replace(d, name=_marked(name, layers[name], d.scope.layer))
        for name, rivals in by_name.items()
        for d in rivals
    )
    linked = sorted(link_named(report, marked, exact=True), key=lambda r: r.definition.scope.order)
    named = {each.definition.name: each for each in linked}
    return Rulebook(named, tuple(edits), tuple(_examples(report, examples)), layers)


def _marked(name: str, layers: list[int], layer: int) -> str:
    own = max((each for each in layers if each <= layer), default=layers[0])
    return name if own == layers[-1] else f"{name}@{own}"


def _layers_of(report: Report, rivals: list[Scoped[Rule]]) -> list[int]:
    removals = [d.scope for d in rivals if d.change is Change.REMOVE]
    first: dict[int, Scoped[Rule]] = {}
    for new in sorted(rivals, key=lambda d: d.scope.layer):
        is_revival = any(new.scope == old or new.scope.builds_on(old) for old in removals)
        if new.change is Change.ADD and not (first and is_revival):
            first.setdefault(new.scope.layer, new)
    for old, new in zip(first.values(), [*first.values()][1:], strict=False):
        cause = f"There is already a {old}, and the rules that came with it go on using that one."
        hint = "To take its place, use `replace`; otherwise choose another name."
        report.add(Diagnostic(Code.HIDDEN_NAME, new.span, cause, hint, (Note(old.span, "hidden"),)))
    return list(first) or [min(d.scope.layer for d in rivals)]


def _examples(report: Report, written: list[Scoped[Rule]]) -> Iterator[Scoped[Example]]:
    """Titles are prose, so unrelated variants may share one."""
    by_title: dict[str, list[Scoped[Rule]]] = defaultdict(list)
    for example in written:
        by_title[example.name].append(example)
    for title, rivals in by_title.items():
        for index, own in enumerate(rivals):
            if twin := next((d for d in rivals[:index] if d.scope == own.scope), None):
                cause, note = f"There is already an {own}.", Note(twin.span, "the first one")
                report.add(Diagnostic(Code.DUPLICATE, own.span, cause, notes=(note,)))
            elif own.change is not Change.ADD and not any(own.scope.beats(d.scope) for d in rivals):
                report.add(unknown(Code.MISSING_TARGET, own.span, "example", title, by_title))
            elif own.change is not Change.REMOVE and not any(
                d.change is not Change.ADD and d.scope.beats(own.scope) for d in rivals
            ):
                yield cast("Scoped[Example]", own)
