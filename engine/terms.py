"""Typed expressions as the compiler hands them over: every name resolved, every type right."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from .values import Type, Value

Extent: TypeAlias = tuple[int, int]
"""Offsets into the statement that a term came from, for errors at run time."""


@dataclass(frozen=True)
class Constant:
    value: Value


@dataclass(frozen=True)
class Local:
    name: str


@dataclass(frozen=True)
class Apply:
    """A primitive of the engine, by name."""

    primitive: str
    arguments: tuple[Term, ...]
    extent: Extent = (0, 0)


@dataclass(frozen=True)
class Invoke:
    """A definition of the ruleset, by name."""

    definition: str
    arguments: tuple[Term, ...]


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


Term: TypeAlias = Constant | Local | Apply | Invoke | Conditional | Each


@dataclass(frozen=True)
class Definition:
    """A named value or predicate."""

    name: str
    parameters: tuple[tuple[str, Type], ...]
    gives: Type
    body: Term
