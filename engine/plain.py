"""Values and tables as plain data for programs, and values as text for people."""

from fractions import Fraction
from typing import TypeAlias, cast

from .layout import Hexside
from .ruleset import Ruleset
from .tables import Table
from .values import HEXES, Basic, Group, Record, Type, Unit, Value

Plain: TypeAlias = "bool | int | float | str | list[Plain] | dict[str, Plain] | None"


def plain(value: Value, kind: Type, ruleset: Ruleset) -> Plain:
    """A fraction becomes text such as `1/3`, since a float would not be exact."""
    match value, kind:
        case int(date), Basic.DATE:
            return ruleset.calendar.show(date)
        case Fraction(), _:
            return str(value)
        case Unit(nation=nation, type=unit_type, hex=label), _:
            return f"{nation} {unit_type} {f'at {label}' if label else 'to be placed'}"
        case tuple(cells), Record(fields):
            pairs = zip(fields, cells, strict=True)
            return {name: plain(cell, field, ruleset) for (name, field), cell in pairs}
        case tuple(members), Group(member):
            if kind == HEXES and None not in members and len(set(members)) == len(members):
                members = ruleset.board.layout.ordered(map(str, members))
            return [plain(each, member, ruleset) for each in members]
        case tuple(), _:
            return ["-".join(hexside) for hexside in cast("tuple[Hexside, ...]", value)]
    return cast("Plain", value)


def show(value: Value, kind: Type, ruleset: Ruleset) -> str:
    """The value as a rule would write it."""
    return _written(plain(value, kind, ruleset))


def _written(data: Plain) -> str:
    match data:
        case list():
            return f"[{', '.join(map(_written, data))}]"
        case dict():
            return f"({', '.join(f'{name}: {_written(each)}' for name, each in data.items())})"
        case bool() | None:
            return str(data).lower()
    return str(data)


def plain_tables(ruleset: Ruleset) -> dict[str, dict[str, Plain]]:
    return {name: _plain_table(table, ruleset) for name, table in ruleset.tables.items()}


def _plain_table(table: Table, ruleset: Ruleset) -> dict[str, Plain]:
    def under(address: tuple[int, ...]) -> Plain:
        if len(address) == len(table.axes):
            return plain(table.cells[address], table.gives, ruleset)
        headings = table.axes[len(address)].headings
        return {heading.text: under((*address, index)) for index, heading in enumerate(headings)}

    data: dict[str, Plain] = {"title": table.title}
    data.update(zip(("rows_by", "columns_by"), (axis.by for axis in table.axes), strict=False))
    data["rows"] = under(())
    if table.otherwise:
        data["otherwise"] = plain(table.otherwise[0], table.gives, ruleset)
    return data
