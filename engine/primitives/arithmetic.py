"""Exact arithmetic on numbers and dates."""

import math
from fractions import Fraction

from ..faults import RuleError, bounded, needed
from ..state import State
from ..values import Number, exact
from .registry import DATE, NUMBER, TRUTH, inline, internal, spell, spelt, whole

spell("+", inline("add", "a + b"), NUMBER, NUMBER, gives=NUMBER)
spell("-", inline("subtract", "a - b"), NUMBER, NUMBER, gives=NUMBER)
spell("-", inline("negate", "-a"), NUMBER, gives=NUMBER)
spell("abs", inline("absolute", "abs(a)"), NUMBER, gives=NUMBER)
for _sign in ("<", "<=", ">", ">="):
    spell(_sign, inline(f"date {_sign}", f"needed(a) {_sign} needed(b)"), DATE, DATE, gives=TRUTH)
    spell(_sign, inline(_sign, f"a {_sign} b"), NUMBER, NUMBER, gives=TRUTH)
spell("-", inline("turns_between", "needed(a) - needed(b)"), DATE, DATE, gives=NUMBER)
inline("equal", "a == b")
inline("member", "a[b]")
inline("year", "s.ruleset.calendar.year(needed(a))")
inline("period", "s.ruleset.calendar.period(needed(a))")


@spelt("+", DATE, NUMBER, gives=DATE)
def later(_: State, date: int | None, turns: Number) -> int:
    return needed(date) + whole(turns)


@spelt("-", DATE, NUMBER, gives=DATE)
def earlier(_: State, date: int | None, turns: Number) -> int:
    return needed(date) - whole(turns)


@spelt("*", NUMBER, NUMBER, gives=NUMBER)
def multiply(_: State, a: Number, b: Number) -> Number:
    return bounded(exact(a * b))


@spelt("/", NUMBER, NUMBER, gives=NUMBER)
def divide(state: State, a: Number, b: Number) -> Number:
    if b == 0:
        raise RuleError("This divides by zero.")
    return multiply(state, a, 1 / Fraction(b))


@spelt("round_down", NUMBER, gives=NUMBER)
def round_down(_: State, number: Number) -> int:
    return math.floor(number)


@spelt("round_up", NUMBER, gives=NUMBER)
def round_up(_: State, number: Number) -> int:
    return math.ceil(number)


@internal
def at_most(_: State, number: Number | None, limit: Number | None) -> Number | None:
    return number if limit is None else min(needed(number), limit)


@internal
def at_least(_: State, number: Number | None, limit: Number | None) -> Number | None:
    return number if limit is None else max(needed(number), limit)
