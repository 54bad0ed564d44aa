"""Registers each primitive with the way that rules spell it, and its type."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from ..values import Basic, Group, Number, Type, Value
from ..world import RuleError, World

Values = tuple[Value, ...]
Hexes = tuple[str, ...]
Function = TypeVar("Function", bound=Callable[..., Value])

NUMBER, TRUTH, DATE, HEX = Basic.NUMBER, Basic.TRUTH, Basic.DATE, Basic.HEX
ANY_GROUP = Group(Basic.NONE)


@dataclass(frozen=True)
class Spelling:
    """`count` is a function, `+` an operator, `.side` a field; one without parameters a value."""

    text: str
    primitive: str
    parameters: tuple[Type, ...]
    gives: Type


FUNCTIONS: dict[str, Callable[..., Value]] = {}
SPELLINGS: dict[str, list[Spelling]] = {}


def internal(function: Function) -> Function:
    """A primitive that only the compiler applies, because its type depends on the context."""
    FUNCTIONS[function.__name__] = function
    return function


def spelt(text: str, *parameters: Type, gives: Type) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        SPELLINGS.setdefault(text, []).insert(
            0, Spelling(text, function.__name__, parameters, gives)
        )
        return internal(function)

    return register


def needed(value: str | None) -> str:
    if value is None:
        raise RuleError("This needs a value, but got `none`.")
    return value


def whole(number: Number) -> int:
    if isinstance(number, Fraction):
        raise RuleError(f"This needs a whole number, but got {number}. Round it first.")
    return number


def lift(name: str, function: Callable[..., Value]) -> Callable[..., Value]:
    """A plain Python function as a primitive, which is handed the world first."""

    def lifted(_: World, *arguments: Value) -> Value:
        return function(*arguments)

    lifted.__name__ = name
    return lifted
