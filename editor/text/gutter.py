"""The line numbers beside the source pane. A line with a problem has a mark."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from .inks import Ink, color

_MARGIN = 8


class Gutter(QWidget):
    def __init__(self, pane: QPlainTextEdit, marks: Callable[[], Mapping[int, Ink]]) -> None:
        """`marks` gives an ink for some lines, which count from 0."""
        super().__init__(pane)
        self._pane, self._marks = pane, marks
        pane.blockCountChanged.connect(self.fit)
        pane.updateRequest.connect(self._repaint)

    def fit(self) -> None:
        digits = max(len(str(self._pane.blockCount())), 3)
        width = self.fontMetrics().horizontalAdvance("9" * digits) + 2 * _MARGIN
        self._pane.setViewportMargins(width, 0, 0, 0)
        inside = self._pane.contentsRect()
        self.setGeometry(inside.left(), inside.top(), width, inside.height())

    def _repaint(self) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        pane, palette, marks = self._pane, self.palette(), self._marks()
        block, current = pane.firstVisibleBlock(), pane.textCursor().blockNumber()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), palette.alternateBase())
            while block.isValid():
                box = pane.blockBoundingGeometry(block).translated(pane.contentOffset())
                if box.top() > self.height():
                    break
                number, height = block.blockNumber(), self.fontMetrics().height()
                role = QPalette.ColorRole.Text
                painter.setPen(
                    palette.color(role if number == current else QPalette.ColorRole.PlaceholderText)
                )
                if ink := marks.get(number):
                    painter.fillRect(QRectF(0, box.top(), 4, height), color(ink))
                    painter.setPen(color(ink))
                room = QRectF(0, box.top(), self.width() - _MARGIN, height)
                painter.drawText(room, Qt.AlignmentFlag.AlignRight, str(number + 1))
                block = block.next()
