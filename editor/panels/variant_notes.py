"""Says in words what a variant requires, excludes and disputes. A line leads to its text."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from hexside.dsl.diagnostics import Diagnostic
from hexside.dsl.link.catalog import Adoptable
from hexside.dsl.queries.adoption import Adoption, Remark, disputes

from ..desk import Desk
from ..text.plain import place_of, tooltip

_ADVICE = "Tick a variant to adopt it. Select one to read what it requires. + makes your own."


class Notes(QListWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._remarks = desk, list[Remark]()
        self.setWordWrap(True)
        self.setMinimumHeight(30)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemClicked.connect(self._jump)
        self.itemActivated.connect(self._jump)

    def explain(self, adoption: Adoption | None, selected: Adoptable | None) -> None:
        """Disputes come first, whichever variant is selected, since they stop the map."""
        document = self._desk.document
        disputed = disputes(document.project.program, document.problems) if document.project else ()
        remarks = [remark for problem in disputed for remark in _told(problem)]
        if adoption and selected:
            remarks += [Remark(f"{selected.id.name}: {selected.title}", selected.span)]
            remarks += adoption.remarks(selected)
        remarks = remarks or [Remark(_ADVICE)]
        before, self._remarks = self._remarks, remarks
        if [each.text for each in before] != [each.text for each in remarks]:
            self._fill()

    def _fill(self) -> None:
        self.clear()
        for text, span in self._remarks:
            item = QListWidgetItem(text, self)
            if span:
                item.setForeground(self.palette().link())
                item.setToolTip(tooltip(f"Show it in {place_of(span).rpartition(':')[0]}"))

    def _jump(self, item: QListWidgetItem) -> None:
        if span := self._remarks[self.row(item)].span:
            self._desk.source_requested.emit(span)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.PaletteChange:
            self._fill()


def _told(problem: Diagnostic) -> Iterator[Remark]:
    yield Remark(problem.message, problem.span)
    for span, text in problem.notes:
        yield Remark(f"The other place: {text}.", span)
    yield Remark(problem.hint or "Untick one of them.")
