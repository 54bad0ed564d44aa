"""Selecting, inspecting, copying and pasting hexes, and resizing the map."""

from .desk import Desk
from .parts import Part
from .view.canvas import Canvas


def part(desk: Desk, canvas: Canvas) -> Part:
    return Part()
