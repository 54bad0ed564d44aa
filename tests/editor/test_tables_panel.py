"""Grids and dialogs for the data of a ruleset, driven by keys and clicks."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hexside.dsl.edit.sheets.interchange import block_text, read_block
from hexside.dsl.edit.sheets.marks import Mark
from hexside.dsl.edit.starting import blank_map
from hexside.editor.panels.grid_dialogs import CHOICE
from hexside.engine.grid import Grid
from tests.support import codes, island, value

TABLES = """
tables:
  combat:  # The usual one.
    rows_by: d6
    columns_by: odds
    gives: [A, D, Ex]
    columns: [1:1, 2:1]
    rows:
      1-3: [A,  Ex]  # low
      4-6: [Ex, D]
  partisans:
    rows_by: name
    gives: {limit: number, area: hexes}
    rows:
      north: {limit: 3, area: Westria}
"""
Key = QKeySequence.StandardKey


class Sheets:
    def __init__(self, designer, title):
        self.designer, self.panel = designer, designer.panel("Tables")
        self.view, self.commands = self.panel.view, self.panel.commands
        designer.window.activateWindow()
        QTest.qWaitForWindowActive(designer.window)
        self.panel.choice.setCurrentText(title)

    @property
    def ruleset(self):
        return self.designer.document.compiled.ruleset

    @property
    def rows(self):
        return [list(row.cells) for row in self.view.grid.sheet.rows]

    def click(self, row, column, keys=Qt.NoModifier):
        self.designer.window.activateWindow()
        QApplication.processEvents()
        self.view.scrollTo(index := self.view.grid.index(row, column))
        QTest.mouseClick(
            self.view.viewport(), Qt.LeftButton, keys, self.view.visualRect(index).center()
        )
        self.view.setFocus()

    def type(self, row, column, text):
        self.click(row, column)
        for letter in text:
            QTest.keyClicks(QApplication.focusWidget(), letter)
        QTest.keyClick(QApplication.focusWidget(), Qt.Key_Return)
        QApplication.processEvents()

    def press(self, key):
        QTest.keySequence(self.view, QKeySequence(key))

    def paste(self, row, column, text):
        self.click(row, column)
        QApplication.clipboard().setText(text)
        self.press(Key.Paste)

    def answer(self, action, name, more=lambda _: None):
        self.designer.when_asked(answering(name, more))
        action.trigger()


def answering(name, more=lambda _: None):
    def answer(dialog):
        try:
            QTest.keySequence(dialog.name, QKeySequence(Key.SelectAll))
            QTest.keyClicks(dialog.name, name)
            more(dialog)
            dialog.accept()
        finally:
            dialog.hide()

    return answer


@pytest.fixture
def designer(edit, tmp_path):
    return edit(island(tmp_path, 'variant house "House" {\n}\n', TABLES))


def test_typing_in_a_cell_changes_that_word_alone_and_a_wrong_one_is_refused(designer):
    sheets, before = Sheets(designer, "Table: combat"), designer.document.texts["data.yaml"]
    sheets.type(0, 2, "D")
    assert designer.document.texts["data.yaml"] == before.replace("[A,  Ex]", "[A,  D]")
    sheets.type(1, 1, "fly")
    assert designer.refusals[0].startswith("Row `4-6`, column `1:1`: There is no choice")
    assert sheets.rows == [["1-3", "A", "D"], ["4-6", "Ex", "D"]]
    QTest.keyClick(sheets.view, Qt.Key_F2)
    box = QApplication.focusWidget()
    assert [box.itemText(n) for n in range(box.count())] == ["A", "D", "Ex"]


def test_rows_are_typed_one_after_another_as_in_a_spreadsheet(designer, qtlog):
    sheets = Sheets(designer, "Unit types")
    sheets.click(count := len(sheets.rows), 0)
    for key in (*"guns", Qt.Key_Return, *"scouts", Qt.Key_Tab):
        QTest.keyClick(QApplication.focusWidget(), key)
        QApplication.processEvents()
    assert [row[0] for row in sheets.rows[count:]] == ["guns", "scouts"]
    assert sheets.view.hasFocus()
    assert sheets.view.currentIndex() == sheets.view.grid.index(count + 1, 1)
    assert not [each for each in qtlog.records if "editor" in each.message]


@pytest.mark.parametrize("title", ["Add Country…", "Add Side…", "Add Terrain Kind…", "New Table…"])
def test_a_form_opens_ready_for_its_name(designer, qtbot, title):
    typed = []

    def answer(dialog):
        qtbot.waitUntil(lambda: dialog.focusWidget() is not None)
        QTest.keyClicks(dialog.focusWidget(), "north")
        typed.append(dialog.name.text())
        dialog.reject()

    designer.when_asked(answer)
    designer.command(title)
    assert typed == ["north"]


def test_a_paste_adds_rows_in_one_step_and_a_bad_cell_refuses_all_of_it(designer):
    sheets, before = Sheets(designer, "Table: partisans"), dict(designer.document.texts)
    sheets.paste(0, 0, "north\t4\tWestria\r\nsouth\tmany\tEastria\r\n")
    assert designer.refusals == ["Row `south`, column `limit`: `many` is not a number."]
    assert designer.document.texts == before
    sheets.paste(0, 0, 'north\t4\tWestria\r\n"far, far"\t1\t"Salonika, ""Port Royal"""\r\n')
    cells = sheets.ruleset.tables["partisans"].cells
    assert [cells[0,][0], cells[1,]] == [4, (1, ("0203", "0205"))]
    assert "north: {limit: 4, area: Westria}" in designer.document.texts["data.yaml"]
    designer.command("Undo")
    assert designer.document.texts == before


def test_a_whole_grid_goes_to_a_spreadsheet_and_comes_back(designer):
    sheets = Sheets(designer, "Table: combat")
    sheets.click(0, 0)
    sheets.press(Key.SelectAll)
    sheets.press(Key.Copy)
    assert QApplication.clipboard().text() == "d6\t1:1\t2:1\r\n1-3\tA\tEx\r\n4-6\tEx\tD\r\n"
    sheets.paste(0, 0, "d6\t1:1\t2:1\n1\tA\tA\n2-5\tEx\tEx\n6\tD\tD\n")
    assert sheets.rows == [["1", "A", "A"], ["2-5", "Ex", "Ex"], ["6", "D", "D"]]
    sheets.paste(0, 2, "A\tA")
    assert designer.refusals == ["That is 1 column too wide. Add columns first."]


def test_cells_with_tabs_quotes_and_line_ends_survive_the_clipboard():
    block = [['a "b"', "c\td"], ["e\nf", ""], ["", "g"]]
    assert block_text(block) == '"a ""b"""\t"c\td"\r\n"e\nf"\t\r\n\tg\r\n'
    assert read_block(block_text(block)) == block


def test_a_variants_cells_are_marked_and_the_base_game_is_left_alone(designer):
    designer.desk.choose_variants([], "house")
    sheets, before = Sheets(designer, "Force pools"), dict(designer.document.texts)
    assert sheets.rows == [["infantry", "4", ""], ["armor", "", "2"]]
    sheets.type(1, 2, "5")
    assert sheets.view.grid.marks == {(1, 2): (Mark.VARIANT, "2")}
    sheets.answer(sheets.commands.add_column, "summer 1940")
    sheets.type(0, 2, "-1")
    assert sheets.rows == [["infantry", "4", "-1", ""], ["armor", "", "", "5"]]
    assert before.items() <= designer.document.texts.items()
    designer.command("Save")
    folder = designer.document.folder
    assert value(folder, "pool(Eastria, armor, fall 1940)", "--with", "house") == "5"
    assert value(folder, "pool(Eastria, armor, fall 1940)") == "2"


def test_columns_are_added_renamed_and_removed(designer):
    sheets = Sheets(designer, "Table: combat")
    sheets.answer(sheets.commands.add_column, "3:1")
    sheets.click(0, 3)
    sheets.answer(sheets.commands.rename_column, "4:1")
    sheets.click(0, 1)
    sheets.commands.remove_column.trigger()
    text = designer.document.texts["data.yaml"]
    assert "columns: [2:1, 4:1]\n    rows:\n      1-3: [Ex, A]  # low\n" in text
    sheets.panel.choice.setCurrentText("Table: partisans")
    sheets.answer(sheets.commands.add_column, "cost", lambda d: d.default.setText("2"))
    sheets.click(0, 1)
    sheets.commands.remove_column.trigger()
    assert sheets.rows == [["north", "Westria", "2"]]


def test_a_unit_type_and_its_field_are_renamed_wherever_they_are_used(edit, tmp_path):
    designer = edit(island(tmp_path, "let heavy = armor.strength > 3\n"))
    sheets = Sheets(designer, "Unit types")
    sheets.type(1, 0, "big tanks")
    sheets.click(0, 1)
    sheets.answer(sheets.commands.rename_column, "power")
    assert designer.document.texts["main.rules"] == 'let heavy = "big tanks".power > 3\n'
    assert sheets.ruleset.pools["Westria"].start == {"big tanks": 1, "infantry": 3}
    sheets.click(1, 0)
    sheets.press(Key.Delete)
    assert "big tanks" in designer.refusals[0]


def test_a_new_table_is_made_and_its_dice_rows_are_recut(designer):
    sheets = Sheets(designer, "Unit types")

    def weather(dialog):
        dialog.type.kind.setCurrentText(CHOICE)
        QTest.keyClicks(dialog.type.words, "fair, rain")

    sheets.answer(sheets.panel.new_table, "weather", weather)
    assert sheets.rows == [[str(roll), "fair"] for roll in range(1, 7)]
    sheets.type(5, 1, "rain")
    sheets.answer(sheets.panel.settings, "sky", lambda d: d.rows.setPlainText("1-5\n6"))
    assert sheets.panel.choice.currentText() == "Table: sky"
    assert sheets.rows == [["1-5", "fair"], ["6", "rain"]]


def test_terrain_is_added_and_styled_and_a_refusal_keeps_the_dialog_open(designer):
    def bog(dialog):
        dialog.boxes["color"].setText("greenish")
        dialog.accept()
        seen.append((dialog.isVisible(), "colour" in dialog.complaint.text()))
        dialog.boxes["color"].setText("#336699")
        QTest.keyClick(dialog.boxes["water"], Qt.Key_Space)
        seen.append(dialog.grab().toImage().pixelColor(dialog.sample.geometry().center()).name())

    seen = []
    designer.when_asked(answering("bog", bog))
    designer.command("Add Terrain Kind…")
    kind = designer.board.terrain_kinds["bog"]
    assert (kind.color, kind.water, seen) == ("#336699", True, [(True, True), "#336699"])

    def choose(dialog):
        dialog.setTextValue("forest")
        dialog.accept()
        designer.when_asked(answering("forest", lambda d: d.boxes["color"].setText("#010203")))

    designer.when_asked(choose)
    designer.command("Style Terrain Kind…")
    assert designer.board.terrain_kinds["forest"].color == "#010203"


def test_a_blank_map_gets_sides_countries_units_and_a_pool(edit, tmp_path):
    for name, text in blank_map(tmp_path, Grid(), 4, 4).items():
        (tmp_path / name).write_text(text)
    designer = edit(tmp_path)
    sheets = Sheets(designer, "Force pools")
    designer.when_asked(answering("Blue"))
    designer.command("Add Side…")
    designer.when_asked(answering("NO", lambda d: d.boxes["side"].setCurrentText("Blue")))
    designer.command("Add Country…")
    designer.command("Unit Types")
    sheets.answer(sheets.commands.add_column, "strength")
    sheets.paste(0, 0, "foot\t2\tInfantry\nhorse\t\tcavalry\n")
    designer.command("Force Pools")
    sheets.type(0, 0, "horse")
    assert sheets.rows == [["horse", "1"]]
    sheets.type(0, 1, "12")
    assert sheets.rows == [["horse", "12"]]
    designer.command("Save")
    assert designer.refusals == codes(tmp_path) == []
    assert value(tmp_path, "pool(NO, horse, turn 1) * foot.strength + horse.strength") == "24"
    assert value(tmp_path, "NO.side") == "Blue"


@pytest.mark.parametrize(
    "data",
    [
        "tables: {t: {rows_by: d6, gives: nonsense, columns: [a], rows: {1: {x: [y]}, 2: []}}}",
        "tables: {t: {rows_by: name, gives: {a: number, b: hex}, rows: {p: 1, q: [1, 2, 3]}}}",
        "unit_fields: {f: {type: what}}\nunit_types: {u: {f: [1]}}\npools: {No: {soon: {u: 1}}}",
        "tables: [",
    ],
)
def test_every_grid_shows_what_it_can_of_broken_text(edit, tmp_path, data):
    designer = edit(island(tmp_path, "trigger t when nothing { }\nlet x = 1 / 0 > 1\n", data))
    sheets = Sheets(designer, "Countries")
    assert [row[0] for row in sheets.rows] == ["Westria", "Eastria"]
    for index in range(sheets.panel.choice.count()):
        sheets.panel.choice.setCurrentIndex(index)
        sheets.paste(0, 1, "1")
        assert all(len(row) == len(sheets.view.grid.sheet.columns) for row in sheets.rows)
    assert "Cannot be worked out" in designer.panel("Triggers").verdict.text()
