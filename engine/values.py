"""The values that rules compute, and their types.

Values carry no tag: a hex, a country and a side are all strings, and the static type says which.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import TypeAlias


@dataclass(frozen=True, order=True)
class Unit:
    """One counter in a position: on a hex, or still to be placed."""

    serial: int
    nation: str
    type: str
    hex: str | None


Number: TypeAlias = int | Fraction
Value: TypeAlias = "bool | Number | str | Unit | tuple[Value, ...] | None"
"""A tuple is a group, or a record in the order of its type's fields."""


class Basic(StrEnum):
    NUMBER = "number"
    TRUTH = "truth"
    TEXT = "text"
    DATE = "date"
    HEX = "hex"
    LINE = "line"
    TERRAIN = "terrain"
    COUNTRY = "country"
    SIDE = "side"
    UNIT = "unit"
    UNIT_TYPE = "unit_type"
    NONE = "none"


@dataclass(frozen=True)
class Choice:
    """One of a fixed list of words."""

    options: tuple[str, ...]

    def __str__(self) -> str:
        return f"one of {', '.join(self.options)}"


@dataclass(frozen=True)
class Group:
    member: Type

    def __str__(self) -> str:
        return f"group of {self.member}"


@dataclass(frozen=True)
class Record:
    fields: tuple[tuple[str, Type], ...]

    def __str__(self) -> str:
        return f"record of {', '.join(name for name, _ in self.fields)}"


Type: TypeAlias = Basic | Choice | Group | Record

HEXES = Group(Basic.HEX)
UNITS = Group(Basic.UNIT)


def exact(number: Number) -> Number:
    """The number as an int where it is whole, so that 4/2 and 2 are one value."""
    return number.numerator if number.denominator == 1 else number
