"""Typed expressions as the compiler hands them over: every name resolved, every type right."""

from __future__ import annotations

from dataclasses import dataclass
from functools import reduce
from typing import TypeAlias

Extent: TypeAlias = tuple[int, int]
"""Offsets into the rule that a term came from, for errors at run time."""


@dataclass(frozen=True)
class Constant:
    value: object


@dataclass(frozen=True)
class Local:
    name: str


@dataclass(frozen=True)
class Apply:
    """A primitive of the engine, by name."""

    primitive: str
    arguments: tuple[Term, ...]
    extent: Extent | None = None


@dataclass(frozen=True)
class Invoke:
    """A value of the ruleset, by name."""

    definition: str
    arguments: tuple[Term, ...]
    extent: Extent | None = None


@dataclass(frozen=True)
class Conditional:
    condition: Term
    then: Term
    otherwise: Term


@dataclass(frozen=True)
class Each:
    """`result` for each member of `source` that meets `condition`."""

    variable: str
    source: Term
    condition: Term
    result: Term


@dataclass(frozen=True)
class Formula:
    """A term that a primitive works out when, and as often as, it sees fit."""

    variables: tuple[str, ...]
    body: Term


Term: TypeAlias = Constant | Local | Apply | Invoke | Conditional | Each | Formula

TRUE, FALSE, NONE = Constant(True), Constant(False), Constant(None)


def negation(term: Term) -> Term:
    return Conditional(term, FALSE, TRUE)


def all_of(*terms: Term) -> Term:
    return reduce(lambda a, b: Conditional(a, b, FALSE), terms) if terms else TRUE


def any_of(*terms: Term) -> Term:
    return reduce(lambda a, b: Conditional(a, TRUE, b), terms) if terms else FALSE


def parts(term: Term) -> tuple[Term, ...]:
    match term:
        case Apply(arguments=arguments) | Invoke(arguments=arguments):
            return arguments
        case Conditional():
            return term.condition, term.then, term.otherwise
        case Each():
            return term.source, term.condition, term.result
        case Formula():
            return (term.body,)
    return ()


def free_variables(*terms: Term) -> set[str]:
    free: set[str] = set()
    for term in terms:
        match term:
            case Local(name):
                free.add(name)
            case Each(variable, source, condition, result):
                free |= free_variables(source) | (free_variables(condition, result) - {variable})
            case Formula(variables, body):
                free |= free_variables(body).difference(variables)
            case _:
                free |= free_variables(*parts(term))
    return free


def invoked(*terms: Term) -> set[str]:
    """The values of the ruleset that these terms name."""
    own = {term.definition for term in terms if isinstance(term, Invoke)}
    return own.union(*(invoked(*parts(term)) for term in terms))
