"""The grid of each country's side and treasury in the scenario."""

from functools import partial

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from hexside.dsl.edit.scenario.scenarios import set_side, set_treasury, written_number

from ..desk import Desk
from ..stage import Stage

_Index = QModelIndex | QPersistentModelIndex
_COLUMNS = "Country", "Side", "Treasury"
_SIDE = 1
_NEUTRAL = "(neutral)"


class Powers(QTableWidget):
    def __init__(self, desk: Desk, stage: Stage) -> None:
        super().__init__(0, len(_COLUMNS))
        self._stage = stage
        self._rows: list[tuple[str, str, str]] = []
        self.setHorizontalHeaderLabels(_COLUMNS)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        self.setEditTriggers(self.editTriggers() | self.EditTrigger.SelectedClicked)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setItemDelegate(_Editors(desk, stage, self))
        stage.forces_changed.connect(self._refill)
        self._refill()

    def _refill(self) -> None:
        rows = []
        if position := self._stage.position:
            treasury = {name: written_number(n) for name, n in position.scenario.treasury.items()}
            sides = position.scenario.sides
            rows = [(n, sides[n] or _NEUTRAL, treasury.get(n, "")) for n in position.nations]
        if rows != self._rows:
            self._rows = rows
            self.setRowCount(len(rows))
            for row, texts in enumerate(rows):
                for column, text in enumerate(texts):
                    self._cell(row, column).setText(text)

    def _cell(self, row: int, column: int) -> QTableWidgetItem:
        if (item := self.item(row, column)) is None:
            self.setItem(row, column, item := QTableWidgetItem())
            if column == 0:
                item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsEditable)
            elif column != _SIDE:
                item.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        return item


class _Editors(QStyledItemDelegate):
    """They write to the text, and the grid follows from that."""

    def __init__(self, desk: Desk, stage: Stage, parent: QWidget) -> None:
        super().__init__(parent)
        self._desk, self._stage = desk, stage

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: _Index) -> QWidget:  # noqa: N802
        if index.column() != _SIDE or (position := self._stage.position) is None:
            return QLineEdit(parent)
        sides = QComboBox(parent)
        sides.addItem(_NEUTRAL, None)
        for side in position.ruleset.sides:
            sides.addItem(side, side)
        sides.activated.connect(lambda: self.commitData.emit(sides))
        return sides

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: _Index) -> None:  # noqa: N802
        nation = str(model.index(index.row(), 0).data())
        if isinstance(editor, QComboBox) and editor.currentText() != index.data():
            self._desk.perform(partial(set_side, nation=nation, side=editor.currentData()))
        elif isinstance(editor, QLineEdit) and editor.text() != index.data():
            self._desk.perform(partial(set_treasury, nation=nation, amount=editor.text()))
