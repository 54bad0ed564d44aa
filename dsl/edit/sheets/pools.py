"""One country's force pool as a grid: unit types by dates."""

from dataclasses import dataclass
from functools import partial

from hexside.engine.values import Basic

from ...diagnostics import Report
from ...names import fold
from ..entries.data import Revision
from ..entries.offers import Offer, words_for
from ..entries.yaml_writing import Body, as_body, as_scalar, as_text, key_in
from ..splices import EditError
from .sheet import Column, Entries, NewColumn, Row, Sheet, Subject, rekeyed

_START = "start"


@dataclass(frozen=True)
class ForcePool(Subject):
    country: str

    @property
    def title(self) -> str:
        return f"Pool of {self.country}"

    def sheet(self, entries: Entries) -> Sheet:
        dated = self._dated(entries)
        types = {fold(name): name for counts in dated.values() for name in counts}
        rows = (
            Row(name, (name, *(as_text(c.get(key_in(c, name))) for c in dated.values())))
            for name in types.values()
        )
        words = words_for(entries.ruleset, Basic.UNIT_TYPE)
        first = Column("unit type", Offer("unit type", "", words), Basic.UNIT_TYPE)
        return Sheet((first, *map(_column, dated)), tuple(rows))

    def with_rows(self, entries: Entries, rows: list[Row]) -> list[Revision]:
        body = self._body(entries)
        for index, date in enumerate(self._dated(entries), 1):
            counts: Body = {
                key_in(as_body(body.get(date)), cells[0]): cells[index]
                for _, cells in rows
                if cells[index] not in ("", "0")
            }
            body |= {date: counts} if counts or date in body else {}
        return [Revision("pools", self.country, body)]

    def new_column(self, entries: Entries) -> tuple[Offer, bool]:
        words = words_for(entries.ruleset, Basic.DATE)
        return Offer("date", "When the units under it join the pool.", words), False

    def with_column(self, entries: Entries, new: NewColumn) -> list[Revision]:
        body = self._body(entries)
        if key_in(body, new.name) in body:
            raise EditError(f"All that joined in {new.name} is taken out again. Undo that first.")
        return [Revision("pools", self.country, body | {new.name: {}})]

    def with_column_renamed(self, entries: Entries, old: str, new: str | None) -> list[Revision]:
        return [Revision("pools", self.country, rekeyed(self._body(entries), old, new))]

    def _body(self, entries: Entries) -> Body:
        pools: Body = {**entries.of("pools")}
        return dict(as_body(pools.get(key_in(pools, self.country))))

    def _dated(self, entries: Entries) -> dict[str, Body]:
        """By date, without what has been added and taken out again."""
        dated: dict[str, Body] = {_START: {}}
        for date, written in self._body(entries).items():
            counts: Body = {name: n for name, n in as_body(written).items() if n != "0"}
            dated |= {date: counts} if date != "assumed" and (counts or not written) else {}
        return {date: dated[date] for date in sorted(dated, key=partial(_turn, entries))}


def _turn(entries: Entries, date: str) -> int:
    """`start` is no date, and goes first."""
    cells = entries.compiled.lowering.cells(Report())
    with cells.report.recovering():
        return cells.date(as_scalar(date))
    return -1


def _column(date: str) -> Column:
    path = "pools", "new", _START, "count"
    if date == _START:
        return Column(date, Offer(date, "How many it has from the start."), None, path, starter="1")
    about = "How many join the pool then. A negative number leaves it."
    return Column(date, Offer(date, about), None, path, name=date)
