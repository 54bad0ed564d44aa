"""A rule table as a grid. Where a cell has several fields, each gets a column."""

from dataclasses import dataclass
from itertools import product

from hexside.engine.values import Basic

from ...check.literals import TYPE_NAMES
from ...names import fold
from ..entries.data import Revision
from ..entries.offers import Offer, starter, words_for
from ..entries.yaml_writing import Body, Data, as_body, as_list, as_text
from ..splices import EditError
from .cells import as_data
from .shapes import Shape, blank
from .sheet import Column, Entries, NewColumn, Row, Sheet, Subject, rekeyed

_ONLY_FIELD = "value"


@dataclass(frozen=True)
class RuleTable(Subject):
    name: str

    @property
    def title(self) -> str:
        return self.name

    def sheet(self, entries: Entries) -> Sheet:
        shape = self._shape(entries)
        by = as_text(shape.body.get("rows_by"))
        first = Column(by, _heading_offer(entries, "row", by, as_text(shape.body.get("title"))))
        rows = (
            Row(heading, (heading, *map(as_text, shape.flat(row))))
            for heading, row in shape.rows.items()
        )
        return Sheet((first, *self._columns(entries)), tuple(rows))

    def _columns(self, entries: Entries) -> list[Column]:
        shape, columns = self._shape(entries), []
        for heading, (field, kind) in product(shape.headings or [""], shape.fields):
            title = f"{heading}\n{field}".strip() or _ONLY_FIELD
            words = words_for(entries.ruleset, kind)
            offer = Offer(title, f"Holds {kind}.", words, is_required=True)
            name = heading or field or None
            columns.append(Column(title, offer, kind, name=name, starter=starter(kind)))
        return columns

    def with_rows(self, entries: Entries, rows: list[Row]) -> list[Revision]:
        shape, columns = self._shape(entries), self._columns(entries)
        written: Body = {}
        for was, (heading, *texts) in rows:
            old = shape.rows.get(heading, shape.rows.get(was or ""))
            written[heading] = shape.nested(
                list(map(as_data, columns, texts, shape.flat(old))), old
            )
        return [Revision("tables", self.name, shape.body | {"rows": written})]

    def new_column(self, entries: Entries) -> tuple[Offer, bool]:
        if by := as_text(self._shape(entries).body.get("columns_by")):
            return _heading_offer(entries, "column", by, f"The columns go by {by}."), False
        return Offer("field", "One word, which rules write after a dot."), True

    def with_column(self, entries: Entries, new: NewColumn) -> list[Revision]:
        shape = self._shape(entries)
        if shape.headings:
            cell = shape.cell([blank(kind) for _, kind in shape.fields], None)
            rows: Body = {key: [*as_list(row), cell] for key, row in shape.rows.items()}
            changes: Body = {"columns": [*shape.headings, new.name], "rows": rows}
            return [Revision("tables", self.name, shape.body | changes)]

        def widened(cell: Data) -> Data:
            return (
                cell | {new.name: new.value}
                if isinstance(cell, dict)
                else [*shape.parts(cell), new.value]
            )

        gives = as_body(shape.body["gives"]) or {_ONLY_FIELD: shape.body["gives"]}
        body = shape.with_cells(widened) | {"gives": gives | {new.name: new.type}}
        return [Revision("tables", self.name, body)]

    def with_column_renamed(self, entries: Entries, old: str, new: str | None) -> list[Revision]:
        shape = self._shape(entries)
        names = shape.headings or [name for name, _ in shape.fields]
        if new is None and len(names) == 1:
            raise EditError("A table needs at least one column.")

        def narrowed(cells: Data) -> Data:
            if isinstance(cells, dict):
                return rekeyed(cells, old, new)
            kept = (cell for name, cell in zip(names, as_list(cells), strict=False) if name != old)
            return cells if new else list(kept)

        if shape.headings:
            columns: Data = [*rekeyed(dict.fromkeys(names, ""), old, new)]
            rows: Body = {heading: narrowed(row) for heading, row in shape.rows.items()}
            return [Revision("tables", self.name, shape.body | {"columns": columns, "rows": rows})]
        gives = rekeyed(as_body(shape.body["gives"]), old, new)
        return [Revision("tables", self.name, shape.with_cells(narrowed) | {"gives": gives})]

    def _shape(self, entries: Entries) -> Shape:
        table = entries.ruleset.tables.get(self.name)
        return Shape(entries.of("tables").get(self.name, {}), table.gives if table else Basic.TEXT)


def _heading_offer(entries: Entries, line: str, by: str, about: str) -> Offer:
    return Offer(line, about, words_for(entries.ruleset, TYPE_NAMES.get(fold(by))))
