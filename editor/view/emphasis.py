"""Paints what is selected and what panels point at, so that neither needs colour to be known.

The selection has a solid dark line in a white one. Highlights are dotted over, and each kind has a
broken light line of its own rhythm in a dark one.
"""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen

from hexside.formats.drawing.plan import Plan

from ..desk import Highlight
from .contours import Contours


class Manner(NamedTuple):
    wash: str
    pattern: Qt.BrushStyle
    casing: str
    line: str
    dashes: tuple[float, ...] = ()
    weight: float = 1


_Brush = Qt.BrushStyle
SELECTED = Manner("#381e64dc", _Brush.SolidPattern, "#ffffff", "#0b3f9e")
HIGHLIGHTED = Manner("#a0462d00", _Brush.Dense7Pattern, "#1c1a17", "#ffd83d", (2.6, 1.4), 0.9)
BY_OWNER = {
    "changes": Manner("#c0c4128a", _Brush.Dense7Pattern, "#c4128a", "#fde3f2", (1, 1.6), 0.8),
    "step": Manner("#c0462d00", _Brush.Dense6Pattern, "#1c1a17", "#fff3b0", (5, 0.8), 1.3),
}
"""For highlights that often lie beneath or upon others."""


@dataclass(frozen=True)
class Emphasis:
    manner: Manner
    contours: Contours
    lines: QPainterPath

    def paint(self, painter: QPainter, area: QRectF, width: float) -> None:
        """The painter is in the plan's coordinates, and the width in pixels."""
        outlines = self.contours.path(area)
        painter.fillPath(outlines, QBrush(QColor(self.manner.wash), self.manner.pattern))
        width *= self.manner.weight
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


def _pen(color: str, width: float, dashes: tuple[float, ...]) -> QPen:
    pen = QPen(QColor(color), width)
    pen.setCosmetic(True)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap if dashes else Qt.PenCapStyle.RoundCap)
    if dashes:
        pen.setDashPattern(dashes)
    return pen
