"""Reading tables, force pools and unit types."""

from ..plain import show
from ..values import Basic, Group, Value
from ..world import RuleError, World
from .registry import DATE, NUMBER, Values, internal, needed, spelt


@internal
def cell(world: World, name: str, *keys: Value) -> Value:
    table = world.ruleset.tables[name]
    address = []
    for axis, key, line in zip(table.axes, keys, ("row", "column"), strict=False):
        if (index := axis.find(key)) is None:
            if table.otherwise:
                return table.otherwise[0]
            shown = show(key, axis.type, world.ruleset)
            raise RuleError(f"The table `{name}` has no {line} for {shown}.")
        address.append(index)
    return table.cells[tuple(address)]


@internal
def headings(world: World, name: str) -> Values:
    rows = world.ruleset.tables[name].axes[0]
    return tuple(heading.key for heading in rows.headings if isinstance(heading.key, str))


@spelt("countries", gives=Group(Basic.COUNTRY))
def all_countries(world: World) -> Values:
    return tuple(world.ruleset.countries)


@spelt("unit_types", gives=Group(Basic.UNIT_TYPE))
def all_unit_types(world: World) -> Values:
    return tuple(world.ruleset.unit_types)


@spelt("pool", Basic.COUNTRY, Basic.UNIT_TYPE, DATE, gives=NUMBER)
def pool(world: World, name: str | None, unit_type: str, date: int) -> int:
    held = world.ruleset.pools.get(needed(name))
    return held.at(date)[unit_type] if held else 0


@internal
def unit_field(world: World, unit_type: str, name: str) -> Value:
    return world.ruleset.unit_types[unit_type].fields[name]
