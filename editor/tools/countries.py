"""The brush that gives hexes to a country."""

from collections.abc import Set

from PySide6.QtWidgets import QCheckBox, QWidget

from hexside.dsl.edit.map.painting import paint_country, same_as
from hexside.dsl.edit.splices import Edit
from hexside.dsl.edit.workspace import Workspace
from hexside.engine.board import Board

from ..desk import Desk
from ..panels.kinds import add_country
from ..view.canvas import Canvas
from .brush import Brush
from .inks import NOBODY, Ink, Swatch
from .palette import Palette, buttons, column, row


class Countries(Brush):
    title, icon, shortcut = "Countries", "countries", "C"
    hint = "Drag to paint. Right-click picks; Ctrl rubs out."

    def __init__(self, desk: Desk, canvas: Canvas, ink: Ink) -> None:
        super().__init__(desk, canvas)
        self.ink = ink
        self._land_only, self._fills = QCheckBox("Land only"), QCheckBox("Fill")
        self._land_only.setChecked(True)
        self._fills.setToolTip("A click takes the whole stretch that has the same country, or none")

    def options(self) -> QWidget:
        add = buttons({"Add…": lambda: self.ink.choose(add_country(self.desk, self.canvas))})
        palette = Palette(self.ink, "Countries")
        return column(palette, row(self._land_only, self._fills), row(self.size, *add))

    def flood(self, board: Board, label: str | None) -> Set[str] | None:
        if not self._fills.isChecked():
            return None
        return same_as(board, label, by_country=True) if label else set()

    def reaches(self, board: Board, label: str) -> bool:
        is_spared = self._land_only.isChecked() and board.is_water(label)
        return not is_spared or self.is_rubbing

    def gesture(self, workspace: Workspace, labels: Set[str]) -> Edit:
        chosen = None if self.is_rubbing else self.ink.chosen
        return paint_country(workspace, chosen.name if chosen else None, labels)

    def swatch(self) -> Swatch | None:
        return chosen if (chosen := self.ink.chosen) and chosen.name != NOBODY else None

    def pick(self, board: Board, label: str) -> None:
        self.ink.choose(board.country.get(label, NOBODY))
