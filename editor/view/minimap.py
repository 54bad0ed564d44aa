"""The whole map in small, with a frame around what is in view. A click or a drag goes there."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QWidget

from .canvas import Canvas, surround
from .layers import Layer

_MARGIN = 6


class Minimap(QWidget):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self._canvas, self._scenery = canvas, canvas.scenery
        self._picture = QImage()
        self.setMinimumSize(100, 70)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName("Overview of the map")
        canvas.view_changed.connect(self.update)
        canvas.scenery.changed.connect(self._forget)

    def sizeHint(self) -> QSize:
        return QSize(280, 190)

    def transform(self) -> QTransform:
        """From the plan to the widget."""
        bounds = self._scenery.mosaic.bounds
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        scale = min(room.width() / bounds.width(), room.height() / bounds.height())
        shift = room.center() - bounds.center() * scale
        return QTransform(scale, 0, 0, scale, shift.x(), shift.y())

    def _forget(self) -> None:
        self._picture = QImage()
        self.update()

    def _painted(self, ratio: float) -> QImage:
        scenery, transform = self._scenery, self.transform()
        mosaic, picture = scenery.mosaic, QImage(self.size() * ratio, QImage.Format.Format_RGB32)
        picture.setDevicePixelRatio(ratio)
        picture.fill(surround())
        with QPainter(picture) as painter:
            painter.setTransform(transform)
            mosaic.paint_whole(painter, transform.m11() * ratio)
            if Layer.CONTROL not in scenery.hidden:
                mosaic.paint_control(painter, scenery.chart, mosaic.bounds)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for each in scenery.emphases():
                each.paint(painter, mosaic.bounds, 1.5 * ratio)
            for title, paint in self._canvas.miniatures.items():
                if title not in scenery.hidden:
                    paint(painter)
        return picture

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._picture.size() != self.size() * ratio:
            self._picture = self._painted(ratio)
        inside = QRectF(self.rect()).adjusted(1, 1, -2, -2)
        frame = (self.transform().mapRect(self._canvas.area()) & inside).toAlignedRect()
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._picture)
            for color, width in ("#ffffff", 3), ("#22252a", 1):
                painter.setPen(QPen(QColor(color), width))
                painter.drawRect(frame)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange:
            self._forget()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            point = self.transform().inverted()[0].map(event.position())
            self._canvas.look_at((point.x(), point.y()), self._canvas.zoom, moving=True)
