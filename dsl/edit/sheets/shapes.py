"""How a rule table nests its cells in YAML: by row, perhaps by column, and perhaps by field."""

from collections.abc import Callable
from dataclasses import dataclass

from hexside.engine.values import Group, Parameters, Record, Type

from ..entries.offers import starter
from ..entries.yaml_writing import Body, Data, as_body, as_list, as_text, key_in


@dataclass(frozen=True)
class Shape:
    body: Body
    gives: Type

    @property
    def rows(self) -> Body:
        return as_body(self.body.get("rows"))

    @property
    def headings(self) -> list[str]:
        return [as_text(each) for each in as_list(self.body.get("columns"))]

    @property
    def fields(self) -> Parameters:
        return self.gives.fields if isinstance(self.gives, Record) else (("", self.gives),)

    def cells(self, row: "Data | None") -> "list[Data | None]":
        if not self.headings:
            return [row]
        return [*as_list(row), *[None] * len(self.headings)][: len(self.headings)]

    def parts(self, cell: "Data | None") -> list[Data]:
        """One for each field, whatever the cell lacks."""
        if isinstance(cell, dict):
            return [cell.get(key_in(cell, name), "") for name, _ in self.fields]
        given = as_list(cell) if isinstance(self.gives, Record) or cell is None else [cell]
        return [*given, *(blank(kind) for _, kind in self.fields[len(given) :])][: len(self.fields)]

    def flat(self, row: "Data | None") -> list[Data]:
        return [part for cell in self.cells(row) for part in self.parts(cell)]

    def nested(self, parts: list[Data], like: "Data | None") -> Data:
        """A row, written in the manner of another."""
        if like is not None and parts == self.flat(like):
            return like
        size = len(self.fields)
        old = enumerate(self.cells(like))
        cells = [self.cell(parts[n * size : (n + 1) * size], cell) for n, cell in old]
        return cells if self.headings else cells[0]

    def cell(self, parts: list[Data], like: "Data | None") -> Data:
        if isinstance(like, dict):
            return {key_in(like, n): part for (n, _), part in zip(self.fields, parts, strict=True)}
        return parts if isinstance(self.gives, Record) else parts[0]

    def with_cells(self, change: Callable[[Data], Data]) -> Body:
        """Of a table without columns."""
        body = self.body | {"rows": {heading: change(row) for heading, row in self.rows.items()}}
        return body | {"otherwise": change(body["otherwise"])} if "otherwise" in body else body


def blank(kind: Type) -> Data:
    return [] if isinstance(kind, Group) else starter(kind)
