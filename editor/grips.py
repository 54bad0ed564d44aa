"""A panel that has a tab to name it gets a thin grip in place of its title bar."""

from PySide6.QtCore import QObject, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QDockWidget, QMainWindow, QWidget


class Grip(QWidget):
    """It leaves drags and double clicks to the dock, which takes them as on a title bar."""

    def __init__(self, dock: QDockWidget) -> None:
        super().__init__(dock)
        self.hide()
        self.setToolTip("Drag to move this panel. Right-click to float or close it.")
        self.setCursor(Qt.CursorShape.SizeAllCursor)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        floating, closing = QAction("Float", self), QAction("Close", self)
        floating.triggered.connect(lambda: dock.setFloating(True))
        closing.triggered.connect(dock.close)
        self.addActions([floating, closing])

    def sizeHint(self) -> QSize:
        return QSize(40, 8)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for step in range(-4, 5):
                at = self.rect().center() + QPoint(5 * step, 0)
                painter.fillRect(at.x(), at.y(), 2, 2, self.palette().placeholderText())


class Grips(QObject):
    def __init__(self, window: QMainWindow, docks: list[QDockWidget]) -> None:
        super().__init__(window)
        self._window, self._grips = window, {dock: Grip(dock) for dock in docks}
        # Qt reports a move before its layout has taken it in.
        self._soon = QTimer(self, singleShot=True, interval=20)
        self._soon.timeout.connect(self.fit)
        for dock in docks:
            for signal in (dock.dockLocationChanged, dock.topLevelChanged, dock.visibilityChanged):
                signal.connect(self._fit_soon)

    def fit(self) -> None:
        if QApplication.mouseButtons():  # A panel in hand must keep what it is held by.
            self._soon.start()
            return
        for dock, grip in self._grips.items():
            has_tab = not dock.isFloating() and any(
                not other.isHidden() and not other.isFloating()
                for other in self._window.tabifiedDockWidgets(dock)
            )
            if has_tab == grip.isHidden():
                dock.setTitleBarWidget(grip if has_tab else None)  # type: ignore[arg-type]
                grip.setVisible(has_tab)

    def _fit_soon(self) -> None:
        self._soon.start()
