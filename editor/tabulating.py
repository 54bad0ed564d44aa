"""Tables, kinds and triggers, edited in grids and forms."""

from .desk import Desk
from .parts import Part
from .view.canvas import Canvas


def part(desk: Desk, canvas: Canvas) -> Part:
    return Part()
