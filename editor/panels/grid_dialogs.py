"""Asks for a grid's new heading or field, and for the outline of a rule table."""

from collections.abc import Callable

from PySide6.QtWidgets import QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from hexside.dsl.edit.entries.offers import CELL_TYPES, Offer, starter
from hexside.dsl.edit.entries.yaml_writing import Data, as_text
from hexside.dsl.edit.sheets.outlines import Outline, axis_kinds, rolls_of, shape_table, type_of
from hexside.dsl.edit.sheets.sheet import NewColumn
from hexside.dsl.edit.splices import Edit
from hexside.dsl.edit.workspace import Workspace
from hexside.dsl.names import comma_separated, fold

from ..desk import Desk
from .forms import FormDialog, plain_label, word_box

CHOICE = "one of some words"
NEW_TABLE = Outline("", "", "d6", tuple(rolls_of("d6")), "", (), "number", "")


class TypeBoxes:
    def __init__(self, form: QFormLayout, title: str, written: "Data | None") -> None:
        is_choice = isinstance(written, list)
        self.kind = word_box([*CELL_TYPES, CHOICE], CHOICE if is_choice else fold(as_text(written)))
        self.words = QLineEdit(as_text(written) * is_choice, placeholderText="foot, horse, guns")
        form.addRow(title, self.kind)
        form.addRow("Words", self.words)
        form.setRowVisible(self.words, is_choice)
        self.kind.currentTextChanged.connect(lambda t: form.setRowVisible(self.words, t == CHOICE))

    def written(self) -> Data:
        kind = self.kind.currentText()
        return [*comma_separated([self.words.text()])] if kind == CHOICE else kind


class HeadingDialog(FormDialog):
    def __init__(
        self,
        desk: Desk,
        parent: QWidget,
        title: str,
        offer: Offer,
        make: Callable[[Workspace, NewColumn], Edit],
        text: str = "",
        is_typed: bool = False,
    ) -> None:
        super().__init__(desk, parent, title)
        self._make = make
        self.name = word_box(offer.words, text, editable=True) if offer.words else QLineEdit(text)
        self.form.addRow(offer.title.capitalize(), self.name)
        if offer.about:
            self.form.addRow("", plain_label(offer.about))
        self.type = TypeBoxes(self.form, "Holds", "number") if is_typed else None
        self.default = QLineEdit(placeholderText="Where none is given")
        if is_typed:
            self.form.addRow("Value", self.default)

    def gesture(self, workspace: Workspace) -> Edit:
        name = self.name.text() if isinstance(self.name, QLineEdit) else self.name.currentText()
        kind = self.type.written() if self.type else "number"
        default = self.default.text().strip() or starter(type_of(kind))
        return self._make(workspace, NewColumn(name, kind, default))


class TableDialog(FormDialog):
    def __init__(self, desk: Desk, parent: QWidget, outline: Outline) -> None:
        super().__init__(desk, parent, "Table" if outline.name else "New table")
        self._old_name = outline.name or None
        self.name, self.title = QLineEdit(outline.name), QLineEdit(outline.title)
        self.rows_by = word_box(axis_kinds(), outline.rows_by, editable=True)
        self.columns_by = word_box(["", *axis_kinds()], outline.columns_by, editable=True)
        self.rows, self.columns = _lines(outline.rows), _lines(outline.columns)
        self.otherwise = QLineEdit(outline.otherwise, placeholderText="Where no heading fits")
        self.form.addRow("Name", self.name)
        self.form.addRow("Title", self.title)
        self.form.addRow("Rows by", self.rows_by)
        self.form.addRow("Rows", self.rows)
        self.form.addRow("Columns by", self.columns_by)
        self.form.addRow("Columns", self.columns)
        has_fields = isinstance(outline.gives, dict)
        self.type = None if has_fields else TypeBoxes(self.form, "Cells hold", outline.gives)
        self.form.addRow("Otherwise", self.otherwise)
        for by, headings in ((self.rows_by, self.rows), (self.columns_by, self.columns)):
            if not outline.name:
                by.currentTextChanged.connect(lambda text, box=headings: _suggest(box, text))

    def gesture(self, workspace: Workspace) -> Edit:
        outline = Outline(
            self.name.text(),
            self.title.text().strip(),
            self.rows_by.currentText().strip(),
            _headings(self.rows),
            self.columns_by.currentText().strip(),
            _headings(self.columns),
            self.type.written() if self.type else None,
            self.otherwise.text().strip(),
        )
        return shape_table(workspace, self._old_name, outline)


def _lines(headings: tuple[str, ...]) -> QPlainTextEdit:
    box = QPlainTextEdit(tabChangesFocus=True, placeholderText="One heading to a line")
    box.setPlainText("\n".join(headings))
    box.setFixedHeight(box.fontMetrics().lineSpacing() * 7 + 4)
    return box


def _suggest(box: QPlainTextEdit, by: str) -> None:
    if not box.document().isModified():
        box.setPlainText("\n".join(rolls_of(by)))


def _headings(box: QPlainTextEdit) -> tuple[str, ...]:
    """Tabs part them too, as in a row copied from a spreadsheet."""
    return tuple(filter(None, map(str.strip, box.toPlainText().replace("\t", "\n").splitlines())))
