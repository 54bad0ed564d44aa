"""The text, its problems, its examples and its variants."""

from .desk import Desk
from .parts import Part
from .view.canvas import Canvas


def part(desk: Desk, canvas: Canvas) -> Part:
    return Part()
