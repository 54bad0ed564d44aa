"""The Tables panel: chooses what the grid shows, and redraws it from the compiled text."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QToolBar, QVBoxLayout, QWidget

from hexside.dsl.edit.sheets.listings import Listing, Periods, UnitTypes
from hexside.dsl.edit.sheets.marks import marks
from hexside.dsl.edit.sheets.outlines import outline_of
from hexside.dsl.edit.sheets.pools import ForcePool
from hexside.dsl.edit.sheets.sheet import Entries, Sheet, Subject
from hexside.dsl.edit.sheets.tables import RuleTable
from hexside.dsl.names import natural

from ..desk import Desk
from .forms import word_box
from .grid_commands import GridCommands, action
from .grid_dialogs import NEW_TABLE, TableDialog
from .grid_model import GridModel
from .grid_view import GridView
from .presence import Presence
from .raising import bring_forward

POOLS = "Force pools"
_TABLE = "Table: "
_LISTINGS = [Listing(section) for section in ("countries", "sides", "terrain", "features")]
_FIXED: dict[str, Subject | None] = {"Unit types": UnitTypes(), POOLS: None}
_FIXED |= {each.title: each for each in (*_LISTINGS, Periods())}


class TablesPanel(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._shown = desk, object()
        self.choice, self.country = word_box(_FIXED), word_box([])
        self.country.setPlaceholderText("No countries yet")
        self.view = GridView(GridModel(self))
        self.commands = GridCommands(desk, self.view)
        self.settings = action(self, "Table…", "table-settings", self._change_table)
        self.settings.setToolTip("Change this table's name, headings and type")
        self.new_table = action(self, "New Table…", "table-new", self.add_table)

        bar = QToolBar(iconSize=QSize(18, 18))
        bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
        bar.addActions(self.commands.on_bar)
        bar.addSeparator()
        bar.addActions([self.settings, self.new_table])
        top = QHBoxLayout()
        for box, length in ((self.choice, 22), (self.country, 14)):
            box.setMinimumContentsLength(length)
            box.setMinimumWidth(90)
            box.currentTextChanged.connect(self._refresh)
            top.addWidget(box)
        top.addWidget(bar, 1)
        page = QVBoxLayout(self)
        page.setContentsMargins(4, 2, 4, 2)
        page.setSpacing(2)
        page.addLayout(top)
        page.addWidget(self.view)
        self._presence = Presence(self, self._refresh)
        desk.recompiled.connect(self._presence.outdate)

    def open(self, title: str) -> None:
        bring_forward(self)
        self._refresh()
        self.choice.setCurrentText(title)
        self.view.setFocus()

    def add_table(self) -> None:
        self._ask(TableDialog(self._desk, self, NEW_TABLE))

    def _change_table(self) -> None:
        subject, compiled = self.commands.subject, self._desk.document.compiled
        if compiled and isinstance(subject, RuleTable):
            self._ask(TableDialog(self._desk, self, outline_of(compiled, subject.name)))

    def _ask(self, dialog: TableDialog) -> None:
        if dialog.run():
            self.open(_TABLE + dialog.name.text().strip())

    def _refresh(self) -> None:
        document = self._desk.document
        compiled = document.compiled
        tables = sorted(compiled.ruleset.tables if compiled else (), key=natural)
        _offer(self.choice, [*_FIXED, *(_TABLE + name for name in tables)])
        _offer(self.country, sorted(compiled.ruleset.countries if compiled else (), key=natural))
        self.country.setVisible(self.choice.currentText() == POOLS)
        subject = self._subject() if compiled else None
        if (inputs := (compiled, document.active, subject)) == self._shown:
            return
        self._shown, is_other = inputs, subject != self.commands.subject
        sheet, changed, entries = Sheet((), ()), {}, None
        if compiled and subject:
            sheet = subject.sheet(entries := Entries(compiled))
            top = document.project.sources.top if document.project else 0
            active = compiled.program.catalog.scope_within(top, document.variant(document.active))
            changed = marks(compiled, active, subject, sheet)
        self.view.show_sheet(sheet, changed, is_other)
        self.commands.turn_to(subject, subject.new_column(entries) if subject and entries else None)
        self.settings.setEnabled(isinstance(subject, RuleTable))

    def _subject(self) -> Subject | None:
        title, country = self.choice.currentText(), self.country.currentText()
        if title == POOLS:
            return ForcePool(country) if country else None
        return _FIXED.get(title) or RuleTable(title.removeprefix(_TABLE))


def _offer(box: QComboBox, words: list[str]) -> None:
    """Keeps the choice, if it is still there."""
    if words != [box.itemText(index) for index in range(box.count())]:
        chosen = box.currentText()
        box.blockSignals(True)
        box.clear()
        box.addItems(words)
        box.setCurrentIndex(words.index(chosen) if chosen in words else 0)
        box.blockSignals(False)
