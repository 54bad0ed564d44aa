"""Builds a rule table from its YAML entry."""

from hexside.engine.tables import Axis, Table
from hexside.engine.values import Value

from ..codes import Code
from ..diagnostics import mistake
from ..link.overlay import Entry
from ..names import counted
from ..read.nodes import Node, Scalar, Sequence
from .axes import read_axis
from .cells import Cells, read_type


def lower_table(cells: Cells, entry: Entry) -> Table:
    body, report = entry.body, cells.report
    written_type, rows_by, columns_by = (
        body.get("gives"),
        body.scalar("rows_by"),
        body.scalar("columns_by"),
    )
    assert written_type and rows_by
    gives, fallback, rows = read_type(written_type), body.get("otherwise"), body.mapping("rows")
    columns = body.sequence("columns").scalars()
    if bool(columns) != bool(columns_by):
        raise mistake(
            Code.MISSING_KEY,
            entry.span,
            "A table needs both `columns_by` and `columns`, or neither.",
        )
    if not rows.entries:
        raise mistake(Code.TABLE_SHAPE, entry.span, "This table has no rows.")

    has_fallback = fallback is not None
    row_axis, row_order = read_axis(cells, rows_by, [key for key, _ in rows], "row", has_fallback)
    axes: tuple[Axis, ...] = (row_axis,)
    positions: list[tuple[int, ...]] = [()]
    if columns_by:
        column_axis, column_order = read_axis(cells, columns_by, columns, "column", has_fallback)
        axes += (column_axis,)
        number = {id(heading): index for index, heading in enumerate(column_order)}
        positions = [(number.get(id(heading), -1),) for heading in columns]

    values: dict[tuple[int, ...], Value] = {}
    written_rows = {key.text: row for key, row in rows}
    for index, heading in enumerate(row_order):
        with report.recovering():
            row = _cells_of(heading, written_rows[heading.text], len(columns))
            for position, cell in zip(positions, row, strict=True):
                with report.recovering():
                    values[index, *position] = cells.value(cell, gives)
    otherwise = None if fallback is None else (cells.value(fallback, gives),)
    return Table(entry.name, body.text("title") or entry.name, gives, axes, values, otherwise)


def _cells_of(heading: Scalar, row: Node, columns: int) -> tuple[Node, ...]:
    if not columns:
        return (row,)
    found = row.items if isinstance(row, Sequence) else (row,)
    if len(found) != columns:
        cause = f"Row `{heading.text}` has {counted(len(found), 'cell')}, but the table has {counted(columns, 'column')}."
        hint = None if isinstance(row, Sequence) else "Write the cells as a list: [A, B, C]."
        raise mistake(Code.TABLE_SHAPE, row.span, cause, hint)
    return found
