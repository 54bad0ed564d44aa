"""What procedures do, as the compiler hands it over. Many forms of the language become these."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TypeAlias

from .terms import Extent, Term


@dataclass(frozen=True)
class Bind:
    """Gives a local name its first or a new value."""

    variable: str
    value: Term


@dataclass(frozen=True)
class Effect:
    """Applies a primitive for what it does to the state."""

    change: Term


@dataclass(frozen=True)
class Ask:
    """Waits for what `question` gives, a choice or a chance event, unless it answers itself."""

    variable: str | None
    question: Term


@dataclass(frozen=True)
class Call:
    procedure: str
    arguments: tuple[Term, ...]
    variable: str | None = None
    is_step: bool = False
    extent: Extent | None = None


@dataclass(frozen=True)
class Give:
    """Leaves the procedure."""

    value: Term


@dataclass(frozen=True)
class If:
    condition: Term
    body: Body
    otherwise: Body = ()


@dataclass(frozen=True)
class ForEach:
    variable: str
    group: Term
    body: Body


@dataclass(frozen=True)
class While:
    condition: Term
    body: Body
    extent: Extent | None = None


@dataclass(frozen=True)
class Later:
    """Puts its body on the agenda, with the local values that it uses."""

    turns: Term
    body: Body
    extent: Extent


Statement: TypeAlias = Bind | Effect | Ask | Call | Give | If | ForEach | While | Later
Body: TypeAlias = tuple[Statement, ...]


def calls_in(body: Body) -> Iterator[Call]:
    for statement in body:
        match statement:
            case Call():
                yield statement
            case If():
                yield from calls_in(statement.body + statement.otherwise)
            case ForEach() | While() | Later():
                yield from calls_in(statement.body)


def with_steps_replaced(body: Body, substitute: Callable[[Call], Body]) -> Body:
    def rewritten(statement: Statement) -> Body:
        match statement:
            case Call(is_step=True):
                return substitute(statement)
            case If(condition, then, otherwise):
                branches = (with_steps_replaced(each, substitute) for each in (then, otherwise))
                return (If(condition, *branches),)
            case ForEach() | While() | Later():
                return (replace(statement, body=with_steps_replaced(statement.body, substitute)),)
        return (statement,)

    return tuple(each for statement in body for each in rewritten(statement))
