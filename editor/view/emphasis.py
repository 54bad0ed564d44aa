"""Paints what is selected and what panels point at, so that neither needs colour to be known.

The selection has a solid dark line in a white one. Highlights are dotted over, and have a broken
light line in a black one.
"""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen

from hexside.formats.drawing.plan import Plan

from ..desk import Highlight
from .contours import Contours


class Manner(NamedTuple):
    fill: QBrush
    casing: QColor
    line: QColor
    dashes: tuple[float, ...]


SELECTED = Manner(QBrush(QColor(30, 100, 220, 56)), QColor("#ffffff"), QColor("#0b3f9e"), ())
HIGHLIGHTED = Manner(
    QBrush(QColor(70, 45, 0, 190), Qt.BrushStyle.Dense7Pattern),
    QColor("#1c1a17"),
    QColor("#ffd83d"),
    (2.6, 1.4),
)


@dataclass(frozen=True)
class Emphasis:
    manner: Manner
    contours: Contours
    lines: QPainterPath

    def paint(self, painter: QPainter, area: QRectF, width: float) -> None:
        """The painter is in the plan's coordinates, and the width in pixels."""
        outlines = self.contours.path(area)
        painter.fillPath(outlines, self.manner.fill)
        for path, breadth in (outlines, width), (self.lines, 1.6 * width):
            painter.strokePath(path, _pen(self.manner.casing, 2 * breadth, ()))
            painter.strokePath(path, _pen(self.manner.line, breadth, self.manner.dashes))


def emphasis(plan: Plan, spots: Highlight, manner: Manner) -> Emphasis:
    """What the map no longer has is passed over."""
    hexes, lines = plan.layout.hexes, QPainterPath()
    for hexsides, ends in (spots.hexsides, plan.ends), (spots.links, plan.link):
        for a, b in hexsides:
            if a in hexes and b in hexes and hexes[a].distance(hexes[b]) == 1:
                start, end = ends((a, b))
                lines.moveTo(QPointF(*start))
                lines.lineTo(QPointF(*end))
    return Emphasis(manner, Contours(plan, spots.hexes), lines)


def _pen(color: QColor, width: float, dashes: tuple[float, ...]) -> QPen:
    pen = QPen(color, width)
    pen.setCosmetic(True)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap if dashes else Qt.PenCapStyle.RoundCap)
    if dashes:
        pen.setDashPattern(dashes)
    return pen
