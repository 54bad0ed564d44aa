"""A check box for each layer of the map."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from .canvas import Canvas
from .layers import Layer


class LayerList(QListWidget):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self._canvas = canvas
        self.setMinimumHeight(60)
        self.setAccessibleName("Layers of the map")
        self.itemChanged.connect(self._ticked)
        canvas.scenery.layers_changed.connect(self._show_ticks)

    def showEvent(self, event: QShowEvent) -> None:
        """Only now have all the parts added their overlays."""
        titles = [*reversed(self._canvas.overlays), *map(str, Layer)]
        if titles != [self.item(row).text() for row in range(self.count())]:
            self.clear()
            self.addItems(titles)
            self._show_ticks()
        super().showEvent(event)

    def _show_ticks(self) -> None:
        for item in map(self.item, range(self.count())):
            is_hidden = item.text() in self._canvas.scenery.hidden
            item.setCheckState(Qt.CheckState.Unchecked if is_hidden else Qt.CheckState.Checked)

    def _ticked(self, item: QListWidgetItem) -> None:
        self._canvas.scenery.show_layer(item.text(), item.checkState() is Qt.CheckState.Checked)
