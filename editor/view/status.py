"""The status line: what is under the pointer, and the zoom.

Each label has one size whatever it says, so that it never makes the window lay itself out again.
"""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from .canvas import Canvas
from .gazetteer import Landmarks
from .pointer import Pointer

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class HexStatus(QLabel):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, alignment=_RIGHT)
        self.setFixedSize(self.fontMetrics().size(0, "n" * 58))
        self._scenery = canvas.scenery
        self._label: str | None = None
        self._landmarks: Landmarks | None = None
        canvas.hovered.connect(self._follow)
        canvas.scenery.redrawn.connect(self._catch_up)

    def _follow(self, pointer: Pointer | None) -> None:
        if (label := pointer.hex if pointer else None) != self._label:
            self._label = label
            self._show()

    def _catch_up(self) -> None:
        self._landmarks = None
        self._show()

    def _show(self) -> None:
        chart, label = self._scenery.chart, self._label
        if label is None or label not in chart.board.terrain:
            self.clear()
            return
        self._landmarks = self._landmarks or Landmarks(chart.board)
        terrain = chart.board.terrain_kinds.get(chart.board.terrain[label])
        facts = (
            label,
            terrain and terrain.title,
            chart.board.country.get(label),
            label in chart.held and f"held by {chart.held[label]}",
            self._landmarks.position(label),
        )
        text = " · ".join(fact for fact in facts if fact)
        self.setText(
            self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, self.width())
        )


class ZoomStatus(QLabel):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(alignment=_RIGHT)
        self._canvas = canvas
        self.setToolTip("Zoom")
        self.setFixedSize(self.fontMetrics().size(0, "  000.0%"))
        canvas.view_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        zoom = self._canvas.zoom
        self.setText(f"{zoom:.0%}" if zoom >= 0.1 else f"{zoom:.1%}")
