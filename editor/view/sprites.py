"""Small pictures that are painted once and then stamped, which is far quicker."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtGui import QImage, QPainter

from hexside.formats.drawing.painting import paint
from hexside.formats.drawing.scene import Shape


class Sprite(NamedTuple):
    image: QImage
    across: int
    down: int
    """Pixels from the image's corner to the origin of its shapes."""

    def stamp(self, painter: QPainter, x: float, y: float) -> None:
        """On whole pixels, so that it stays sharp. The painter must not be scaled."""
        painter.drawImage(
            math.floor(x + 0.5) - self.across, math.floor(y + 0.5) - self.down, self.image
        )


def sprite(shapes: Iterable[Shape], across: float, down: float, scale: float) -> Sprite:
    """The shapes reach at most `across` and `down` to either hand of their origin."""
    x, y = math.ceil(across * scale), math.ceil(down * scale)
    image = clear_image(2 * x, 2 * y)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(x, y)
        painter.scale(scale, scale)
        paint(painter, shapes)
    return Sprite(image, x, y)


def clear_image(width: int, height: int) -> QImage:
    image = QImage(max(width, 1), max(height, 1), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image
