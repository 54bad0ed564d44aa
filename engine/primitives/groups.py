"""Counting, adding up and combining groups."""

from itertools import chain

from ..values import Group, Number, Value, exact
from ..world import RuleError, World
from .registry import ANY_GROUP, DATE, NUMBER, TRUTH, Values, internal, lift, spelt

spelt("count", ANY_GROUP, gives=NUMBER)(lift("count", len))
spelt("all", Group(TRUTH), gives=TRUTH)(lift("all", all))
spelt("any", ANY_GROUP, gives=TRUTH)(lift("not_empty", bool))
spelt("any", Group(TRUTH), gives=TRUTH)(lift("any", any))


@spelt("sum", Group(NUMBER), gives=NUMBER)
def total(_: World, numbers: tuple[Number, ...]) -> Number:
    return exact(sum(numbers))


@spelt("min", Group(NUMBER), gives=NUMBER)
@spelt("min", Group(DATE), gives=DATE)
def least(_: World, numbers: tuple[Number, ...]) -> Number:
    if not numbers:
        raise RuleError("An empty group has no least member.")
    return min(numbers)


@spelt("max", Group(NUMBER), gives=NUMBER)
@spelt("max", Group(DATE), gives=DATE)
def greatest(_: World, numbers: tuple[Number, ...]) -> Number:
    if not numbers:
        raise RuleError("An empty group has no greatest member.")
    return max(numbers)


@internal
def group(_: World, *members: Value) -> Values:
    return members


@internal
def union(_: World, *groups: Values) -> Values:
    return tuple(dict.fromkeys(chain(*groups)))


@internal
def difference(world: World, a: Values, b: Values) -> Values:
    unwanted = world.members(b)
    return tuple(member for member in a if member not in unwanted)


@internal
def contains(world: World, member: Value, members: Values) -> bool:
    return member in world.members(members)


@internal
def same_members(_: World, a: Values, b: Values) -> bool:
    return set(a) == set(b)
