"""Asks for a place by name, completing it as it is typed."""

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtWidgets import (
    QCompleter,
    QDialog,
    QDialogButtonBox,
    QLabel,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from hexside.dsl.names import fold

from ..desk import Selection
from . import framing
from .canvas import Canvas
from .gazetteer import Gazetteer

_MOST_OFFERED = 200
_READABLE = 0.8  # Zoom.


def go_to(canvas: Canvas) -> None:
    labels = ask_for_hexes(canvas, "Go To", "A place, country, region, river or hex label:")
    if bounds := framing.bounds_of(canvas.plan, labels):
        centre, zoom = framing.framed(bounds, canvas.size())
        canvas.look_at(centre, min(zoom, max(canvas.zoom, _READABLE)))
        canvas.desk.select(Selection(frozenset(labels)))


def ask_for_hexes(
    canvas: Canvas, title: str, prompt: str, just_one: bool = False
) -> tuple[str, ...]:
    """None, if the designer thinks better of it."""
    dialog = _Asking(canvas, Gazetteer(canvas.scenery.chart.board), prompt, just_one)
    dialog.setWindowTitle(title)
    dialog.exec()
    dialog.deleteLater()
    return dialog.labels


class _Asking(QDialog):
    """It stays open until what is typed is on the map."""

    def __init__(self, parent: QWidget, gazetteer: Gazetteer, prompt: str, just_one: bool) -> None:
        super().__init__(parent)
        self.labels: tuple[str, ...] = ()
        self._gazetteer, self._just_one = gazetteer, just_one
        self._field, self._offers = QLineEdit(), QStringListModel(self)
        self._complaint = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        completer = QCompleter(self._offers, self)
        # Qt's own filter knows nothing of accents.
        completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._field.setCompleter(completer)
        self._field.textEdited.connect(self._offer)
        self._field.returnPressed.connect(self.accept)  # An open list keeps it from the dialog.
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        for widget in QLabel(prompt), self._field, self._complaint, buttons:
            column.addWidget(widget)
        self.setMinimumWidth(360)

    def _offer(self, text: str) -> None:
        typed, entries = fold(text), self._gazetteer.entries
        titles = [
            title for title in entries if typed in fold(title) and self._suits(entries[title])
        ]
        titles.sort(key=lambda title: (not fold(title).startswith(typed), fold(title)))
        self._offers.setStringList(titles[:_MOST_OFFERED])
        self._complaint.clear()

    def _suits(self, labels: tuple[str, ...]) -> bool:
        return len(labels) == 1 or not self._just_one

    def accept(self) -> None:
        text = self._field.text()
        if not (labels := self._gazetteer.find(text)):
            self._complaint.setText(self._gazetteer.complaint(text) if text.strip() else "")
        elif not self._suits(labels):
            self._complaint.setText("That is more than one hex. Give a label or a city.")
        else:
            self.labels = labels
            super().accept()
