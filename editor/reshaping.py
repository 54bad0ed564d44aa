"""Selecting, inspecting, copying and pasting hexes, and resizing the map."""

from functools import partial

from . import clipboard
from .desk import Desk
from .panels.inspector import Inspector
from .parts import Command, Panel, Part, Side
from .resize_map import ask_to_resize
from .tools.select import SelectTool
from .view.canvas import Canvas


def part(desk: Desk, canvas: Canvas) -> Part:
    select = SelectTool(desk, canvas)
    resize = Command("Map", "Resize Map…", partial(ask_to_resize, desk, canvas))
    return Part(
        tools=[select],
        panels=[Panel("Inspector", Side.UPPER_RIGHT, Inspector(desk))],
        commands=[*clipboard.commands(select), resize],
    )
