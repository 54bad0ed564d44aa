"""Writes the finished picture of the map, as `hexside map` does."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from hexside.dsl.names import listed
from hexside.formats.drawing.chart import has_bare_hexes
from hexside.formats.drawing.map import draw_map
from hexside.formats.drawing.qt import to_pdf, to_png
from hexside.formats.drawing.scene import DrawingError, Scene
from hexside.formats.drawing.svg import to_svg
from hexside.formats.files import write_whole

from ..asking import ask
from ..desk import Desk

_ENCODERS: dict[str, Callable[[Scene], bytes]] = {
    ".png": to_png,
    ".svg": lambda scene: to_svg(scene).encode(),
    ".pdf": to_pdf,
}
_FILTERS = {f"{suffix[1:].upper()} (*{suffix})": suffix for suffix in _ENCODERS}
_SLOW_FROM = 20_000  # Hexes.
_Role = QMessageBox.ButtonRole


def export_picture(desk: Desk, parent: QWidget) -> None:
    desk.settle()
    document = desk.document
    compiled = document.compiled
    if compiled is None or not document.is_current or has_bare_hexes(compiled.ruleset.board):
        desk.refused.emit("The picture cannot be drawn until the mistake in the text is mended.")
        return
    if not _is_willing(parent, len(compiled.ruleset.board.terrain)):
        return
    if (path := _chosen_path(parent, document.folder)) is None:
        return
    if path.suffix.lower() not in _ENCODERS:
        desk.refused.emit(f"The picture's name must end in {listed([*_ENCODERS], 'or')}.")
        return
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        scene = draw_map(compiled.ruleset, scenario=document.scenario)
        write_whole(path, _ENCODERS[path.suffix.lower()](scene))
    except DrawingError as error:
        desk.refused.emit(str(error))
    except OSError as error:
        desk.refused.emit(f"{path} cannot be written: {error.strerror or error}.")
    else:
        desk.said.emit(f"Wrote {path}")
    finally:
        QApplication.restoreOverrideCursor()


def _is_willing(parent: QWidget, hexes: int) -> bool:
    if hexes < _SLOW_FROM:
        return True
    warning = f"The picture of {hexes:,} hexes may take minutes to draw."
    buttons = {"Draw It": _Role.AcceptRole, "Cancel": _Role.RejectRole}
    return ask(parent, warning, "The editor will wait until it is done.", buttons) == "Draw It"


def _chosen_path(parent: QWidget, folder: Path) -> Path | None:
    dialog = QFileDialog(parent, "Export Picture", str(folder.parent), ";;".join(_FILTERS))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(next(iter(_ENCODERS)))
    dialog.filterSelected.connect(lambda title: dialog.setDefaultSuffix(_FILTERS[title]))
    dialog.selectFile(folder.name)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path
