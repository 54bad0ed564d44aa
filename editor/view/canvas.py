"""The map widget: pans, zooms, and hands the pointer to the tool."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QPoint, QPointF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from hexside.engine.grid import Grid
from hexside.engine.layout import Layout
from hexside.formats.drawing.plan import Plan
from hexside.formats.drawing.scene import Point

from ..desk import Desk
from ..tools.tool import Tool
from .pointer import Pointer, pointer_at


class Canvas(QWidget):
    hovered = Signal(object)
    """A `Pointer`, or None."""
    view_changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.plan = Plan(Layout(Grid(), ()))
        self.tool: Tool | None = None
        self.overlays: dict[str, Callable[[QPainter], None]] = {}
        """Painted over the map in its coordinates, by the title of their layer."""
        self.zoom = 1.0
        self.centre: Point = (0, 0)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        desk.recompiled.connect(self._recompiled)
        desk.hexes_requested.connect(self.show_hexes)
        self._recompiled()

    def use(self, tool: Tool) -> None:
        if self.tool:
            self.tool.cancel()
        self.tool = tool
        self.update()

    def transform(self) -> QTransform:
        """From the plan to the widget."""
        shift = QTransform.fromTranslate(self.width() / 2, self.height() / 2)
        return shift.scale(self.zoom, self.zoom).translate(-self.centre[0], -self.centre[1])

    def position_of(self, point: Point) -> QPoint:
        return self.transform().map(QPointF(*point)).toPoint()

    def pointer(self, position: QPointF, event: QMouseEvent | None = None) -> Pointer:
        point = self.transform().inverted()[0].map(position)
        keys = (event.button(), event.modifiers()) if event else ()
        return pointer_at(self.plan, (point.x(), point.y()), *keys)

    def show_hexes(self, labels: Iterable[str]) -> None:
        if points := [self.plan.centre(label) for label in labels]:
            xs, ys = zip(*points, strict=True)
            self.centre = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
            self.update()

    def _recompiled(self) -> None:
        if compiled := self.desk.document.compiled:
            self.plan = Plan(compiled.ruleset.board.layout)
        if self.tool:
            self.tool.cancel()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setTransform(self.transform())
            if compiled := self.desk.document.compiled:
                board = compiled.ruleset.board
                for label, kind in board.terrain.items():
                    painter.setBrush(QColor(board.terrain_kinds[kind].color))
                    painter.drawPolygon(QPolygonF([QPointF(*p) for p in self.plan.hexagon(label)]))
            for paint in (*self.overlays.values(), *([self.tool.paint] if self.tool else [])):
                painter.save()
                paint(painter)
                painter.restore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.tool:
            self.tool.press(self.pointer(event.position(), event))
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.tool:
            self.tool.double_click(self.pointer(event.position(), event))
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pointer = self.pointer(event.position(), event)
        self.hovered.emit(pointer)
        if self.tool:
            (self.tool.drag if event.buttons() else self.tool.hover)(pointer)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.tool:
            self.tool.release(self.pointer(event.position(), event))
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.tool and not self.tool.key(event) and event.key() == Qt.Key.Key_Escape:
            self.tool.cancel()
        self.update()
