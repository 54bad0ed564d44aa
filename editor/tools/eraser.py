"""The eraser."""

from collections.abc import Callable, Set

from PySide6.QtWidgets import QRadioButton, QWidget

from hexside.dsl.edit.map.erasing import erase_lines, erase_marks
from hexside.dsl.edit.map.painting import paint_country, paint_terrain
from hexside.dsl.edit.splices import Edit
from hexside.dsl.edit.workspace import Workspace

from ..desk import Desk
from ..view.canvas import Canvas
from .brush import Brush
from .palette import column

_LAYERS: dict[str, Callable[[Workspace, Set[str]], Edit]] = {
    "Terrain, back to the default": lambda workspace, hexes: paint_terrain(workspace, None, hexes),
    "Countries": lambda workspace, hexes: paint_country(workspace, None, hexes),
    "Places and marks": erase_marks,
    "Lines round and through the hexes": erase_lines,
}


class Eraser(Brush):
    title, icon, shortcut = "Eraser", "eraser", "E"
    hint = "Drag over hexes to rub out one layer of the map."

    def __init__(self, desk: Desk, canvas: Canvas) -> None:
        super().__init__(desk, canvas)
        self._choices = {QRadioButton(title): erase for title, erase in _LAYERS.items()}
        next(iter(self._choices)).setChecked(True)

    def options(self) -> QWidget:
        return column(*self._choices, self.size)

    def gesture(self, workspace: Workspace, labels: Set[str]) -> Edit:
        erase = next(erase for button, erase in self._choices.items() if button.isChecked())
        return erase(workspace, labels)
