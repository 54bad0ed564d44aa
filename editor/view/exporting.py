"""Writes the finished picture of the map, as `hexside map` does, while the work goes on."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QHBoxLayout, QLabel, QProgressBar, QWidget

from hexside.dsl.names import listed
from hexside.formats.drawing.chart import has_bare_hexes
from hexside.formats.files import write_whole

from ..desk import Desk
from ..errand import Errand
from ..text.buttons import button
from .picturing import SUFFIXES, picture

_FILTERS = {f"{suffix[1:].upper()} (*{suffix})": suffix for suffix in SUFFIXES}


class Exporter(QWidget):
    """It shows in the status bar for as long as a picture is being drawn."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._path, self._errand = desk, Path(), Errand(desk, self)
        self._label, busy = QLabel(textFormat=Qt.TextFormat.PlainText), QProgressBar(maximum=0)
        self._label.setMaximumWidth(200)
        busy.setFixedSize(60, 12)
        self.stop = button("Stop drawing the picture", self._stop, picture="example-stop")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in (self._label, busy, self.stop):
            row.addWidget(widget)
        self._errand.done.connect(self._write)
        self._errand.failed.connect(self._write)
        self.hide()

    def export(self) -> None:
        desk, document = self._desk, self._desk.document
        desk.settle()
        project, compiled = document.project, document.compiled
        if self._errand.is_running:
            desk.refused.emit(f"{self._path.name} is still being drawn. Wait for it, or stop it.")
            return
        is_sound = compiled and document.is_current and not has_bare_hexes(compiled.ruleset.board)
        if not (project and compiled and is_sound):
            desk.refused.emit(
                "The picture cannot be drawn until the mistake in the text is mended."
            )
            return
        if (path := _chosen_path(self.window(), document.folder)) is None:
            return
        if (suffix := path.suffix.lower()) not in SUFFIXES:
            desk.refused.emit(f"The picture's name must end in {listed(SUFFIXES, 'or')}.")
            return
        self._path, scenario = path, document.scenario_name or ""
        self._label.setText(f"Drawing {path.name}")
        self.show()
        self._errand.start(partial(picture, project.sources, compiled.adopted, scenario, suffix))

    def _stop(self) -> None:
        self._errand.stop()
        self.hide()

    def _write(self, outcome: bytes | str) -> None:
        self.hide()
        if isinstance(outcome, str):
            self._desk.refused.emit(outcome)
            return
        try:
            write_whole(self._path, outcome)
        except OSError as error:
            self._desk.refused.emit(f"{self._path} cannot be written: {error.strerror or error}.")
        else:
            self._desk.said.emit(f"Wrote {self._path}")


def _chosen_path(parent: QWidget, folder: Path) -> Path | None:
    dialog = QFileDialog(parent, "Export Picture", str(folder.parent), ";;".join(_FILTERS))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(SUFFIXES[0])
    dialog.filterSelected.connect(lambda title: dialog.setDefaultSuffix(_FILTERS[title]))
    dialog.selectFile(f"{folder.name}.{dialog.defaultSuffix()}")  # Bare, it would open that folder.
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path
