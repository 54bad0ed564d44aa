"""Asks the designer a question that cannot wait."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget


def ask(
    parent: QWidget | None, text: str, more: str, buttons: Mapping[str, QMessageBox.ButtonRole]
) -> str:
    """The title of the button that is pressed. The first is the default."""
    box = QMessageBox(
        QMessageBox.Icon.Warning, "Hexside", f"{text}\n\n{more}".strip(), parent=parent
    )
    box.setTextFormat(Qt.TextFormat.PlainText)  # The text may hold names from a ruleset.
    titles = {box.addButton(title, role): title for title, role in buttons.items()}
    box.setDefaultButton(next(iter(titles)))
    box.exec()
    return next((title for button, title in titles.items() if button is box.clickedButton()), "")
