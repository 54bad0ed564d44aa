"""The values that rules compute, and their types.

Values carry no tag: a hex, a country and a side are all strings, a date and a unit are whole
numbers, and the static type says which.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import TypeAlias

Number: TypeAlias = int | Fraction
Unit: TypeAlias = int
"""A counter's serial number, from 1. It is never given to another."""
Value: TypeAlias = "bool | Number | str | Collection[Value] | None"
"""A collection is a group, a line, dice, or a record in the order of its type's fields."""
Dice: TypeAlias = tuple[tuple[Number, Fraction], ...]
"""Each outcome, rising, with its probability."""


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
    DICE = "dice"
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
    fields: Parameters

    def __str__(self) -> str:
        return f"record of {', '.join(name for name, _ in self.fields)}"


@dataclass(frozen=True)
class PerStep:
    """An argument that is worked out for each step between neighbours, `from` and `to`."""

    gives: Basic


Type: TypeAlias = Basic | Choice | Group | Record | PerStep
Parameters: TypeAlias = tuple[tuple[str, Type], ...]

HEXES = Group(Basic.HEX)
UNITS = Group(Basic.UNIT)


def exact(number: Number) -> Number:
    """The number as an int where it is whole, so that 4/2 and 2 are one value."""
    return number.numerator if number.denominator == 1 else number
