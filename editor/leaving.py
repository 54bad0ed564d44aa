"""Takes apart, while Python is still whole, what Qt would otherwise free after it has gone."""

import atexit
from functools import cache

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QMainWindow
from shiboken6 import Shiboken

from .desk import Desk


@cache
def tidy_at_exit() -> None:
    atexit.register(_tidy)  # Later than PySide's own, so it runs sooner.


def _tidy() -> None:
    if QApplication.instance() is None:
        return
    for window in QApplication.topLevelWidgets():
        if isinstance(window, QMainWindow) and (desk := window.findChild(Desk)):
            desk.close()
            window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    # Some platforms keep the clipboard's data to the very end, and its destructor calls Python.
    clipboard = QApplication.clipboard()
    for mode in (clipboard.Mode.Clipboard, clipboard.Mode.Selection):
        if (data := clipboard.mimeData(mode)) and Shiboken.createdByPython(data):
            clipboard.setText(data.text(), mode)
