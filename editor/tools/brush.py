"""What the tools that sweep over hexes have in common."""

from collections.abc import Set
from functools import partial
from typing import ClassVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QSpinBox

from hexside.dsl.edit.splices import Edit
from hexside.dsl.edit.workspace import Workspace
from hexside.engine.board import Board
from hexside.engine.geometry import Hex, lines_between

from ..desk import Desk
from ..view.canvas import Canvas
from ..view.contours import Contours
from ..view.pointer import Pointer
from .inks import Swatch
from .sketching import outline, wash
from .tool import Tool

_LARGEST = 9
_RESIZING: dict[int, int] = {Qt.Key.Key_BracketLeft: -1, Qt.Key.Key_BracketRight: 1}


class Brush(Tool):
    """Ctrl rubs out, Shift draws a line from the last stroke, and the right button picks."""

    opacity: ClassVar[float] = 0.55

    def __init__(self, desk: Desk, canvas: Canvas) -> None:
        super().__init__(desk, canvas)
        self.size = QSpinBox(prefix="Size ", minimum=1, maximum=_LARGEST)
        self.size.setAccessibleName("Brush size")
        self.size.setToolTip("Hexes from the middle of the brush to its edge ( [ and ] )")
        self.stroke: set[str] | None = None
        """The hexes swept so far, while the button is down."""
        self._has_control = False
        self._shape: Contours | None = None
        self._at: Hex | None = None
        self._last: Hex | None = None

    @property
    def is_rubbing(self) -> bool:
        return self._has_control or self.swatch() is None

    def gesture(self, workspace: Workspace, labels: Set[str]) -> Edit:
        raise NotImplementedError

    def swatch(self) -> Swatch | None:
        """What it paints; None if it rubs out."""
        return None

    def reaches(self, board: Board, label: str) -> bool:
        return True

    def pick(self, board: Board, label: str) -> None:
        """Takes up what a hex has."""

    def covered(self, board: Board, at: Hex) -> Set[str]:
        """What one touch of the brush reaches."""
        return self._footprint(at)

    def hover(self, pointer: Pointer | None) -> None:
        self._at = pointer.at if pointer else None

    def press(self, pointer: Pointer) -> None:
        if not (compiled := self.desk.document.compiled):
            return
        if pointer.button is Qt.MouseButton.RightButton:
            self.cancel()
            if pointer.hex:
                self.pick(compiled.ruleset.board, pointer.hex)
            return
        self.stroke = set()
        self._has_control = Qt.KeyboardModifier.ControlModifier in pointer.modifiers
        if Qt.KeyboardModifier.ShiftModifier not in pointer.modifiers:
            self._last = None
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        self._at = pointer.at
        if self.stroke is None or not (compiled := self.desk.document.compiled):
            return
        # A quick pointer is reported hexes apart.
        passed = lines_between(self._last, pointer.at)[0] if self._last else []
        board, before, self._last = compiled.ruleset.board, len(self.stroke), pointer.at
        for at in (*passed, pointer.at):
            self.stroke.update(h for h in self.covered(board, at) if self.reaches(board, h))
        if len(self.stroke) > before:
            self._shape = Contours(self.canvas.plan, self.stroke)

    def release(self, pointer: Pointer) -> None:
        self.drag(pointer)
        labels = self.stroke
        self.cancel()
        if labels:
            self.desk.perform(partial(self.gesture, labels=labels))

    def key(self, event: QKeyEvent) -> bool:
        self.size.setValue(self.size.value() + _RESIZING.get(event.key(), 0))
        return event.key() in _RESIZING

    def cancel(self) -> None:
        self.stroke = self._shape = None

    def paint(self, painter: QPainter) -> None:
        area = self.canvas.area()
        if self._shape:
            swatch = None if self.is_rubbing else self.swatch()
            wash(painter, self._shape.path(area), swatch.color if swatch else None, self.opacity)
        if self._at:
            outline(painter, Contours(self.canvas.plan, self._footprint(self._at)).path(area))

    def _footprint(self, at: Hex) -> set[str]:
        reach, labels = self.size.value() - 1, self.canvas.plan.layout.labels
        span = range(-reach, reach + 1)
        near = (Hex(at.q + dq, at.r + dr) for dq in span for dr in span if abs(dq + dr) <= reach)
        return {labels[each] for each in near if each in labels}
