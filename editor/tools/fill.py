"""The tool that fills a stretch of like terrain."""

from collections.abc import Set

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from hexside.dsl.edit.map.painting import same_as
from hexside.engine.board import Board

from .palette import Palette, column, row
from .terrain import Terrain


class Fill(Terrain):
    title, icon, shortcut = "Fill", "fill", "F"
    hint = "Click to paint a hex and all of the same terrain that joins it."

    def options(self) -> QWidget:
        page = column(Palette(self.ink, "Terrain", as_grid=True), row(*self.kind_buttons()))
        self.size.setParent(page)  # It has no use here, but must go when the window does.
        self.size.hide()
        return page

    def flood(self, board: Board, label: str | None) -> Set[str]:
        return same_as(board, label) if label else set()

    def key(self, event: QKeyEvent) -> bool:
        return False
