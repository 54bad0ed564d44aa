"""The Inspector shows and edits hexes, hexsides and counters, and leads to their lines."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from hexside.editor.desk import Piece, Selection
from hexside.editor.panels.sheet import Link

from support import island

LEFT = Qt.MouseButton.LeftButton
RULES = """
region "Hills & <b>Dales": 0601..0702
variant wet {
  terrain swamp: 0601 assumed "The map is smudged."
}
"""


@pytest.fixture
def designer(edit, tmp_path):
    designer = edit(island(tmp_path, RULES))
    designer.window.activateWindow()
    designer.inspector = designer.panel("Inspector")
    return designer


def find(designer, name):
    QApplication.processEvents()
    return designer.inspector.widget().findChild(QWidget, name)


def texts(designer, kind=QLabel):
    return [each.text() for each in designer.inspector.widget().findChildren(kind)]


def choose(designer, name, option):
    box = find(designer, name)
    box.showPopup()
    box.view().setCurrentIndex(box.model().index(box.findText(option), 0))
    QTest.keyClick(box.view(), Qt.Key.Key_Return)


def pick(designer, name, option):
    next(each for each in find(designer, name).menu().actions() if each.text() == option).trigger()


def enter(designer, name, text):
    field = find(designer, name)
    field.setFocus()
    field.selectAll()
    QTest.keyClick(field, Qt.Key.Key_Backspace)
    QTest.keyClicks(field, text)
    QTest.keyClick(field, Qt.Key.Key_Return)


def test_each_fact_leads_to_its_file_line_and_variant(designer):
    asked = []
    designer.desk.source_requested.connect(asked.append)
    designer.desk.choose_variants(["wet"], None)

    designer.click("0601")

    assert texts(designer, Link) == [
        "main.rules:3 · variant wet",
        "Overrides mountain: island.rules:3 · base game",
        "island.rules:5 · base game",
        "main.rules:1 · base game",
    ]
    assert {"Assumed: The map is smudged.", "Hills & <b>Dales"} <= {*texts(designer)}
    QTest.mouseClick(designer.inspector.widget().findChild(Link), LEFT)
    assert [span.source.position(span.start) for span in asked] == [(3, 18)]


def test_a_hex_is_edited_and_the_focus_stays(designer):
    designer.click("0303")

    choose(designer, "Terrain", "Forest")
    choose(designer, "Country", "None")
    pick(designer, "Add to a region", "Hills && <b>Dales")
    pick(designer, "Add a feature", "City")
    enter(designer, "City", "New Ur")

    board = designer.board
    assert (board.terrain["0303"], board.country.get("0303")) == ("forest", None)
    assert "0303" in board.regions["Hills & <b>Dales"].hexes
    assert board.places["New Ur"].hex == "0303"
    assert find(designer, "City") is designer.window.focusWidget()
    QTest.mouseClick(find(designer, "Remove City"), LEFT)
    assert "0303" not in designer.board.marks["city"]


def test_several_hexes_show_what_they_share(designer):
    designer.drag("0601", "0603")

    assert find(designer, "Terrain").currentIndex() == -1
    assert find(designer, "Country").currentText() == "Eastria"
    choose(designer, "Terrain", "Rough")
    assert designer.board.hexes_by_terrain["rough"] == ("0601", "0602", "0603")


def test_a_refused_change_leaves_the_old_value_showing(designer):
    designer.click("0203")

    enter(designer, "City", "Kronstadt")

    assert designer.refusals == ["There is already a place called Kronstadt."]
    assert find(designer, "City").text() == "Salonika"


def test_a_hexside_has_its_lines_renamed_added_and_removed(designer):
    first, *rest = designer.board.lines["Vardar"].hexsides
    designer.click(first)

    enter(designer, "River", "Axios")
    pick(designer, "Add a feature", "Road")
    QTest.mouseClick(find(designer, "Remove River"), LEFT)

    assert designer.board.lines["Axios"].hexsides == tuple(rest)
    assert designer.board.edges["road"] == (first,)


def test_a_counter_is_edited_and_stays_selected(designer):
    designer.desk.choose_scenario("opening")
    designer.desk.select(Selection(pieces=frozenset({Piece("0404", "Westria", "armor", 0)})))
    assert texts(designer, Link) == [
        "island.yaml:26 · base game",
        "island.yaml:12 · base game",
    ]

    choose(designer, "Type", "infantry")
    enter(designer, "Hex", "1 N Kronstadt")
    choose(designer, "Nation", "Eastria")
    enter(designer, "strength", "7")
    enter(designer, "Hex", "Atlantis")

    assert designer.desk.selection.pieces == {Piece("0703", "Eastria", "infantry", 0)}
    assert designer.document.compiled.ruleset.unit_types["infantry"].fields["strength"] == 7
    assert len(designer.refusals) == 1
    assert "Atlantis" in designer.refusals[0]
