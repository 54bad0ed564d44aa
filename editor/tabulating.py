"""Tables, kinds and triggers, edited in grids and forms."""

from functools import partial

from .desk import Desk
from .panels import kinds
from .panels.tables import POOLS, TablesPanel
from .panels.triggers import TriggersPanel
from .parts import Command, Panel, Part, Side
from .view.canvas import Canvas


def part(desk: Desk, canvas: Canvas) -> Part:
    tables, triggers = TablesPanel(desk), TriggersPanel(desk)
    return Part(
        panels=[
            Panel("Tables", Side.BOTTOM, tables),
            Panel("Triggers", Side.UPPER_RIGHT, triggers),
        ],
        commands=[
            Command("Map", "Add Terrain Kind…", partial(kinds.add_terrain_kind, desk, canvas)),
            Command("Map", "Style Terrain Kind…", partial(kinds.choose_and_style, desk, canvas)),
            Command("Map", "Add Country…", partial(kinds.add_country, desk, canvas)),
            Command("Map", "Add Side…", partial(kinds.add_side, desk, canvas)),
            Command("Rules", "Unit Types", partial(tables.open, "Unit types")),
            Command("Rules", "Force Pools", partial(tables.open, POOLS)),
            Command("Rules", "New Table…", tables.add_table),
            Command("Rules", "New Trigger…", triggers.add_trigger),
        ],
    )
