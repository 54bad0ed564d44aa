"""A small flat button for a panel's own commands."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolButton

from ..look import icon

_BESIDE = Qt.ToolButtonStyle.ToolButtonTextBesideIcon


def button(tip: str, run: Callable[[], object], text: str = "", picture: str = "") -> QToolButton:
    made = QToolButton(autoRaise=True)
    made.setText(text)
    made.setToolTip(tip)
    made.setAccessibleName(tip)
    if picture:
        made.setIcon(icon(picture))
        made.setToolButtonStyle(_BESIDE if text else Qt.ToolButtonStyle.ToolButtonIconOnly)
    made.clicked.connect(lambda: run())
    return made
