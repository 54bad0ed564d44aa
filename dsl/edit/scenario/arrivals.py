"""Rewrites a force pool so that its counters join it at other dates."""

from collections import Counter

from hexside.engine.values import Basic

from ...lower.cells import Cells
from ..entries.data import Revision, body_of
from ..entries.yaml_writing import Body, as_body, as_scalar
from ..splices import EditError
from ..workspace import Workspace
from .rosters import cells_of, key_for
from .stations import Lot

_START, _ASSUMED = "start", "assumed"


def rescheduled(workspace: Workspace, nation: str, today: int, changes: Counter[Lot]) -> Revision:
    """A lot with no date stands for what the pool holds `today`."""
    if not workspace.ruleset.pools:
        raise EditError("Reinforcements join a force pool, and this game has no pools yet.")
    body, cells = body_of(workspace.compiled, "pools", nation), cells_of(workspace.compiled)
    for (owner, unit_type, station), count in changes.items():
        step = 1 if count > 0 else -1
        for _ in range(abs(count) if owner == nation else 0):
            headings = _headings(cells, body)
            if station.date is None:
                earlier = [headings[date] for date in sorted(headings) if date <= today]
                stocked = (h for h in reversed(earlier) if _count(cells, body, h, unit_type) > 0)
                heading = next(stocked, _START)
            else:
                heading = headings.get(station.date, workspace.ruleset.calendar.show(station.date))
            _add(cells, body, heading, unit_type, step)
    return Revision("pools", nation, body)


def _headings(cells: Cells, body: Body) -> dict[int, str]:
    headings = {}
    for key in (key for key in body if key not in (_START, _ASSUMED)):
        with cells.report.recovering():
            headings[cells.date(as_scalar(key))] = key
    return headings


def _count(cells: Cells, body: Body, heading: str, unit_type: str) -> int:
    counts = as_body(body.get(heading))
    return int(str(counts.get(key_for(cells, counts, unit_type, Basic.UNIT_TYPE), 0)))


def _add(cells: Cells, body: Body, heading: str, unit_type: str, step: int) -> None:
    if heading not in body:
        _insert(cells, body, heading)
    counts, count = as_body(body[heading]), _count(cells, body, heading, unit_type) + step
    counts[key := key_for(cells, counts, unit_type, Basic.UNIT_TYPE)] = str(count)
    if not count:
        del counts[key]
    if not counts and heading not in as_body(body.get(_ASSUMED)):
        del body[heading]


def _insert(cells: Cells, body: Body, heading: str) -> None:
    """Before the later dates, and before `assumed`."""
    date = -1 if heading == _START else cells.date(as_scalar(heading))
    later = {key for day, key in _headings(cells, body).items() if day > date} | {_ASSUMED}
    keys = [*body]
    first = next((n for n, key in enumerate(keys) if key in later), len(keys))
    body[heading] = {}
    for key in keys[first:]:
        body[key] = body.pop(key)
