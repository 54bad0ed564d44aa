"""Making, counting, adding up and combining groups."""

from collections.abc import Callable, Collection
from itertools import chain, islice
from typing import cast

from ..faults import RuleError, Where, needed
from ..hexset import HexSet
from ..rules import spoken
from ..state import State
from ..values import Group, Number, Type, Value
from .registry import ANY_GROUP, DATE, NUMBER, TRUTH, Values, inline, internal, spell, spelt, whole

LARGEST = 1_000_000

spell("count", inline("count", "len(a)"), ANY_GROUP, gives=NUMBER)
spell("all", inline("all", "all(a)"), Group(TRUTH), gives=TRUTH)
spell("any", inline("not_empty", "bool(a)"), ANY_GROUP, gives=TRUTH)
spell("any", inline("any", "any(a)"), Group(TRUTH), gives=TRUTH)
spell("sum", inline("total", "sum(a)"), Group(NUMBER), gives=NUMBER)
inline("contains", "a in b")
inline("same_members", "set(a) == set(b)")
inline("listed", "tuple(a)")


@spelt("min", Group(NUMBER), gives=NUMBER)
@spelt("min", Group(DATE), gives=DATE)
def least(_: State, numbers: Collection[Number | None]) -> Number:
    if not numbers:
        raise RuleError("An empty group has no least member.")
    return min(map(needed, numbers))


@spelt("max", Group(NUMBER), gives=NUMBER)
@spelt("max", Group(DATE), gives=DATE)
def greatest(_: State, numbers: Collection[Number | None]) -> Number:
    if not numbers:
        raise RuleError("An empty group has no greatest member.")
    return max(map(needed, numbers))


@spelt("numbers", NUMBER, NUMBER, gives=Group(NUMBER))
def counting(_: State, low: Number, high: Number) -> Values:
    if high - low >= LARGEST:
        raise RuleError(f"This counts to more than {LARGEST:,}.")
    return tuple(range(whole(low), whole(high) + 1))


@internal
def first(_: State, members: Values) -> Value:
    for member in members:
        return member
    raise RuleError("An empty group has no first member.")


@internal
def with_least(state: State, ranked: Collection[tuple[Number, Value]]) -> Value:
    lowest = least(state, [rank for rank, _ in ranked])
    return next(member for rank, member in ranked if rank == lowest)


@internal
def with_most(state: State, ranked: Collection[tuple[Number, Value]]) -> Value:
    highest = greatest(state, [rank for rank, _ in ranked])
    return next(member for rank, member in ranked if rank == highest)


@internal
def group(_: State, *members: Value) -> Values:
    return members


@internal
def just(_: State, member: Value) -> Values:
    return () if member is None else (member,)


@internal
def joined(_: State, groups: Collection[Values]) -> Values:
    members = tuple(islice(chain(*groups), LARGEST + 1))
    if len(members) > LARGEST:
        raise RuleError(f"This makes a group of more than {LARGEST:,}.")
    return members


@internal
def union(_: State, *groups: Values) -> Values:
    return tuple(dict.fromkeys(chain(*groups)))


@internal
def difference(_: State, a: Values, b: Values) -> Values:
    unwanted = set(b)
    return tuple(member for member in a if member not in unwanted)


@internal
def sifted(state: State, hexes: Collection[str], kept: Callable[..., tuple[str, ...]]) -> Values:
    """Those that a formula keeps of some hexes, as a set again if they were one."""
    return hexes.those(kept(state, hexes)) if isinstance(hexes, HexSet) else kept(state, hexes)


@internal
def position(_: State, member: Value, members: Values) -> int:
    return next((place for place, each in enumerate(members, 1) if each == member), 0)


@internal
def agreed(
    state: State,
    rules: tuple[str, ...],
    said: tuple[Values, ...],
    usual: Callable[..., Value],
    kind: Type,
) -> Value:
    """The value that these modifiers set, each saying one thing or nothing; or else the usual."""
    values = {rule: value for rule, each in zip(rules, said, strict=True) for value in each}
    is_group = isinstance(kind, Group)
    if len({frozenset(cast("Values", v)) if is_group else v for v in values.values()}) > 1:
        *others, last = (f"`{spoken(rule)}`" for rule in values)
        cause = f"{', '.join(others)} and {last} set this to different values."
        raise RuleError(f"{cause} Write an `except` to say which gives way.", map(Where, values))
    return next(iter(values.values())) if values else usual(state)
