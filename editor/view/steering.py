"""Turns the wheel, the touchpad, keys and drags into movements of the view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QInputDevice, QKeyEvent, QMouseEvent, QNativeGestureEvent, QWheelEvent

if TYPE_CHECKING:
    from .canvas import Canvas

_NOTCH = 120  # Qt's units in one click of a wheel.
_NOTCH_ZOOM = 1.2
_STEP = 60  # Pixels, for an arrow key.
_BRINK = 14  # Pixels from the edge at which a drag begins to scroll.
_FASTEST = 28  # Pixels a tick.
_Key, _Type = Qt.Key, QEvent.Type
_ARROWS: dict[int, tuple[int, int]] = {
    _Key.Key_Left: (-1, 0),
    _Key.Key_Right: (1, 0),
    _Key.Key_Up: (0, -1),
    _Key.Key_Down: (0, 1),
}


class Steering(QObject):
    """It sees the canvas's events first, and keeps from the tool those that it uses."""

    crept = Signal(QPointF)
    """The map has scrolled under a drag that rests at this position."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._space_is_down = False
        self._grip: Qt.MouseButton | None = None
        self._position = QPointF()
        self._cursor = canvas.cursor()
        self._has_hand = False
        self._creeping = QTimer(self, interval=16)
        self._creeping.timeout.connect(self._creep)
        canvas.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        match event:
            case QWheelEvent():
                self._wheel(event)
                return True
            case QNativeGestureEvent() if (
                event.gestureType() is Qt.NativeGestureType.ZoomNativeGesture
            ):
                self._canvas.zoom_by(1 + event.value(), event.position())
                return True
            case QMouseEvent():
                return self._mouse(event)
            case QKeyEvent() if event.key() == _Key.Key_Space and not event.isAutoRepeat():
                self._space_is_down = event.type() is not _Type.KeyRelease
                self._show_hand()
                return event.type() is not _Type.ShortcutOverride
            case _ if event.type() is _Type.FocusOut:  # No release will follow.
                self._space_is_down, self._grip = False, None
                self._creeping.stop()
                self._show_hand()
        return False

    def arrow(self, event: QKeyEvent) -> bool:
        """For a key that the tool did not want. Says whether it was an arrow."""
        if way := _ARROWS.get(event.key()):
            is_far = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._canvas.pan_by(QPointF(*way) * _STEP * (5 if is_far else 1))
        return way is not None

    def _wheel(self, event: QWheelEvent) -> None:
        """Two fingers on a touchpad pan, and a wheel zooms; with Ctrl, both zoom."""
        turn, keys = event.angleDelta(), event.modifiers()
        is_touch = (
            event.deviceType() is QInputDevice.DeviceType.TouchPad
            or event.phase() is not Qt.ScrollPhase.NoScrollPhase
        )
        if keys & Qt.KeyboardModifier.ControlModifier or not (is_touch or turn.x()):
            self._canvas.zoom_by(_NOTCH_ZOOM ** (turn.y() / _NOTCH), event.position())
        else:
            self._canvas.pan_by(-(QPointF(event.pixelDelta()) or QPointF(turn) * _STEP / _NOTCH))

    def _mouse(self, event: QMouseEvent) -> bool:
        before, self._position = self._position, event.position()
        button, was_gripped = event.button(), self._grip is not None
        if event.type() is _Type.MouseMove:
            if self._grip and self._grip in event.buttons():
                self._canvas.pan_by(before - self._position)
            else:
                self._grip = None
        elif event.type() is _Type.MouseButtonRelease:
            was_gripped = self._grip is button  # A stroke from before the pan must still end.
            self._grip = None if was_gripped else self._grip
        elif button is Qt.MouseButton.MiddleButton or self._space_is_down:
            self._grip, was_gripped = button, True
        is_dragging = event.type() is _Type.MouseMove and event.buttons() and not was_gripped
        if not (is_dragging and self._overshoot()):
            self._creeping.stop()
        elif not self._creeping.isActive():
            self._creeping.start()
        self._show_hand()
        return was_gripped

    def _overshoot(self) -> QPointF:
        def beyond(at: float, size: int) -> float:
            past = at - min(max(at, _BRINK), size - _BRINK)
            return min(max(past / 2, -_FASTEST), _FASTEST)

        position, canvas = self._position, self._canvas
        return QPointF(beyond(position.x(), canvas.width()), beyond(position.y(), canvas.height()))

    def _creep(self) -> None:
        self._canvas.pan_by(self._overshoot())
        self.crept.emit(self._position)

    def _show_hand(self) -> None:
        """The tool's own cursor comes back afterwards."""
        had_hand, self._has_hand = self._has_hand, self._space_is_down or self._grip is not None
        if self._has_hand:
            self._cursor = self._cursor if had_hand else self._canvas.cursor()
            shapes = Qt.CursorShape
            self._canvas.setCursor(shapes.ClosedHandCursor if self._grip else shapes.OpenHandCursor)
        elif had_hand:
            self._canvas.setCursor(self._cursor)
