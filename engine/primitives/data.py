"""Reading tables, force pools and unit types."""

from ..faults import RuleError, needed
from ..plain import show
from ..state import State
from ..values import Basic, Group, Value
from .registry import DATE, NUMBER, Values, inline, internal, positional, spell, spelt

spell("countries", inline("countries", "tuple(s.ruleset.countries)"), gives=Group(Basic.COUNTRY))
spell("sides", inline("sides", "tuple(s.ruleset.sides)"), gives=Group(Basic.SIDE))
spell("unit_types", inline("types", "tuple(s.ruleset.unit_types)"), gives=Group(Basic.UNIT_TYPE))
inline("unit_field", "s.ruleset.unit_types[needed(a)].fields[b]")


@internal
def cell(state: State, name: str, *keys: Value) -> Value:
    table = state.ruleset.tables[name]
    address = []
    for axis, key, line in zip(table.axes, keys, ("row", "column"), strict=False):
        if (index := axis.find(key)) is None:
            if table.otherwise:
                return table.otherwise[0]
            shown = show(key, axis.type, state)
            raise RuleError(f"The table `{name}` has no {line} for {shown}.")
        address.append(index)
    return table.cells[tuple(address)]


@internal
def headings(state: State, name: str) -> Values:
    rows = state.ruleset.tables[name].axes[0]
    return tuple(heading.key for heading in rows.headings if isinstance(heading.key, str))


@spelt("pool", Basic.COUNTRY, Basic.UNIT_TYPE, DATE, gives=NUMBER)
@positional
def pool(state: State, name: str | None, unit_type: str | None, date: int | None) -> int:
    held = state.pools.get(needed(name))
    return held.at(needed(date))[needed(unit_type)] if held else 0
