"""A strip over the map for what the designer must not miss, without stopping the work."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from .desk import Desk

_SHOWN_FOR = 7000  # Milliseconds.
_STYLE = "background: #fbe7b2; color: #3d2f00; border-bottom: 1px solid #c9a43c; padding: 6px 10px"


class Notice(QLabel):
    """It floats, so that the map does not jump under the pointer."""

    def __init__(self, desk: Desk, over: QWidget) -> None:
        super().__init__(over, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self._desk, self._over = desk, over
        self.setStyleSheet(_STYLE)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_FOR)
        self._timer.timeout.connect(self._show_standing)
        desk.refused.connect(self._flash)
        desk.warned.connect(self._flash)
        desk.recompiled.connect(self._show_standing)
        over.installEventFilter(self)
        self._show_standing()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._show(self.text())
        return False

    def _flash(self, text: str) -> None:
        self._show(text)
        self._timer.start()

    def _show_standing(self) -> None:
        document = self._desk.document
        errors = [each for each in document.problems if each.is_error]
        text = ""
        if errors and not document.is_current:
            shown = (
                "This is the last good map." if document.compiled else "There is no map to show."
            )
            text = f"{shown} {errors[0].message}"
        self._show(text)

    def _show(self, text: str) -> None:
        self.setText(text)
        self.setGeometry(0, 0, self._over.width(), self.heightForWidth(self._over.width()))
        self.setVisible(bool(text))
