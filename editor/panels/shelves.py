"""What a rack of counters holds, and how that is laid out and painted."""

import html
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPalette

from hexside.dsl.edit.scenario.stations import Lot, Station

from ..look import is_dark
from ..view.counter_art import CounterArt
from ..view.counters import ALARM

_TILE = QSize(50, 62)
_HEADING, _MARGIN = 24, 5
_NARROWEST_COLUMN = 2  # Tiles.


@dataclass(frozen=True)
class Tile:
    lot: Lot
    caption: str
    count: int | None
    """None for no limit."""
    remark: str

    @property
    def can_move(self) -> bool:
        """An empty pool still gives counters, which are then flagged."""
        return self.lot.station.date is None or (self.count or 0) > 0

    @property
    def tip(self) -> str:
        text = f"{self.lot.nation}: {self.lot.unit_type}\n{self.remark}"
        return f"<p style='white-space: pre'>{html.escape(text)}</p>"


@dataclass(frozen=True)
class Shelf:
    title: str
    station: Station
    tiles: tuple[Tile, ...]
    nation: str | None = None
    hexes: frozenset[str] = frozenset()
    """The area in which its counters are to be placed."""


class Arranged(NamedTuple):
    shelves: dict[Shelf, QRect]
    tiles: dict[Tile, QRect]
    least: QSize


Arrangement = Callable[[Sequence[Shelf], QSize], Arranged]


def downwards(shelves: Sequence[Shelf], room: QSize) -> Arranged:
    columns = max(1, (room.width() - 2 * _MARGIN) // _TILE.width())
    boxes, tiles, top = {}, dict[Tile, QRect](), 0
    for shelf in shelves:
        rows = math.ceil(len(shelf.tiles) / columns)
        box = boxes[shelf] = QRect(0, top, room.width(), _HEADING + rows * _TILE.height() + _MARGIN)
        tiles |= _filled(shelf, box, columns)
        top += box.height()
    return Arranged(boxes, tiles, QSize(0, top))


def across(shelves: Sequence[Shelf], room: QSize) -> Arranged:
    rows = max(1, (room.height() - _HEADING) // _TILE.height())
    boxes, tiles, left = {}, dict[Tile, QRect](), 0
    for shelf in shelves:
        columns = max(_NARROWEST_COLUMN, math.ceil(len(shelf.tiles) / rows))
        box = boxes[shelf] = QRect(left, 0, columns * _TILE.width() + 2 * _MARGIN, room.height())
        tiles |= _filled(shelf, box, columns)
        left += box.width()
    return Arranged(boxes, tiles, QSize(left, 0))


def _filled(shelf: Shelf, box: QRect, columns: int) -> dict[Tile, QRect]:
    first = QRect(box.topLeft() + QPoint(_MARGIN, _HEADING), _TILE)
    return {
        tile: first.translated(n % columns * _TILE.width(), n // columns * _TILE.height())
        for n, tile in enumerate(shelf.tiles)
    }


def paint_shelf(
    painter: QPainter, palette: QPalette, shelf: Shelf, box: QRect, is_target: bool
) -> None:
    heading, is_minor = QRect(box.topLeft(), QSize(box.width(), _HEADING - 2)), shelf.station.area
    if is_target:
        painter.fillRect(box, _faint(palette.highlight().color(), 0.25))
    if not is_minor:
        painter.fillRect(heading, _faint(palette.text().color(), 0.08))
    if shelf.station.date is not None:
        painter.fillRect(
            box.adjusted(box.width() - 1, 0, 0, 0), _faint(palette.text().color(), 0.2)
        )
    painter.save()
    font = QFont(painter.font())
    font.setBold(not is_minor)
    painter.setFont(font)
    painter.setPen((palette.placeholderText() if is_minor else palette.text()).color())
    room = heading.adjusted(_MARGIN + 2, 0, -_MARGIN, 0)
    title = painter.fontMetrics().elidedText(shelf.title, Qt.TextElideMode.ElideRight, room.width())
    painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, title)
    painter.restore()


def paint_tile(
    painter: QPainter, palette: QPalette, art: CounterArt, tile: Tile, box: QRect, is_held: bool
) -> None:
    painter.save()
    ink, count = palette.text().color(), 1 if tile.count is None else tile.count
    if count < 0 and tile.can_move:
        ink = QColor(ALARM).lighter(160 if is_dark() else 100)
    if is_held:
        ink = palette.highlightedText().color()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(palette.highlight())
        painter.drawRoundedRect(box, 4, 4)
    font = QFont(painter.font())
    font.setPixelSize(11)
    font.setBold(count < 0)
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(box.adjusted(0, 46, 0, 0), Qt.AlignmentFlag.AlignCenter, tile.caption)
    painter.setOpacity(1 if count > 0 else 0.5)
    art.draw(painter, tile.lot.nation, tile.lot.unit_type, (box.x() + 25, box.y() + 25))
    painter.restore()


def _faint(color: QColor, opacity: float) -> QColor:
    color.setAlphaF(opacity)
    return color
