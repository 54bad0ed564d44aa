"""A grid that works like a spreadsheet's: typing, lists of words, copy, paste and delete."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from hexside.dsl.edit.sheets.gestures import Spot
from hexside.dsl.edit.sheets.interchange import block_text
from hexside.dsl.edit.sheets.marks import Mark
from hexside.dsl.edit.sheets.sheet import Sheet

from .forms import ColorBox, word_box
from .grid_model import GridModel, Index

_Key = QKeySequence.StandardKey
_OWN_KEYS = _Key.Copy, _Key.Cut, _Key.Paste, _Key.Delete, _Key.SelectAll
_NARROWEST, _WIDEST, _ARROW = 58, 260, 22
_Hint, _Move = QStyledItemDelegate.EndEditHint, QTableView.CursorAction
_STEPS = {
    _Hint.SubmitModelCache: _Move.MoveDown,  # Enter.
    _Hint.EditNextItem: _Move.MoveNext,
    _Hint.EditPreviousItem: _Move.MovePrevious,
}


class GridView(QTableView):
    typed = Signal(int, int, str)
    paste_asked = Signal()
    clear_asked = Signal()

    def __init__(self, grid: GridModel) -> None:
        super().__init__(wordWrap=False)
        self.setAlternatingRowColors(True)
        self.grid = grid
        self.setModel(grid)
        self._editors = _Editors(self)
        self.setItemDelegate(self._editors)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        self.horizontalHeader().setHighlightSections(False)
        self.setMinimumHeight(60)

    def spots(self) -> list[Spot]:
        """Those selected, but for the empty last row."""
        spots = sorted((index.row(), index.column()) for index in self.selectedIndexes())
        return [spot for spot in spots if spot[0] < len(self.grid.sheet.rows)]

    def go_to(self, row: int, column: int) -> None:
        index = self.grid.index(min(row, self.grid.rowCount() - 1), column)
        flag = QItemSelectionModel.SelectionFlag.ClearAndSelect
        self.selectionModel().setCurrentIndex(index, flag)

    def show_sheet(
        self, sheet: Sheet, marks: Mapping[Spot, tuple[Mark, str]], is_other: bool
    ) -> None:
        """The cursor and the scroll bars stay, unless it is another grid."""
        bars = self.horizontalScrollBar(), self.verticalScrollBar()
        current, offsets = self.currentIndex(), [bar.value() * (not is_other) for bar in bars]
        row, column = (0, 0) if is_other else (max(current.row(), 0), max(current.column(), 0))
        if is_other:
            self.reset()
        if self.grid.show(sheet, marks) or is_other:
            self._fit_columns()
            self.go_to(row, min(column, len(sheet.columns) - 1))
            self.doItemsLayout()
            for bar, offset in zip(bars, offsets, strict=True):
                bar.setValue(offset)
        else:
            for number in range(len(sheet.columns)):
                needed = min(self.sizeHintForColumn(number), _WIDEST)
                self.setColumnWidth(number, max(self.columnWidth(number), needed))

    def closeEditor(self, editor: QWidget, hint: QStyledItemDelegate.EndEditHint) -> None:  # noqa: N802
        """The edit waits until now: one that reshapes the grid would free its editor under Qt."""
        entry, self._editors.entry = self._editors.entry, None
        super().closeEditor(editor, _Hint.NoHint)
        if entry is None:
            return
        row, column, text = entry
        if text != self.grid.text(row, column):
            before = self.grid.sheet
            self.typed.emit(row, column, text)
            if self.grid.sheet is before:  # It was refused, and the cursor stays for another try.
                return
        if step := _STEPS.get(hint):
            self.setCurrentIndex(self.moveCursor(step, Qt.KeyboardModifier.NoModifier))

    def _fit_columns(self) -> None:
        self.resizeColumnsToContents()
        for number, column in enumerate(self.grid.sheet.columns):
            wanted = self.columnWidth(number) + (_ARROW if column.offer.words else 10)
            self.setColumnWidth(number, min(max(wanted, _NARROWEST), _WIDEST))

    def copy(self) -> None:
        """The whole grid goes with its headings."""
        if not (spots := self.spots()):
            return
        rows, columns = (sorted({spot[axis] for spot in spots}) for axis in (0, 1))
        block = [[self.grid.text(row, column) for column in columns] for row in rows]
        sheet = self.grid.sheet
        if (len(rows), len(columns)) == (len(sheet.rows), len(sheet.columns)):
            block.insert(0, [" ".join(column.heading.split()) for column in sheet.columns])
        QApplication.clipboard().setText(block_text(block))

    def event(self, event: QEvent) -> bool:
        # The window would take these keys for the map and its tools.
        if event.type() is QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            is_typing = event.text().isprintable() and event.text() and not _is_command(event)
            if is_typing or any(map(event.matches, _OWN_KEYS)):
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(_Key.Copy) or event.matches(_Key.Cut):
            self.copy()
        if event.matches(_Key.Paste):
            self.paste_asked.emit()
        elif event.matches(_Key.Delete) or event.matches(_Key.Cut):
            self.clear_asked.emit()
        elif not event.matches(_Key.Copy):
            super().keyPressEvent(event)


def _is_command(event: QKeyEvent) -> bool:
    keys = Qt.KeyboardModifier
    return bool(event.modifiers() & (keys.ControlModifier | keys.AltModifier | keys.MetaModifier))


class _Editors(QStyledItemDelegate):
    def __init__(self, view: GridView) -> None:
        super().__init__(view)
        self._grid = view.grid
        self.entry: tuple[int, int, str] | None = None
        """The row, column and text of the editor that is about to close."""

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:  # noqa: N802
        offer = self._grid.sheet.columns[index.column()].offer
        if not offer.words:
            return ColorBox("", parent) if offer.is_color else QLineEdit(parent, frame=False)
        box = word_box(offer.words, editable=True)
        box.setParent(parent)
        box.view().setMinimumWidth(box.view().sizeHintForColumn(0) + _ARROW)
        box.activated.connect(lambda _: self._finish(box))
        return box

    def _finish(self, box: QComboBox) -> None:
        self.commitData.emit(box)
        self.closeEditor.emit(box, _Hint.SubmitModelCache)

    def setEditorData(self, editor: QWidget, index: Index) -> None:  # noqa: N802
        line = _line_of(editor)
        if not line.isModified():
            line.setText(self._grid.text(index.row(), index.column()))
            line.selectAll()

    def setModelData(self, editor: QWidget, model: object, index: Index) -> None:  # noqa: N802
        self.entry = index.row(), index.column(), _line_of(editor).text()


def _line_of(editor: QWidget) -> QLineEdit:
    line = editor.lineEdit() if isinstance(editor, QComboBox) else editor
    assert isinstance(line, QLineEdit)
    return line
