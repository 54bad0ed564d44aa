"""Builds unit fields, unit types and force pools."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from hexside.engine.forces import Pool, UnitType
from hexside.engine.values import Basic, Type

from ..codes import Code
from ..diagnostics import Diagnostic, Report, mistake, unknown
from ..link.named import Linked
from ..link.overlay import Entry
from ..names import fold, nearest
from ..read import nodes
from ..source import Span
from .cells import Cells, read_type

_OWN_KEYS = ("symbol", "size", "face", "assumed")


@dataclass(frozen=True, eq=False)
class UnitFields:
    types: Mapping[str, Type]
    defaults: Mapping[str, nodes.Node | None]


def lower_unit_fields(report: Report, entries: tuple[Entry, ...]) -> UnitFields:
    types = {}
    for entry in entries:
        written = entry.body.get("type")
        assert written
        with report.recovering(entry.name):
            if entry.name in _OWN_KEYS or not entry.name.isidentifier():
                hint = "It must be one word that rules can write after a dot, and no key that unit types already have."
                raise mistake(
                    Code.BAD_VALUE,
                    entry.span,
                    f"A unit field cannot be called `{entry.name}`.",
                    hint,
                )
            types[entry.name] = read_type(written)
    return UnitFields(types, {entry.name: entry.body.get("default") for entry in entries})


def lower_unit_type(cells: Cells, entry: Entry, fields: UnitFields) -> UnitType:
    body, known = entry.body, [*_OWN_KEYS, *fields.types]
    given = {fold(key.text): value for key, value in body}
    strays = [key for key, _ in body if fold(key.text) not in map(fold, known)]
    for key in strays:
        hint = "Declare it under `unit_fields`."
        cells.report.add(unknown(Code.UNKNOWN_KEY, key.span, "unit field", key.text, known, hint))
    misspelt = {near for key in strays for near in nearest(key.text, known)}
    values = {}
    for name, kind in fields.types.items():
        written = given.get(fold(name), fields.defaults[name])
        if written is not None:
            with cells.report.recovering():
                values[name] = cells.value(written, kind)
        elif name not in misspelt:
            hint = f"Give it here, or give `{name}` a `default` under `unit_fields`."
            cells.report.add(
                Diagnostic(Code.MISSING_KEY, entry.span, f"`{entry.name}` needs `{name}`.", hint)
            )
    return UnitType(entry.name, values, body.text("symbol"), body.text("size"), body.text("face"))


def read_counts(
    cells: Cells, written: nodes.Mapping, *at_stake: str
) -> list[tuple[str, int, Span]]:
    counts = []
    for name, count in written.scalars():
        with cells.report.recovering(*at_stake):
            span = name.span._replace(end=count.span.end)
            counts.append((cells.name(name, Basic.UNIT_TYPE), int(count.text), span))
    return counts


def lower_pool(cells: Cells, linked: Linked[nodes.Mapping]) -> tuple[str, Pool]:
    """A country and its pool. What extends a pool is added to it."""
    declared = linked.definition
    countries = cells.dictionary.names[Basic.COUNTRY]
    start: Counter[str] = Counter()
    additions: dict[int, Counter[str]] = {}
    withdrawals: list[tuple[int | None, str, Span]] = []
    for key, counts in (
        entry for d in (declared, *linked.amendments) for entry in d.body.mappings()
    ):
        if key.text == "assumed":
            continue
        with cells.report.recovering(declared.name):
            date = None if key.text == "start" else cells.date(key)
            for unit_type, count, span in read_counts(cells, counts, declared.name):
                (start if date is None else additions.setdefault(date, Counter()))[unit_type] += (
                    count
                )
                withdrawals += [(date, unit_type, span)] if count < 0 else []
    pool = Pool(
        dict(sorted(start.items())),
        {d: dict(sorted(additions[d].items())) for d in sorted(additions)},
    )
    for date, unit_type, span in withdrawals:
        if (start if date is None else pool.at(date))[unit_type] < 0:
            cause = f"This takes more `{unit_type}` out of the pool than it holds."
            cells.report.add(Diagnostic(Code.POOL_EXCEEDED, span, cause, rests_on=(declared.name,)))
    with cells.report.recovering(
        declared.name, *nearest(declared.name, countries.spellings.values())
    ):
        return countries.find(declared.name, declared.span), pool
    return declared.name, pool
