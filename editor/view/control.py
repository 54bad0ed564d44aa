"""Hatches the hexes that a country holds abroad. Each side's lines run a way of their own."""

from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QPixmap, QTransform

from hexside.formats.drawing.colors import BLACK, INK, PAPER, mix
from hexside.formats.drawing.plan import Plan

from ..stage import Position
from .contours import Contours
from .counter_art import CounterArt, scale_of, square
from .counters import in_view, write_in

_SLANTS = (45, -45, 90, 22, -68)
_NEUTRAL_SLANT = 0
_PITCH = 9  # Pixels from one line to the next.


class ControlLayer:
    def __init__(self) -> None:
        self._made_of: object = None
        self._areas: dict[str, Contours] = {}

    def paint(self, painter: QPainter, plan: Plan, position: Position) -> None:
        if self._made_of != (inputs := (position.ruleset.board, position.scenario.control)):
            self._made_of, held = inputs, _held_abroad(position)
            self._areas = {holder: Contours(plan, labels) for holder, labels in held.items()}
        for holder, area in self._areas.items():
            hatch(painter, position.art, holder, area.path(in_view(painter)))


def paint_holders(painter: QPainter, plan: Plan, position: Position) -> None:
    """Says who holds each hatched hex, which colour alone may not."""
    view = in_view(painter)
    for holder, labels in _held_abroad(position).items() if scale_of(painter) > 0.5 else ():
        for x, y in (at for at in map(plan.centre, labels) if view.contains(*at)):
            box = square((x, y + 21), 11).adjusted(-8, 0, 8, 0)
            painter.fillRect(box, QColor(PAPER))
            painter.setPen(QColor(INK))
            write_in(painter, box, position.art.tags[holder], 9)


def hatch(painter: QPainter, art: CounterArt, holder: str, area: QPainterPath) -> None:
    rank, unit = art.rank(holder), 1 / scale_of(painter)
    brush = QBrush(_stripe(art.color(holder)))
    slant = _NEUTRAL_SLANT if rank is None else _SLANTS[rank % len(_SLANTS)]
    brush.setTransform(QTransform.fromScale(unit, unit).rotate(slant))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.fillPath(area, brush)


@lru_cache
def _stripe(color: str) -> QPixmap:
    wash, line = QColor(color), QColor(mix(color, BLACK, 0.45))
    wash.setAlphaF(0.3)
    line.setAlphaF(0.6)
    stripe = QPixmap(_PITCH, _PITCH)
    stripe.fill(wash)
    with QPainter(stripe) as painter:
        painter.setPen(QPen(line, 1.5, c=Qt.PenCapStyle.FlatCap))
        painter.drawLine(0, _PITCH // 2, _PITCH, _PITCH // 2)
    return stripe


def _held_abroad(position: Position) -> dict[str, list[str]]:
    own, held = position.ruleset.board.country, dict[str, list[str]]()
    for label, holder in position.scenario.control.items():
        if holder != own.get(label):
            held.setdefault(holder, []).append(label)
    return held
