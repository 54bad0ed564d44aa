"""A few words beside a hex, at one size whatever the zoom."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from hexside.formats.drawing.colors import INK, PAPER
from hexside.formats.drawing.plan import SIDE
from hexside.formats.drawing.scene import Point

from .counter_art import scale_of
from .counters import ALARM

_WIDEST, _PADDING = 280, 6


def paint_callout(painter: QPainter, centre: Point, text: str) -> None:
    at, gap = painter.transform().map(QPointF(*centre)), SIDE * scale_of(painter) + 8
    painter.save()
    painter.resetTransform()
    view, wrap = QRectF(painter.window()), Qt.TextFlag.TextWordWrap
    words = painter.boundingRect(QRectF(0, 0, _WIDEST, view.height()), wrap, text)
    box = words.adjusted(-_PADDING, -_PADDING, _PADDING, _PADDING)
    left = max(0, min(at.x() - box.width() / 2, view.right() - box.width()))
    fits_below = at.y() + gap + box.height() <= view.bottom()
    box.moveTo(left, at.y() + gap if fits_below else at.y() - gap - box.height())
    painter.setPen(QPen(QColor(ALARM), 1.5))
    painter.setBrush(QColor(PAPER))
    painter.drawRoundedRect(box, 4, 4)
    painter.setPen(QColor(INK))
    painter.drawText(box.adjusted(_PADDING, _PADDING, 1 - _PADDING, 0), wrap, text)
    painter.restore()
