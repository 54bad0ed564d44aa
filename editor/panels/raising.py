"""Brings a panel to the front."""

from PySide6.QtWidgets import QDockWidget, QWidget


def bring_forward(panel: QWidget) -> None:
    """Opens its dock if that is closed, or behind another tab."""
    if isinstance(dock := panel.parentWidget(), QDockWidget):
        dock.show()
        dock.raise_()
