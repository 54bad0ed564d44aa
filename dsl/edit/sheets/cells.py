"""Turns the text of a cell into YAML data, and says what is wrong with it."""

from hexside.engine.values import HEXES, Group

from ...compiler import Compiled
from ...diagnostics import Report
from ...names import comma_separated
from ...read.nodes import Mapping, Node, Scalar
from ...read.validate import validate
from ..entries.yaml_writing import Data, as_scalar, as_text, plain
from .sheet import Column


def as_data(column: Column, text: str, old: "Data | None" = None) -> Data:
    if old is not None and as_text(old) == text:
        return old
    # Hexes have commas of their own, as in `A, B except C`.
    is_list = isinstance(column.kind, Group) and not (column.kind == HEXES and text)
    return [*comma_separated([text])] if is_list or column.offer.is_list else text


def checked(compiled: Compiled, column: Column, text: str) -> tuple[str, str | None]:
    """The text as the schema spells it, and what is wrong with it."""
    if not text and (isinstance(column.kind, Group) or not column.offer.is_required):
        return text, None
    report, cell = Report(), as_scalar(text)
    if column.kind:
        with report.recovering():
            parts = cell.split() if isinstance(column.kind, Group) and column.kind != HEXES else ()
            for part in parts or [cell]:
                compiled.lowering.cells(report).value(part, column.kind)
    elif column.schema_path:
        text = _conformed(report, ("extend", *column.schema_path), cell)
    for mistake in (each for each in report.diagnostics() if each.is_error):
        return text, f"{mistake.message} {mistake.hint or ''}".strip()
    return text, None


def _conformed(report: Report, path: tuple[str, ...], cell: Scalar) -> str:
    document: Node = cell
    for key in reversed(path):
        document = Mapping(((as_scalar(key), document),), cell.span)
    return as_text(plain(validate(report, document, "data")[0]))
