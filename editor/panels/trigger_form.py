"""The form that builds a trigger, and says as it is filled in whether that holds."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from hexside.dsl.edit.trigger_forms import CLAUSES, EFFECTS, Phrase, Sentence, TriggerForm
from hexside.dsl.edit.triggers import write_trigger

from ..desk import Desk
from .forms import plain_label, word_box
from .sentence_box import SentenceBox

BLANK = TriggerForm("", True, (Sentence(CLAUSES[0], {}),), (Sentence(EFFECTS[0], {}),))
_JOINERS = "When all of these hold", "When any of these holds"


class Sentences(QVBoxLayout):
    changed = Signal()

    def __init__(self, desk: Desk, phrases: Sequence[Phrase], more: str) -> None:
        super().__init__()
        self._desk, self._phrases = desk, phrases
        self.boxes: list[SentenceBox] = []
        self.more = QPushButton(more)
        self.more.clicked.connect(lambda: self.add(Sentence(phrases[0], {})))
        self.addWidget(self.more)

    def add(self, sentence: Sentence) -> None:
        for other in self.boxes:
            other.stop_following()
        box = SentenceBox(self._desk, self._phrases, sentence)
        box.changed.connect(self.changed)
        box.dropped.connect(lambda: self._drop(box))
        self.insertWidget(len(self.boxes), box)
        self.boxes.append(box)
        self.changed.emit()

    def sentences(self) -> tuple[Sentence, ...]:
        return tuple(box.sentence() for box in self.boxes)

    def _drop(self, box: SentenceBox) -> None:
        self.boxes.remove(box)
        box.hide()
        box.deleteLater()
        self.changed.emit()


class TriggerEditor(QWidget):
    changed = Signal()
    finished = Signal(bool)
    """Whether it was written."""

    def __init__(self, desk: Desk, form: TriggerForm, name: str | None) -> None:
        super().__init__()
        self._desk, self._name = desk, name
        self.title = QLineEdit(form.title, placeholderText="Title, as players see it")
        self.joiner = word_box(_JOINERS, _JOINERS[not form.needs_all])
        self.joiner.currentIndexChanged.connect(lambda _: self.changed.emit())
        self.clauses = Sentences(desk, CLAUSES, "Add a Condition")
        self.effects = Sentences(desk, EFFECTS, "Add an Effect")
        self.verdict = plain_label()
        self.write, self.cancel = QPushButton("OK"), QPushButton("Cancel")
        self.write.clicked.connect(self._write)
        self.cancel.clicked.connect(lambda: self.finished.emit(False))
        self._lay_out()
        for sentence in form.clauses:
            self.clauses.add(sentence)
        for sentence in form.effects:
            self.effects.add(sentence)
        self.clauses.changed.connect(self.changed)

    def form(self) -> TriggerForm:
        needs_all = self.joiner.currentIndex() == 0
        clauses, effects = self.clauses.sentences(), self.effects.sentences()
        return TriggerForm(self.title.text(), needs_all, clauses, effects)

    def _lay_out(self) -> None:
        inner = QWidget()
        column = QVBoxLayout(inner)
        column.setContentsMargins(0, 0, 2, 0)
        column.setSpacing(4)
        column.addWidget(self.title)
        column.addWidget(self.joiner)
        column.addLayout(self.clauses)
        column.addWidget(plain_label("Then, once in the game:"))
        column.addLayout(self.effects)
        column.addStretch()
        self._scroll = scroll = QScrollArea(widgetResizable=True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setWidget(inner)
        scroll.setMinimumHeight(40)
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(self.write)
        buttons.addWidget(self.cancel)
        page = QVBoxLayout(self)
        page.setContentsMargins(4, 4, 4, 4)
        page.addWidget(scroll, 1)
        page.addWidget(self.verdict)
        page.addLayout(buttons)

    def _write(self) -> None:
        if self._desk.perform(lambda workspace: write_trigger(workspace, self.form(), self._name)):
            self.finished.emit(True)
        elif blank := self._first_blank():  # It may lie out of sight.
            self._scroll.ensureWidgetVisible(blank)
            blank.setFocus()

    def _first_blank(self) -> QWidget | None:
        if not self.title.text().strip():
            return self.title
        for box in (*self.clauses.boxes, *self.effects.boxes):
            for slot, filling in box.sentence().fillings.items():
                if not filling:
                    return box.blanks[slot]
        return None
