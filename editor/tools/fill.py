"""The tool that fills a stretch of like terrain."""

from collections.abc import Set

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from hexside.dsl.edit.painting import same_as
from hexside.engine.board import Board
from hexside.engine.geometry import Hex

from .palette import Palette, column, row
from .terrain import Terrain


class Fill(Terrain):
    title, icon, shortcut = "Fill", "fill", "F"
    hint = "Click to paint a hex and all of the same terrain that joins it."

    def options(self) -> QWidget:
        return column(Palette(self.ink, "Terrain"), row(*self.kind_buttons()))

    def covered(self, board: Board, at: Hex) -> Set[str]:
        """Only where the button goes down, so that a slip of the hand floods nothing else."""
        label = board.layout.labels.get(at)
        return same_as(board, label) if label and not self.stroke else set()

    def key(self, event: QKeyEvent) -> bool:
        return False
