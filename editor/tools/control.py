"""The Control tool: paints who holds each hex when the scenario starts."""

import math
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from hexside.dsl.edit.control import paint_control
from hexside.formats.drawing.colors import INK
from hexside.formats.drawing.plan import SIDE, between
from hexside.formats.drawing.scene import Point

from ..desk import Desk
from ..stage import Stage
from ..view.canvas import Canvas
from ..view.contours import Contours
from ..view.control import hatch, paint_holders
from ..view.counters import outline
from ..view.pointer import Pointer
from .counters import NO_SCENARIO
from .tool import Tool


class ControlTool(Tool):
    title, icon, shortcut = "Control", "control", "O"
    hint = (
        "Paint the hexes that a country holds abroad when the scenario starts. Shift takes a whole"
        " country, and the right button gives hexes back."
    )

    def __init__(self, desk: Desk, canvas: Canvas, stage: Stage) -> None:
        super().__init__(desk, canvas)
        self._stage = stage
        self._stroke: set[str] = set()
        self._last: Point | None = None
        self._holder: str | None = None
        self._hovered: str | None = None
        self._listed: dict[str, str] = {}
        self.countries = QListWidget()
        stage.changed.connect(self._list_countries)
        self._list_countries()

    def options(self) -> QWidget:
        return self.countries

    def hover(self, pointer: Pointer | None) -> None:
        self._hovered = pointer.hex if pointer else None

    def press(self, pointer: Pointer) -> None:
        if self._stage.position is None:
            self.desk.refused.emit(NO_SCENARIO)
        elif not self._listed:
            self.desk.refused.emit("The game has no countries yet.")
        else:
            gives_back = pointer.button is Qt.MouseButton.RightButton
            self._holder = None if gives_back else [*self._listed][self.countries.currentRow()]
            self._stroke, self._last = set(), pointer.point
            self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        if self._last is None or (position := self._stage.position) is None:
            return
        plan, board = self.canvas.plan, position.ruleset.board
        steps = math.ceil(2 * math.dist(self._last, pointer.point) / SIDE) + 1
        points = (between(self._last, pointer.point, (n + 1) / steps) for n in range(steps))
        for label in filter(None, (plan.layout.labels.get(plan.hex_at(at)) for at in points)):
            self._stroke.add(label)
            if pointer.modifiers & Qt.KeyboardModifier.ShiftModifier and label in board.country:
                self._stroke.update(board.territories[board.country[label]])
        self._last, self._hovered = pointer.point, pointer.hex

    def release(self, pointer: Pointer) -> None:
        labels = self._stroke
        self.cancel()
        if labels:
            self.desk.perform(partial(paint_control, labels=labels, holder=self._holder))

    def cancel(self) -> None:
        self._stroke, self._last = set(), None

    def paint(self, painter: QPainter) -> None:
        if (position := self._stage.position) is None:
            return
        plan = self.canvas.plan
        if self._stroke:
            area = Contours(plan, self._stroke).path(self.canvas.area())
            painter.fillPath(area, QColor(255, 255, 255, 150))
            if self._holder:
                hatch(painter, position.art, self._holder, area)
        paint_holders(painter, plan, position)
        if self._hovered in plan.layout.hexes:
            outline(painter, plan, self._hovered, INK)

    def _list_countries(self) -> None:
        position = self._stage.position
        colors = {n: position.art.color(n) for n in position.ruleset.countries} if position else {}
        if colors != self._listed:
            chosen = next((item.text() for item in self.countries.selectedItems()), "")
            self._listed = colors
            self.countries.clear()
            for name, color in colors.items():
                swatch = QPixmap(14, 14)
                swatch.fill(QColor(color))
                self.countries.addItem(QListWidgetItem(QIcon(swatch), name))
            self.countries.setCurrentRow([*colors].index(chosen) if chosen in colors else 0)
