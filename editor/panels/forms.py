"""A dialog that makes one gesture and stays open if that is refused, and the boxes of forms."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QColor, QIcon, QPixmap
from PySide6.QtWidgets import (
    QColorDialog,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QLabel,
    QLineEdit,
    QWidget,
)

from hexside.dsl.edit.splices import Edit
from hexside.dsl.edit.workspace import Workspace

from ..desk import Desk
from ..look import is_dark


class FormDialog(QDialog):
    def __init__(self, desk: Desk, parent: QWidget | None, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.desk, self.form, self.complaint = desk, QFormLayout(), plain_label()
        self.complaint.setStyleSheet(f"color: {'#ff9d8f' if is_dark() else '#a8261a'}")
        self.complaint.hide()
        self.page = QGridLayout(self)
        self.page.addLayout(self.form, 0, 0)
        self.page.addWidget(self.complaint, 1, 0, 1, 2)
        self.page.setColumnMinimumWidth(0, 320)

    def gesture(self, workspace: Workspace) -> Edit:
        raise NotImplementedError

    def run(self) -> bool:
        """Whether the gesture was made."""
        self.desk.refused.connect(self._complain)
        self._add_buttons()
        made = self.exec() == QDialog.DialogCode.Accepted
        self.desk.refused.disconnect(self._complain)
        self.deleteLater()
        return made

    def accept(self) -> None:
        if self.desk.perform(self.gesture):
            super().accept()

    def _add_buttons(self) -> None:
        """Only after the fields, since the keys go first to what was added first."""
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel, self)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.page.addWidget(buttons, 2, 0, 1, 2)

    def _complain(self, text: str) -> None:
        self.complaint.setText(text)
        self.complaint.show()


class ColorBox(QLineEdit):
    """A colour as text, with a swatch that opens a chooser."""

    def __init__(self, color: str = "", parent: QWidget | None = None) -> None:
        super().__init__(parent, placeholderText="#rrggbb")
        self._swatch = QAction("Choose a colour", self)
        self._swatch.triggered.connect(self._choose)
        self.addAction(self._swatch, QLineEdit.ActionPosition.LeadingPosition)
        self.textChanged.connect(self._show)
        self.setText(color)
        self._show()

    def _show(self) -> None:
        color, swatch = QColor(self.text().strip()), QPixmap(16, 16)
        swatch.fill(color if color.isValid() else self.palette().mid().color())
        self._swatch.setIcon(QIcon(swatch))

    def _choose(self) -> None:
        if (color := QColorDialog.getColor(QColor(self.text().strip()), self)).isValid():
            self.setText(color.name())


def word_box(words: Iterable[str], text: str | None = None, editable: bool = False) -> QComboBox:
    """However long its words are, it can be narrow."""
    box = QComboBox(editable=editable, maxVisibleItems=20, minimumContentsLength=8)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
    box.addItems(list(words))
    if text is not None:
        if not editable and box.findText(text) < 0:
            box.addItem(text)
        box.setCurrentText(text)
    return box


def plain_label(text: str = "") -> QLabel:
    return QLabel(text, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
