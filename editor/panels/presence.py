"""Puts a panel's work off for as long as nobody can see it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QDockWidget, QWidget


class Presence(QObject):
    """A dock behind another's tab gets no hide or show event, so the dock itself is asked."""

    left = Signal()

    def __init__(self, panel: QWidget, refresh: Callable[[], None]) -> None:
        super().__init__(panel)
        self._panel, self._refresh = panel, refresh
        self._is_stale, self.is_shown = True, False
        panel.installEventFilter(self)

    def outdate(self) -> None:
        self._is_stale = True
        if self.is_shown:
            self.catch_up()

    def catch_up(self) -> None:
        if self._is_stale:
            self._is_stale = False
            self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_adopted = event.type() is QEvent.Type.ParentChange
        if is_adopted and isinstance(dock := self._panel.parentWidget(), QDockWidget):
            dock.visibilityChanged.connect(self._follow)
        return False

    def _follow(self, is_shown: bool) -> None:
        self.is_shown = is_shown
        if is_shown:
            self.catch_up()
        else:
            self.left.emit()
