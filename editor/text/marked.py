"""A text widget with line numbers, colours, and marks that move with the text."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QEvent
from PySide6.QtGui import (
    QFontDatabase,
    QHelpEvent,
    QResizeEvent,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QToolTip

from .gutter import Gutter
from .inks import CURRENT_LINE, Highlighter, Ink, color
from .plain import tooltip


class Mark(NamedTuple):
    cursor: QTextCursor
    ink: Ink
    message: str = ""
    """With one, the mark is an underline; otherwise a wash."""


class MarkedText(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self.marks: dict[str, list[Mark]] = {}
        """By whoever put them there."""
        self.highlighter = Highlighter(self.document())
        self._gutter = Gutter(self, self._troubled_lines)
        self.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.setTabStopDistance(4 * self.fontMetrics().horizontalAdvance(" "))
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.cursorPositionChanged.connect(self._show_marks)

    def mark(self, owner: str, marks: Iterable[Mark]) -> None:
        self.marks[owner] = list(marks)
        self._show_marks()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._gutter.fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.PaletteChange:
            self.highlighter.follow_theme()
            self._show_marks()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() is not QEvent.Type.ToolTip or not isinstance(event, QHelpEvent):
            return super().viewportEvent(event)
        at = self.cursorForPosition(event.pos()).position()
        messages = (
            message
            for cursor, _, message in self._underlines()
            if cursor.selectionStart() <= at <= cursor.selectionEnd()
        )
        QToolTip.showText(event.globalPos(), tooltip("\n\n".join(messages)), self)
        return True

    def _underlines(self) -> list[Mark]:
        return [mark for marks in self.marks.values() for mark in marks if mark.message]

    def _troubled_lines(self) -> dict[int, Ink]:
        line_at = self.document().findBlock
        return {line_at(m.cursor.selectionStart()).blockNumber(): m.ink for m in self._underlines()}

    def _show_marks(self) -> None:
        cursor = self.textCursor()
        cursor.clearSelection()
        line = _selection(Mark(cursor, CURRENT_LINE))
        line.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        marks = (mark for marks in self.marks.values() for mark in marks)
        self.setExtraSelections([line, *map(_selection, marks)])
        self._gutter.update()


def _selection(mark: Mark) -> QTextEdit.ExtraSelection:
    selection, look = QTextEdit.ExtraSelection(), QTextCharFormat()
    if mark.message:
        look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        look.setUnderlineColor(color(mark.ink))
    else:
        look.setBackground(color(mark.ink))
    selection.cursor, selection.format = mark.cursor, look
    return selection
