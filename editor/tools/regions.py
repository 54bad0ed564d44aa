"""The brush that paints regions, and the dialogs that name them."""

from collections.abc import Set
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from hexside.dsl.edit.map.named import free_name
from hexside.dsl.edit.map.regions import paint_region, remove_region, rename_region
from hexside.dsl.edit.splices import Edit, EditError
from hexside.dsl.edit.workspace import Workspace
from hexside.dsl.link.map_statements import Role
from hexside.engine.board import Board, Region
from hexside.engine.key import Placement

from ..desk import Desk
from ..panels.forms import FormDialog
from ..view.canvas import Canvas
from ..view.contours import Contours
from .brush import Brush
from .inks import Ink, Swatch
from .palette import Palette, buttons, column, row
from .sketching import wash

_TINT = "#7a4fc4"


class Regions(Brush):
    title, icon, shortcut = "Regions", "regions", "G"
    hint = "Drag to paint a named area. Right-click picks; Ctrl rubs out."

    def __init__(self, desk: Desk, canvas: Canvas) -> None:
        super().__init__(desk, canvas)
        self.ink = Ink(desk, self._offer)
        self.ink.changed.connect(canvas.update)
        self._rubs = QCheckBox("Rub out")
        self._begun: Region | None = None
        """A new one, which the text has only once it has a hex."""
        self._outlined: tuple[Board, Region, Contours] | None = None

    def options(self) -> QWidget:
        actions = buttons({"New…": self._begin, "Rename…": self._rename, "Remove": self._remove})
        palette = Palette(self.ink, "Regions")
        return column(palette, row(self.size, self._rubs), row(*actions))

    def gesture(self, workspace: Workspace, labels: Set[str]) -> Edit:
        if (chosen := self.ink.chosen) is None:
            raise EditError("There is no region to paint yet. Press New to name one.")
        kind = self._begun.kind if self._begun else None
        return paint_region(workspace, chosen.name, labels, not self.is_rubbing, kind)

    def swatch(self) -> Swatch | None:
        return None if self._rubs.isChecked() else self.ink.chosen

    def pick(self, board: Board, label: str) -> None:
        """Where regions overlap, each click takes the next."""
        here = [name for name, region in board.regions.items() if label in region.hexes]
        now = chosen.name if (chosen := self.ink.chosen) else ""
        if here:
            self.ink.choose(here[(here.index(now) + 1) % len(here) if now in here else 0])

    def paint(self, painter: QPainter) -> None:
        compiled, chosen = self.desk.document.compiled, self.ink.chosen
        if compiled and chosen and (region := compiled.ruleset.board.regions.get(chosen.name)):
            board = compiled.ruleset.board
            if self._outlined is None or self._outlined[:2] != (board, region):
                self._outlined = board, region, Contours(self.canvas.plan, region.hexes)
            wash(painter, self._outlined[2].path(self.canvas.area()), _TINT, 0.2)
        super().paint(painter)

    def _offer(self, board: Board) -> list[Swatch]:
        names = dict.fromkeys([*board.regions, *([self._begun.name] if self._begun else [])])
        return [Swatch(name, name, _TINT) for name in names]

    def _begin(self) -> None:
        dialog = _NewRegion(self.desk, self.canvas)
        if dialog.run():
            self._begun = Region(dialog.name, dialog.kinds.currentData(), ())
            self._rubs.setChecked(False)
            self.ink.choose(dialog.name)
            self.desk.said.emit(f"Now paint the hexes of {dialog.name}.")

    def _rename(self) -> None:
        if chosen := self.ink.chosen:
            dialog = _RenameRegion(self.desk, self.canvas, chosen.name)
            if dialog.run():
                self._forget(chosen.name)
                self.ink.choose(dialog.name)

    def _remove(self) -> None:
        compiled, chosen = self.desk.document.compiled, self.ink.chosen
        if not (compiled and chosen):
            return
        is_written = chosen.name in compiled.ruleset.board.regions
        if not is_written or self.desk.perform(partial(remove_region, name=chosen.name)):
            self._forget(chosen.name)
            self.ink.changed.emit()

    def _forget(self, name: str) -> None:
        if self._begun and self._begun.name == name:
            self._begun = None


class _Naming(FormDialog):
    def __init__(self, desk: Desk, parent: QWidget, title: str, name: str = "") -> None:
        super().__init__(desk, parent, title)
        self._field = QLineEdit(name)
        self._field.selectAll()
        self.form.addRow("Name", self._field)
        self._field.setFocus()

    @property
    def name(self) -> str:
        return " ".join(self._field.text().split())


class _NewRegion(_Naming):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(desk, parent, "New Region")
        self.kinds = QComboBox()
        self.kinds.addItem("Plain: for rules, and not drawn", None)
        compiled = desk.document.compiled
        for kind in compiled.ruleset.board.feature_kinds.values() if compiled else ():
            if kind.on is Placement.REGIONS:
                self.kinds.addItem(kind.title, kind.name)
        self.form.addRow("Kind", self.kinds)

    def gesture(self, workspace: Workspace) -> Edit:
        """Only the name is checked: there is nothing to write until a hex is painted."""
        free_name(workspace, Role.REGION, self.name)
        return Edit("", ())


class _RenameRegion(_Naming):
    def __init__(self, desk: Desk, parent: QWidget, name: str) -> None:
        super().__init__(desk, parent, "Rename Region", name)
        self._old = name

    def gesture(self, workspace: Workspace) -> Edit:
        return rename_region(workspace, self._old, self.name)
