"""The terrain brush."""

from collections.abc import Set

from PySide6.QtWidgets import QWidget

from hexside.dsl.edit.map.painting import paint_terrain
from hexside.dsl.edit.splices import Edit
from hexside.dsl.edit.workspace import Workspace
from hexside.engine.board import Board

from ..desk import Desk
from ..panels.kinds import add_terrain_kind, style_terrain_kind
from ..view.canvas import Canvas
from .brush import Brush
from .inks import Ink, Swatch
from .palette import Palette, buttons, column, row


class Terrain(Brush):
    title, icon, shortcut = "Terrain", "terrain", "B"
    hint = "Drag to paint. Right-click picks; Shift draws a line."
    opacity = 0.92

    def __init__(self, desk: Desk, canvas: Canvas, ink: Ink) -> None:
        super().__init__(desk, canvas)
        self.ink = ink

    def options(self) -> QWidget:
        return column(
            Palette(self.ink, "Terrain", as_grid=True), row(self.size, *self.kind_buttons())
        )

    def kind_buttons(self) -> list[QWidget]:
        return [*buttons({"Add…": self._add_kind, "Style…": self._style_kind})]

    def gesture(self, workspace: Workspace, labels: Set[str]) -> Edit:
        chosen = None if self.is_rubbing else self.ink.chosen
        return paint_terrain(workspace, chosen.name if chosen else None, labels)

    def swatch(self) -> Swatch | None:
        return self.ink.chosen

    def pick(self, board: Board, label: str) -> None:
        self.ink.choose(board.terrain[label])

    def _add_kind(self) -> None:
        self.ink.choose(add_terrain_kind(self.desk, self.canvas))

    def _style_kind(self) -> None:
        if chosen := self.ink.chosen:
            self.ink.choose(style_terrain_kind(self.desk, self.canvas, chosen.name))
