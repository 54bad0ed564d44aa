"""Turns what is typed, pasted and clicked in a grid into gestures."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from hexside.dsl.edit.entries.offers import Offer
from hexside.dsl.edit.sheets import gestures
from hexside.dsl.edit.sheets.interchange import read_block
from hexside.dsl.edit.sheets.sheet import NewColumn, Subject
from hexside.dsl.edit.splices import Edit
from hexside.dsl.edit.workspace import Workspace

from ..desk import Desk
from ..look import icon
from .grid_dialogs import HeadingDialog
from .grid_view import GridView


def action(parent: QWidget, title: str, picture: str, run: Callable[[], object]) -> QAction:
    made = QAction(icon(picture), title, parent) if picture else QAction(title, parent)
    made.triggered.connect(lambda: run())
    return made


class GridCommands:
    def __init__(self, desk: Desk, view: GridView) -> None:
        self._desk, self._view = desk, view
        self.subject: Subject | None = None
        self._new_column: tuple[Offer, bool] | None = None
        self.add_row = action(view, "Add Row…", "row-add", self._add_row)
        self.remove_rows = action(view, "Remove Rows", "row-remove", self._remove_rows)
        self.add_column = action(view, "Add Column…", "column-add", self._add_column)
        self.rename_column = action(view, "Rename Column…", "column-rename", self._rename_column)
        self.remove_column = action(view, "Remove Column", "column-remove", self._remove_column)
        self.on_bar = [self.add_row, self.remove_rows]
        self.on_bar += [self.add_column, self.rename_column, self.remove_column]
        copy, paste = action(view, "Copy", "", view.copy), action(view, "Paste", "", self._paste)
        view.addActions([copy, paste, *self.on_bar])
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        view.selectionModel().selectionChanged.connect(lambda *_: self._enable())
        view.horizontalHeader().sectionDoubleClicked.connect(lambda _: self.rename_column.trigger())
        view.paste_asked.connect(self._paste)
        view.clear_asked.connect(self._clear)
        view.typed.connect(self._type)

    def turn_to(self, subject: Subject | None, new_column: tuple[Offer, bool] | None) -> None:
        self.subject, self._new_column = subject, new_column
        self._enable()

    def _enable(self) -> None:
        self.add_row.setEnabled(self.subject is not None)
        self.remove_rows.setEnabled(bool(self._view.spots()))
        self.add_column.setEnabled(self._new_column is not None)
        self.rename_column.setEnabled(bool(self._column()))
        self.remove_column.setEnabled(bool(self._column()))

    def _column(self) -> str:
        """The name of the current column, if it can be renamed."""
        columns, number = self._view.grid.sheet.columns, self._view.currentIndex().column()
        return (columns[number].name if 0 <= number < len(columns) else None) or ""

    def _perform(self, gesture: Callable[[Workspace, Subject], Edit]) -> None:
        if subject := self.subject:
            self._desk.perform(lambda workspace: gesture(workspace, subject))

    def _type(self, row: int, column: int, text: str) -> None:
        self._perform(lambda w, s: gestures.fill(w, s, {(row, column): text}, f"Edit {s.title}"))

    def _clear(self) -> None:
        if any(column == 0 for _, column in self._view.spots()):
            self._remove_rows()
        elif texts := dict.fromkeys(self._view.spots(), ""):
            self._perform(lambda w, s: gestures.fill(w, s, texts, f"Clear in {s.title}"))

    def _paste(self) -> None:
        spots, current = self._view.spots(), self._view.currentIndex()
        corner = min(spots, default=(max(current.row(), 0), max(current.column(), 0)))

        def paste(workspace: Workspace, subject: Subject) -> Edit:
            block = read_block(QApplication.clipboard().text())
            if len(spots) > 1 and [len(row) for row in block] == [1]:
                texts = dict.fromkeys(spots, block[0][0])
                return gestures.fill(workspace, subject, texts, f"Paste into {subject.title}")
            return gestures.paste(workspace, subject, corner, block)

        self._perform(paste)

    def _remove_rows(self) -> None:
        self._perform(lambda w, s: gestures.remove_rows(w, s, {r for r, _ in self._view.spots()}))

    def _remove_column(self) -> None:
        self._perform(lambda w, s: gestures.remove_column(w, s, self._column()))

    def _add_row(self) -> None:
        sheet = self._view.grid.sheet
        offer = sheet.columns[0].offer
        if self._ask("Add row", offer, lambda w, s, new: gestures.add_row(w, s, new.name)):
            self._view.go_to(len(sheet.rows), min(1, len(sheet.columns) - 1))

    def _add_column(self) -> None:
        if self._new_column:
            offer, is_typed = self._new_column
            self._ask("Add column", offer, gestures.add_column, "", is_typed)

    def _rename_column(self) -> None:
        def rename(workspace: Workspace, subject: Subject, new: NewColumn) -> Edit:
            return gestures.rename_column(workspace, subject, old, new.name)

        if (old := self._column()) and self._new_column:
            self._ask("Rename column", self._new_column[0], rename, old)

    def _ask(
        self,
        title: str,
        offer: Offer,
        gesture: Callable[[Workspace, Subject, NewColumn], Edit],
        text: str = "",
        is_typed: bool = False,
    ) -> bool:
        def make(workspace: Workspace, new: NewColumn) -> Edit:
            assert self.subject
            return gesture(workspace, self.subject, new)

        return HeadingDialog(self._desk, self._view, title, offer, make, text, is_typed).run()
