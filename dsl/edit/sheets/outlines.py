"""Makes a rule table, or changes all its headings at once, which a table for dice may need."""

import re
from dataclasses import dataclass

from hexside import schemas
from hexside.engine.values import Basic, Choice, Record, Type

from ...check.literals import TYPE_NAMES
from ...compiler import Compiled
from ...names import comma_separated, fold
from ..entries.data import Revision, body_of, check_new_name, revise
from ..entries.renaming import with_uses_renamed
from ..entries.yaml_writing import Body, Data, as_text
from ..splices import Edit, EditError
from ..workspace import Workspace
from .gestures import check_headings
from .shapes import Shape


@dataclass(frozen=True)
class Outline:
    name: str
    title: str
    rows_by: str
    rows: tuple[str, ...]
    columns_by: str
    columns: tuple[str, ...]
    gives: "Data | None"
    """None leaves it as it is."""
    otherwise: str


def axis_kinds() -> list[str]:
    table = schemas.part(schemas.part(schemas.load("data"), "$defs"), "table")
    rows_by = schemas.part(schemas.part(table, "properties"), "rows_by")
    return re.findall("`(.*?)`", "".join(schemas.words(rows_by, "description")))


def rolls_of(by: str) -> list[str]:
    """Every total, if these are dice."""
    dice = re.fullmatch(r"([1-9]?)d([1-9][0-9]?|100)", fold(by))
    count, faces = (int(dice[1] or 1), int(dice[2])) if dice else (1, 0)
    return [str(roll) for roll in range(count, count * faces + 1)]


def outline_of(compiled: Compiled, name: str) -> Outline:
    shape = Shape(body := body_of(compiled, "tables", name), Basic.TEXT)
    title, rows_by, columns_by, otherwise = (
        as_text(body.get(key)) for key in ("title", "rows_by", "columns_by", "otherwise")
    )
    rows, columns = tuple(shape.rows), tuple(shape.headings)
    return Outline(name, title, rows_by, rows, columns_by, columns, body.get("gives"), otherwise)


def shape_table(workspace: Workspace, old_name: str | None, outline: Outline) -> Edit:
    """A cell stays with its headings; or if those are new, where it was."""
    compiled, name = workspace.compiled, outline.name.strip()
    if old_name is None:
        check_new_name(compiled, "tables", name)
    if not outline.rows or bool(outline.columns) != bool(outline.columns_by):
        raise EditError("Give a heading for each row, and for each column if there are columns.")
    check_headings(outline.rows, "row")
    check_headings(outline.columns, "column")
    table = compiled.ruleset.tables.get(old_name or "")
    body = body_of(compiled, "tables", old_name) if old_name else {}
    gives = outline.gives or body.get("gives", "number")
    kind = table.gives if table and gives == body["gives"] else type_of(gives)
    old = Shape(body, table.gives if table else kind)
    wanted: Body = {
        "title": outline.title,
        "rows_by": outline.rows_by,
        "columns_by": outline.columns_by,
        "gives": gives,
        "columns": [*outline.columns],
        "rows": _rows(old, outline, kind),
        "otherwise": _otherwise(old, outline.otherwise, kind),
    }
    body = {key: value for key, value in (body | wanted).items() if value or body.get(key) == value}
    revision = Revision("tables", old_name or name, body, name)
    edit = revise(workspace, f"{'Change' if old_name else 'Add'} table {name}", [revision])
    return with_uses_renamed(workspace, edit, {old_name or name: name})


def type_of(written: Data) -> Type:
    if isinstance(written, dict):
        return Record(tuple((name, type_of(each)) for name, each in written.items()))
    if isinstance(written, list):
        if not written:
            raise EditError("Give the words that it can be, with commas between.")
        return Choice(tuple(map(as_text, written)))
    return TYPE_NAMES.get(fold(written), Basic.TEXT)


def _rows(old: Shape, outline: Outline, kind: Type) -> Body:
    new, rows = Shape({}, kind), {}
    columns = _sources(old.headings, outline.columns) or [0]
    is_kept = kind == old.gives or (isinstance(kind, Choice) and isinstance(old.gives, Choice))
    for heading, source in zip(outline.rows, _sources([*old.rows], outline.rows), strict=True):
        was = old.cells([*old.rows.values()][source]) if is_kept and source is not None else []
        found = (was[n] if n is not None and was else None for n in columns)
        cells = [new.cell(new.parts(None), None) if each is None else each for each in found]
        rows[heading] = cells if outline.columns else cells[0]
    return rows


def _sources(old: list[str], new: tuple[str, ...]) -> list[int | None]:
    """For each new heading, the old one whose cells it takes."""
    gone = (index for index, heading in enumerate(old) if heading not in new)
    return [old.index(heading) if heading in old else next(gone, None) for heading in new]


def _otherwise(old: Shape, text: str, kind: Type) -> Data:
    if as_text(before := old.body.get("otherwise", "")) == text:
        return before
    return [*comma_separated([text])] if isinstance(kind, Record) else text
