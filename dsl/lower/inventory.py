"""Lists every rule in force, with its variants and what it assumes."""

from collections.abc import Iterable, Iterator

from hexside.engine.rules import spoken
from hexside.engine.ruleset import Assumption, Rule

from ..link.catalog import Variant
from ..link.map_statements import Role
from ..link.named import Linked
from ..link.program import InForce
from ..link.scope import Scoped
from ..names import fold
from ..read.nodes import Mapping


def rules_in_force(in_force: InForce, variants: Iterable[Variant]) -> tuple[Rule, ...]:
    """Without files or lines, and each once, so that how text is spread over files never shows."""
    book = in_force.rulebook
    named = [*book.named.values(), *(each for role in in_force.named.values() for each in role)]
    statements = [
        *book.edits,
        *(d for each in named for d in (each.definition, *each.amendments)),
        *(d for role in Role if not role.value.defines for d in in_force.statements[role]),
    ]
    rules = {rule_of(d, d.assumptions) for d in statements}
    rules.update(
        rule for kind in in_force.entries.values() for each in kind for rule in _entry(each)
    )
    rules.update(
        Rule("variant", v.id.name, (v.id.name,), "add", (Assumption("", v.assumed),))
        for v in variants
        if v.assumed
    )
    return tuple(sorted(rules))


def rule_of(declared: Scoped[object], assumptions: tuple[Assumption, ...]) -> Rule:
    return Rule(
        declared.kind,
        spoken(declared.name),
        declared.scope.names,
        declared.change.value,
        assumptions,
    )


def _entry(linked: Linked[Mapping]) -> Iterator[Rule]:
    """A part of an entry is no longer assumed once an extension gives it a value."""
    supplied = {
        fold(key.text)
        for extension in linked.amendments
        if extension.kind != "pool"
        for key, _ in (*extension.body, *extension.body.mapping("rows"))
    }
    original = linked.definition
    yield rule_of(original, tuple(a for a in original.assumptions if fold(a.part) not in supplied))
    yield from (rule_of(extension, extension.assumptions) for extension in linked.amendments)
