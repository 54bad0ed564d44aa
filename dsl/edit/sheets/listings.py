"""Grids with an entry to each row, such as unit types; and the calendar, with a period to each."""

from collections.abc import Iterator
from dataclasses import dataclass

from hexside.engine.values import Basic

from ...names import fold
from ..entries.data import KINDS, Revision
from ..entries.offers import FIRST_COLOR, Offer, offers, starter, words_for
from ..entries.yaml_writing import Body, as_list, as_text, key_in
from .cells import as_data
from .sheet import Column, Entries, NewColumn, Row, Sheet, Subject, rekeyed


@dataclass(frozen=True)
class Listing(Subject):
    section: str

    @property
    def title(self) -> str:
        return self.section.replace("_", " ").capitalize()

    def sheet(self, entries: Entries) -> Sheet:
        columns = tuple(self._columns(entries))
        rows = (
            Row(name, (name, *(as_text(body.get(key_in(body, c.offer.key))) for c in columns)))
            for name, body in entries.of(self.section).items()
        )
        return Sheet((Column(KINDS[self.section], Offer("name")), *columns), tuple(rows))

    def _columns(self, entries: Entries) -> Iterator[Column]:
        for offer in offers(entries.ruleset, self.section):
            first = FIRST_COLOR if offer.is_color else "".join(offer.words[:1])
            yield Column(
                offer.title,
                offer,
                Basic.SIDE if offer.key == "side" else None,
                (self.section, "new", offer.key),
                starter=first * offer.is_required,
            )

    def with_rows(self, entries: Entries, rows: list[Row]) -> list[Revision]:
        """A row goes by its name, so that rows can be pasted in another order."""
        bodies, columns = entries.of(self.section), list(self._columns(entries))
        staying = {key_in({**bodies}, row.cells[0]) for row in rows}
        revisions = {name: Revision(self.section, name, None) for name in bodies}
        for was, (name, *texts) in rows:
            old = key_in({**bodies}, name)
            if old not in bodies and was is not None and was not in staying:
                old = was
            body = _filled(bodies.get(old, {}), columns, texts)
            revisions[old] = Revision(self.section, old, body, name if old == was else None)
        return list(revisions.values())


def _filled(old: Body, columns: list[Column], texts: list[str]) -> Body:
    body = dict(old)
    for column, text in zip(columns, texts, strict=True):
        key = key_in(body, column.offer.key)
        if text or (column.kind and column.offer.is_required):
            body[key] = as_data(column, text, body.get(key))
        elif as_text(body.get(key)):
            del body[key]
    return body


@dataclass(frozen=True)
class UnitTypes(Listing):
    """Its first columns are the unit fields."""

    section: str = "unit_types"

    def _columns(self, entries: Entries) -> Iterator[Column]:
        for name, field in entries.of("unit_fields").items():
            kind, default = entries.ruleset.unit_fields.get(name, Basic.TEXT), field.get("default")
            words = words_for(entries.ruleset, kind)
            offer = Offer(name, f"A unit field: {kind}.", words, is_required=default is None)
            first = starter(kind) * offer.is_required
            yield Column(name, offer, kind, name=name, usual=as_text(default), starter=first)
        yield from super()._columns(entries)

    def with_rows(self, entries: Entries, rows: list[Row]) -> list[Revision]:
        """A new type whose name holds that of a symbol gets it, or its counter would be bare."""
        known: Body = {**entries.of(self.section)}
        offer = next(each for each in offers(entries.ruleset, self.section) if each.key == "symbol")
        revisions = super().with_rows(entries, rows)
        for _, name, body, _ in revisions:
            symbol = next((word for word in fold(name).split() if word in offer.words), None)
            if symbol and body is not None and key_in(known, name) not in known:
                body.setdefault(offer.key, symbol)
        return revisions

    def new_column(self, entries: Entries) -> tuple[Offer, bool]:
        return Offer("unit field", "One word, by which rules read it."), True

    def with_column(self, entries: Entries, new: NewColumn) -> list[Revision]:
        return [Revision("unit_fields", new.name, {"type": new.type, "default": new.value})]

    def with_column_renamed(self, entries: Entries, old: str, new: str | None) -> list[Revision]:
        field = entries.of("unit_fields")[old] if new else None
        types = entries.of(self.section).items()
        return [
            Revision("unit_fields", old, field, new),
            *(Revision(self.section, name, rekeyed(body, old, new)) for name, body in types),
        ]


@dataclass(frozen=True)
class Periods(Subject):
    @property
    def title(self) -> str:
        return "Calendar"

    def sheet(self, entries: Entries) -> Sheet:
        periods = map(as_text, as_list(entries.of("calendar").get("", {}).get("periods")))
        about = "The turns of one year, in order. Without any, dates are turn 1, turn 2 and so on."
        column = Column("period", Offer("period", about))
        return Sheet((column,), tuple(Row(each, (each,)) for each in periods))

    def with_rows(self, entries: Entries, rows: list[Row]) -> list[Revision]:
        body = dict(entries.of("calendar").get("", {}))
        body["periods"] = [row.cells[0] for row in rows]
        return [Revision("calendar", "", body if rows else None)]
