"""Exact arithmetic on numbers and dates."""

import math
import operator
from fractions import Fraction

from ..values import Number, exact
from ..world import RuleError, World
from .registry import (
    DATE,
    NUMBER,
    TRUTH,
    internal,
    lift,
    spelt,
    whole,
)

_LARGEST_BITS = 4096


@spelt("+", NUMBER, NUMBER, gives=NUMBER)
def add(_: World, a: Number, b: Number) -> Number:
    return exact(a + b)


@spelt("-", NUMBER, NUMBER, gives=NUMBER)
@spelt("-", DATE, DATE, gives=NUMBER)
def subtract(_: World, a: Number, b: Number) -> Number:
    return exact(a - b)


@spelt("+", DATE, NUMBER, gives=DATE)
def later(_: World, date: int, turns: Number) -> int:
    return date + whole(turns)


@spelt("-", DATE, NUMBER, gives=DATE)
def earlier(_: World, date: int, turns: Number) -> int:
    return date - whole(turns)


@spelt("*", NUMBER, NUMBER, gives=NUMBER)
def multiply(_: World, a: Number, b: Number) -> Number:
    product = exact(a * b)
    if max(product.numerator.bit_length(), product.denominator.bit_length()) > _LARGEST_BITS:
        raise RuleError("This number is too large to work with.")
    return product


@spelt("/", NUMBER, NUMBER, gives=NUMBER)
def divide(world: World, a: Number, b: Number) -> Number:
    if b == 0:
        raise RuleError("This divides by zero.")
    return multiply(world, a, 1 / Fraction(b))


spelt("-", NUMBER, gives=NUMBER)(lift("negate", operator.neg))
spelt("abs", NUMBER, gives=NUMBER)(lift("absolute", abs))
spelt("round_down", NUMBER, gives=NUMBER)(lift("round_down", math.floor))
spelt("round_up", NUMBER, gives=NUMBER)(lift("round_up", math.ceil))
for _sign, _test in {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}.items():
    for _type in (DATE, NUMBER):
        spelt(_sign, _type, _type, gives=TRUTH)(lift(_test.__name__, _test))
internal(lift("equal", operator.eq))
internal(lift("member", operator.getitem))


@internal
def year(world: World, date: int) -> int:
    return world.ruleset.calendar.year(date)


@internal
def period(world: World, date: int) -> str:
    return world.ruleset.calendar.period(date)
