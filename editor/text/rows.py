"""A tree of rows that lead to places in the text."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from hexside.dsl.diagnostics import Diagnostic
from hexside.dsl.source import Span

from ..look import icon
from .plain import place_of, tooltip


class Row(NamedTuple):
    text: str
    span: Span | None = None
    picture: str = ""
    inside: Sequence["Row"] = ()
    is_open: bool = True
    subject: object = None
    """What it stands for, if the panel needs to know."""
    is_picked: bool = False
    """A click on its words only selects it. Its place, a double click or Enter leads on."""


def problem_row(problem: Diagnostic) -> Row:
    inside = [
        *(Row(line) for line in (problem.hint, *problem.detail) if line),
        *(Row(note.text[:1].upper() + note.text[1:], note.span) for note in problem.notes),
    ]
    picture = "problem-error" if problem.is_error else "problem-warning"
    return Row(problem.message, problem.span, picture, inside, subject=problem)


class Rows(QTreeWidget):
    chosen = Signal(object)
    """A `Row` that has a span, on a click or Enter."""

    def __init__(self, when_empty: str) -> None:
        super().__init__(columnCount=2)
        self.when_empty = when_empty
        self._rows: dict[QTreeWidgetItem, Row] = {}
        self.shown: Sequence[Row] = ()
        self.setHeaderHidden(True)
        self.setWordWrap(True)
        self.setExpandsOnDoubleClick(False)
        self.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.itemClicked.connect(self._clicked)
        self.itemActivated.connect(self._choose)

    @property
    def current(self) -> Row | None:
        """The outermost row round the current one."""
        item = self.currentItem()
        while item and (parent := item.parent()):
            item = parent
        return self._rows.get(item) if item else None

    def show_rows(self, rows: Sequence[Row]) -> None:
        """A row with the same words as before stays open or shut, and current."""
        if rows == self.shown:
            return
        scroll, old = self.verticalScrollBar().value(), self.currentItem()
        current = old.text(0) if old else None
        were_open = {row.text: item.isExpanded() for item, row in self._rows.items() if row.inside}
        self._rows, self.shown = {}, rows
        self.clear()
        self._rows = dict(_planted(self.invisibleRootItem(), rows))
        for item, row in self._rows.items():
            item.setExpanded(were_open.get(row.text, row.is_open))
            if row.text == current and not self.currentItem():
                self.setCurrentItem(item)
        self._tint()
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scroll)

    def _tint(self) -> None:
        for item, row in self._rows.items():
            item.setIcon(0, icon(row.picture) if row.picture else QIcon())
            item.setForeground(1, self.palette().link())

    def _clicked(self, item: QTreeWidgetItem, column: int) -> None:
        if column or not self._rows[item].is_picked:
            self._choose(item)

    def _choose(self, item: QTreeWidgetItem) -> None:
        row = self._rows[item]
        if row.span:
            self.chosen.emit(row)
        elif parent := item.parent():
            self._choose(parent)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.PaletteChange:
            self._tint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()  # Wrapped rows change their height.

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().placeholderText().color())
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect(), flags, self.when_empty)


def _planted(parent: QTreeWidgetItem, rows: Sequence[Row]) -> Iterator[tuple[QTreeWidgetItem, Row]]:
    for row in rows:
        item = QTreeWidgetItem(parent, [row.text, place_of(row.span) if row.span else ""])
        item.setToolTip(0, tooltip(row.text))
        yield item, row
        yield from _planted(item, row.inside)
