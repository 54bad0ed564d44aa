"""The bar that finds and replaces in the source pane."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QWidget

from hexside.dsl.edit.splices import Edit, Splice

from ..desk import Desk
from .buttons import button
from .inks import MATCH
from .marked import Mark
from .pane import Pane
from .units import from_qt, offset_of, pasted

_MOST_MARKED = 300


class Finder(QWidget):
    def __init__(self, desk: Desk, pane: Pane) -> None:
        super().__init__()
        self._desk, self._pane = desk, pane
        self.sought = QLineEdit(placeholderText="Find")
        self.replacement = QLineEdit(placeholderText="Replace with")
        self.tally = QLabel()
        self.cased = button("Match case", self._search, "Aa")
        self.cased.setCheckable(True)
        self.replace_one = button("Replace this match", self._replace_one, "Replace")
        self.replace_all = button("Replace every match in this file", self._replace_all, "All")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2)
        for widget in (
            self.sought,
            button("Previous (Shift+F3)", self.previous, picture="find-previous"),
            button("Next (F3)", self.next, picture="find-next"),
            self.cased,
            self.tally,
            self.replacement,
            self.replace_one,
            self.replace_all,
            button("Close (Esc)", self._close, picture="find-close"),
        ):
            row.addWidget(widget)
        self.sought.textEdited.connect(self._search)
        desk.text_changed.connect(self._count)
        pane.replaced.connect(self._count)
        self.hide()

    def open(self, replacing: bool = False) -> None:
        selected = self._pane.textCursor().selectedText()
        if selected and "\u2029" not in selected:
            self.sought.setText(from_qt(selected))
        self.show()
        field = self.replacement if replacing and self.sought.text() else self.sought
        field.setFocus()
        field.selectAll()
        self._count()

    def next(self) -> None:
        matches, (_, end) = self._matches(), self._selected()
        self._go_to([each for each in matches if each[0] >= end] or matches)

    def previous(self) -> None:
        matches, (start, _) = self._matches()[::-1], self._selected()
        self._go_to([each for each in matches if each[0] < start] or matches)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.replacement.hasFocus():
            self._replace_one()
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.previous()
        else:
            self.next()

    def _search(self) -> None:
        matches, (start, _) = self._matches(), self._selected()
        self._go_to([each for each in matches if each[0] >= start] or matches)

    def _matches(self) -> list[tuple[int, int]]:
        sought, flags = self.sought.text(), 0 if self.cased.isChecked() else re.IGNORECASE
        found = re.finditer(re.escape(sought), self._pane.text, flags) if sought else ()
        return [each.span() for each in found]

    def _selected(self) -> tuple[int, int]:
        cursor, text = self._pane.textCursor(), self._pane.text
        return offset_of(text, cursor.selectionStart()), offset_of(text, cursor.selectionEnd())

    def _go_to(self, matches: list[tuple[int, int]]) -> None:
        self.show()
        if matches:
            self._pane.setTextCursor(self._pane.cursor_over(*matches[0]))
        self._count()

    def _count(self) -> None:
        if self.isHidden():
            return
        pane, matches, selected = self._pane, self._matches(), self._selected()
        here = f"{matches.index(selected) + 1} of " if selected in matches else ""
        self.tally.setText(f" {here}{len(matches) or 'None'} found " if self.sought.text() else "")
        first = max(sum(each < selected for each in matches) - _MOST_MARKED // 2, 0)
        near = matches[first : first + _MOST_MARKED]
        pane.mark("matches", (Mark(pane.cursor_over(*each), MATCH) for each in near))
        for widget in (self.replacement, self.replace_one, self.replace_all):
            widget.setEnabled(pane.file.is_own)

    def _replace_one(self) -> None:
        if (selected := self._selected()) in self._matches():
            end = selected[0] + len(self._replace([selected]))
            self._pane.setTextCursor(self._pane.cursor_over(end, end))
        self.next()

    def _replace_all(self) -> None:
        self._replace(matches := self._matches())
        self._desk.said.emit(f"Replaced {len(matches)} in {self._pane.file.name}")

    def _replace(self, matches: list[tuple[int, int]]) -> str:
        new, name = pasted(self.replacement.text()), self._pane.file.name
        splices = tuple(Splice(name, start, end, new) for start, end in matches)
        self._desk.type_in(Edit("Replace", splices), merge=False)
        return new

    def _close(self) -> None:
        self.hide()
        self._pane.mark("matches", ())
        self._pane.setFocus()
