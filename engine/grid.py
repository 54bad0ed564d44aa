"""How a board numbers its hexes: labels to rows and columns to coordinates, and back."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from .geometry import Hex, Orientation


class Stagger(StrEnum):
    """Which rows of pointy hexes sit half a hex east, or columns of flat hexes half a hex south."""

    ODD = "odd"
    EVEN = "even"
    SLANT = "slant"
    BACKSLANT = "backslant"

    def drift(self, line: int) -> int:
        """How far a row's (or column's) numbers have drifted from the axial coordinate."""
        match self:
            case Stagger.ODD:
                return line // 2
            case Stagger.EVEN:
                return (line + 1) // 2
            case Stagger.SLANT:
                return 0
            case Stagger.BACKSLANT:
                return line


class Lettering(StrEnum):
    """How the first part of a label is written, and for letters what follows Z."""

    DIGITS = "digits"
    DOUBLED = "doubled"  # Z, AA, BB
    SPREADSHEET = "spreadsheet"  # Z, AA, AB


# The last row or column that a label can hold: five digits, or ZZZ.
_LAST_NUMBER = 99_999
_LAST_LETTERS = 18_278


class Cell(NamedTuple):
    """A hex's column and row, counted across all sheets."""

    column: int
    row: int


@dataclass(frozen=True)
class Sheet:
    """A part of the board that numbers its hexes from 1, and how many lie before it."""

    name: str
    columns: int
    rows: int
    columns_before: int = 0
    rows_before: int = 0

    def local(self, cell: Cell) -> Cell | None:
        column, row = cell.column - self.columns_before, cell.row - self.rows_before
        return Cell(column, row) if 1 <= column <= self.columns and 1 <= row <= self.rows else None


@dataclass(frozen=True)
class Grid:
    orientation: Orientation = Orientation.FLAT
    stagger: Stagger = Stagger.EVEN
    lettering: Lettering = Lettering.DIGITS
    row_first: bool = False
    digits: int = 2
    rows_run_north: bool = False
    columns_run_west: bool = False
    sheets: tuple[Sheet, ...] = ()

    def hex(self, cell: Cell) -> Hex:
        x = -cell.column if self.columns_run_west else cell.column
        y = -cell.row if self.rows_run_north else cell.row
        if self.orientation is Orientation.POINTY:
            return Hex(x - self.stagger.drift(y), y)
        return Hex(x, y - self.stagger.drift(x))

    def cell(self, at: Hex) -> Cell:
        if self.orientation is Orientation.POINTY:
            x, y = at.q + self.stagger.drift(at.r), at.r
        else:
            x, y = at.q, at.r + self.stagger.drift(at.q)
        return Cell(-x if self.columns_run_west else x, -y if self.rows_run_north else y)

    def label(self, cell: Cell) -> str | None:
        """The cell's label, or None where the scheme has none for it."""
        if not self.sheets:
            return self._label_on_sheet(cell)
        for sheet in self.sheets:
            if (local := sheet.local(cell)) and (label := self._label_on_sheet(local)):
                return f"{sheet.name}:{label}"
        return None

    def read(self, label: str) -> Cell | None:
        """The cell that a label names, in any letter case, or None if it is no label here."""
        if not self.sheets:
            return self._read_on_sheet(label)
        name, _, rest = label.partition(":")
        sheet = next((s for s in self.sheets if s.name.casefold() == name.casefold()), None)
        if sheet is None or (local := self._read_on_sheet(rest)) is None:
            return None
        cell = Cell(local.column + sheet.columns_before, local.row + sheet.rows_before)
        return cell if sheet.local(cell) else None

    def _label_on_sheet(self, cell: Cell) -> str | None:
        first, second = (cell.row, cell.column) if self.row_first else cell
        if self.lettering is Lettering.DIGITS:
            fits = min(cell) >= 0 and max(cell) < 10**self.digits
            return f"{first:0{self.digits}}{second:0{self.digits}}" if fits else None
        if not (1 <= first <= _LAST_LETTERS and 0 <= second <= _LAST_NUMBER):
            return None
        return f"{self._letters(first)}{second:0{self.digits}}"

    def _read_on_sheet(self, label: str) -> Cell | None:
        found = self._pattern.fullmatch(label.upper())
        if found is None:
            return None
        head, second = found["head"], int(found["tail"])
        first = int(head) if self.lettering is Lettering.DIGITS else self._number(head)
        if first > _LAST_LETTERS:
            return None
        return Cell(second, first) if self.row_first else Cell(first, second)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        number = f"[0-9]{{{self.digits}}}"
        head, tail = {
            Lettering.DIGITS: (number, number),
            Lettering.DOUBLED: (r"([A-Z])\2*", "[0-9]{1,5}"),
            Lettering.SPREADSHEET: ("[A-Z]{1,3}", "[0-9]{1,5}"),
        }[self.lettering]
        return re.compile(f"(?P<head>{head})(?P<tail>{tail})")

    def _letters(self, number: int) -> str:
        laps, letter = divmod(number - 1, 26)
        last = chr(ord("A") + letter)
        if self.lettering is Lettering.DOUBLED:
            return last * (laps + 1)
        return self._letters(laps) + last if laps else last

    def _number(self, letters: str) -> int:
        last = ord(letters[-1]) - ord("A") + 1
        if self.lettering is Lettering.DOUBLED:
            return 26 * (len(letters) - 1) + last
        return 26 * self._number(letters[:-1]) + last if len(letters) > 1 else last
