"""The map at one scale, kept as square pictures so that panning only copies pixels."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from itertools import product

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QRegion, QTransform

from .sprites import clear_image

_SIZE = 256  # Pixels.
_MOST = 400  # 100 MB, and more than twice a 4K screen.
_Key = tuple[int, int]


class Tiles:
    """Rectangles of whole numbers count pixels from the plan's origin."""

    def __init__(self, scale: float, draw: Callable[[QPainter, QRectF], None]) -> None:
        self.scale, self._draw = scale, draw
        self._to_pixels = QTransform.fromScale(scale, scale)
        self._images: OrderedDict[_Key, QImage] = OrderedDict()
        self._stale: dict[_Key, QRect] = {}

    def spoil(self, areas: Iterable[QRectF]) -> None:
        """These parts of the plan are painted again when next they are shown."""
        for area in areas:
            pixels = self._to_pixels.mapRect(area).toAlignedRect().adjusted(-2, -2, 2, 2)
            for key in self._images.keys() & _keys(pixels):
                self._stale[key] = self._stale.get(key, QRect()) | (pixels & _square(key))

    def paint(self, painter: QPainter, view: QRect, deadline: float = math.inf) -> QRegion:
        """Past the deadline it begins no new tile, and returns what it left blank."""
        blank = QRegion()
        for key in sorted(_keys(view), key=lambda key: _away(key, view.center())):
            if key not in self._images:
                if time.perf_counter() > deadline:
                    blank += _square(key)
                    continue
                self._images[key], self._stale[key] = clear_image(_SIZE, _SIZE), _square(key)
            if key in self._stale:
                self._repaint(key, self._stale.pop(key))
            self._images.move_to_end(key)
            painter.drawImage(_square(key).topLeft(), self._images[key])
        while len(self._images) > _MOST:
            self._stale.pop(self._images.popitem(last=False)[0], None)
        return blank

    def stand_in(self, painter: QPainter, scale: float) -> None:
        """Stretches what there is to another scale."""
        painter.scale(scale / self.scale, scale / self.scale)
        wanted = painter.clipBoundingRect().toAlignedRect()
        for key, image in self._images.items():
            if wanted.intersects(_square(key)):
                painter.drawImage(_square(key).topLeft(), image)

    def _repaint(self, key: _Key, pixels: QRect) -> None:
        with QPainter(self._images[key]) as painter:
            painter.translate(-_square(key).topLeft())
            painter.setClipRect(pixels)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            painter.fillRect(pixels, Qt.GlobalColor.black)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            self._draw(painter, self._to_pixels.inverted()[0].mapRect(QRectF(pixels)))


def _keys(pixels: QRect) -> Iterator[_Key]:
    columns = range(pixels.left() // _SIZE, pixels.right() // _SIZE + 1)
    return product(columns, range(pixels.top() // _SIZE, pixels.bottom() // _SIZE + 1))


def _square(key: _Key) -> QRect:
    return QRect(key[0] * _SIZE, key[1] * _SIZE, _SIZE, _SIZE)


def _away(key: _Key, point: QPoint) -> int:
    return (_square(key).center() - point).manhattanLength()
