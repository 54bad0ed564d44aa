"""Blocks of cells as spreadsheets put them on the clipboard: parted by tabs, quoted as in Excel."""

import csv
import io
from collections.abc import Iterable

from ..splices import EditError


def block_text(rows: Iterable[Iterable[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, csv.excel_tab).writerows(rows)
    return text.getvalue()


def read_block(text: str) -> list[list[str]]:
    """Without the empty rows at its end."""
    try:
        rows = list(csv.reader(io.StringIO(text.lstrip("\ufeff"), newline=""), csv.excel_tab))
    except csv.Error as error:
        raise EditError("The clipboard does not hold cells of a spreadsheet.") from error
    while len(rows) > 1 and not "".join(rows[-1]).strip():
        rows.pop()
    return [row or [""] for row in rows]
