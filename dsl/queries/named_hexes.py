"""The hexes that an expression names, also by way of the rules that it calls."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from hexside.engine import terms as t
from hexside.engine.code.program import Program
from hexside.engine.code.simplify import simplified
from hexside.engine.rules import Definition


def hexes_named(program: Program, term: t.Term) -> frozenset[str]:
    return frozenset(_named(program, term, set()))


def bound(term: t.Term, values: Mapping[str, object]) -> t.Term:
    """With these values in place of its variables."""

    def inside(part: t.Term, *hidden: str) -> t.Term:
        return bound(part, {name: value for name, value in values.items() if name not in hidden})

    match term:
        case t.Local(name) if name in values:
            return t.Constant(values[name])
        case t.Apply() | t.Invoke():
            return replace(term, arguments=tuple(map(inside, term.arguments)))
        case t.Conditional():
            return t.Conditional(*map(inside, t.parts(term)))
        case t.Each(name, source, condition, result):
            return t.Each(name, inside(source), inside(condition, name), inside(result, name))
        case t.Formula(names, body):
            return t.Formula(names, inside(body, *names))
    return term


def _named(program: Program, term: t.Term, followed: set[str]) -> Iterator[str]:
    on_map = program.ruleset.board.terrain
    match simplified(term, program):
        case t.Constant(str() as label):
            yield from [label] if label in on_map else []
        case t.Constant(Collection() as group):
            labels = [each for each in group if isinstance(each, str) and each in on_map]
            yield from labels if len(labels) < len(on_map) else []  # All of them single out none.
        case t.Invoke(name, arguments) as call:
            for each in arguments:
                yield from _named(program, each, followed)
            rule = program.ruleset.definitions.get(name)
            values = [each.value for each in arguments if isinstance(each, t.Constant)]
            is_known = len(values) == len(arguments) and repr(call) not in followed
            if isinstance(rule, Definition) and is_known:
                followed.add(repr(call))
                given = {name: v for (name, _), v in zip(rule.parameters, values, strict=True)}
                yield from _named(program, bound(rule.body, given), followed)
        case plain:
            for each in t.parts(plain):
                yield from _named(program, each, followed)
