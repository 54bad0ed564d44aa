"""Asks for a scenario's name, and for a new one, what it is based on."""

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget


class ScenarioDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, name: str, bases: Sequence[str] = ()) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(340)
        self.name_field, self.bases = QLineEdit(name), QComboBox()
        self.name_field.selectAll()
        self.bases.addItem("Nothing: an empty map", None)
        for each in bases:
            self.bases.addItem(each, each)
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.name_field.textChanged.connect(
            lambda text: buttons.button(kinds.Ok).setEnabled(bool(text.strip()))
        )
        form = QFormLayout(self)
        form.addRow("&Name", self.name_field)
        if bases:
            form.addRow("&Based on", self.bases)
        form.addRow(buttons)

    def run(self) -> bool:
        is_accepted = bool(self.exec())
        self.deleteLater()  # The garbage collector could free it in the middle of anything.
        return is_accepted

    @property
    def name(self) -> str:
        return " ".join(self.name_field.text().split())

    @property
    def basis(self) -> str | None:
        return str(name) if (name := self.bases.currentData()) else None
