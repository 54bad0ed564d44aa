"""Looking at the map: layers, the minimap, the status line and the underlay."""

from .desk import Desk
from .parts import Part
from .view.canvas import Canvas


def part(desk: Desk, canvas: Canvas) -> Part:
    return Part()
