"""Where on the board the pointer is."""

import math
from dataclasses import dataclass

from PySide6.QtCore import Qt

from hexside.engine.geometry import Corner, Hex
from hexside.engine.layout import Hexside
from hexside.formats.drawing.plan import Plan
from hexside.formats.drawing.scene import Point


@dataclass(frozen=True)
class Pointer:
    point: Point
    """In the coordinates of the plan."""
    at: Hex
    """The hex under it, on the map or off."""
    hex: str | None
    hexside: Hexside | None
    """The nearest, if it has a hex of the map on both hands."""
    corner: Corner
    button: Qt.MouseButton = Qt.MouseButton.NoButton
    modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier


def pointer_at(
    plan: Plan,
    point: Point,
    button: Qt.MouseButton = Qt.MouseButton.NoButton,
    modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier,
) -> Pointer:
    def away(spot: Hex | Corner) -> float:
        return math.dist(plan.point(spot), point)

    at, labels = plan.hex_at(point), plan.layout.labels
    label, other = labels.get(at), labels.get(min(at.neighbours(), key=away))
    hexside = plan.layout.hexside(label, other) if label and other else None
    return Pointer(point, at, label, hexside, min(at.corners(), key=away), button, modifiers)
