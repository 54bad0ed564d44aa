"""The Select tool, and cut, copy, paste and delete of hexes."""

import json

import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QTableWidget

from hexside.editor.clipboard import MIME_TYPE
from hexside.editor.desk import Selection

from support import island, write

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


@pytest.fixture(autouse=True)
def empty_clipboard(qapp):
    yield
    QApplication.clipboard().clear()


@pytest.fixture
def open_map(edit):
    def opened(folder):
        designer = edit(folder)
        designer.warnings = []
        designer.desk.warned.connect(designer.warnings.append)
        return designer

    return opened


def press(designer, key, keys=CTRL, on=None):
    designer.window.activateWindow()
    assert QTest.qWaitForWindowActive(designer.window)
    (on or designer.canvas).setFocus()
    QTest.keyClick(on or designer.canvas, key, keys)


def paste_at(designer, label):
    press(designer, Qt.Key.Key_V)
    designer.move(label)
    designer.canvas.grab()
    designer.click(label)


def copy_round(designer, label):
    designer.click(label)
    for other in designer.board.layout.neighbours(label):
        designer.click(other, keys=SHIFT)
    press(designer, Qt.Key.Key_C)


def test_clicks_and_drags_select_add_and_take_away(open_map, tmp_path):
    designer = open_map(island(tmp_path))
    desk = designer.desk

    designer.click(("0303", "0304"))
    assert desk.selection == Selection(hexside=("0303", "0304"))
    designer.drag("0302", "0402", "0503")
    assert desk.selection == Selection(frozenset({"0302", "0303", "0402", "0502", "0503"}))
    designer.drag("0502", "0503", keys=CTRL)
    designer.click("0706", keys=SHIFT)
    assert desk.selection.hexes == {"0302", "0303", "0402", "0706"}
    press(designer, Qt.Key.Key_A)
    assert len(desk.selection.hexes) == 48
    press(designer, Qt.Key.Key_Escape, Qt.KeyboardModifier.NoModifier)
    assert desk.selection == Selection()


@pytest.mark.parametrize("stagger", ["odd", "even", "slant", "backslant"])
def test_hexes_keep_their_shape_and_contents_on_another_map(open_map, tmp_path, stagger):
    rules = "terrain tundra: 0402\ncity Ur: 0403\nmine: 0504\nroad: 0402-0403-0404-0405\n"
    data = 'terrain: {tundra: {color: "#dfe6df"}}\nfeatures: {mine: {on: hexes, symbol: dot}}\n'
    source = open_map(island(tmp_path / "a", rules, data))
    rules = "hexes: 0101..0909\ncity Ur: 0101\nterrain swamp: 0505\nfortress: 0505\n"
    target = open_map(write(tmp_path / "b", rules, f"grid: {{stagger: {stagger}}}"))
    before = dict(target.document.texts)

    copy_round(source, "0403")
    paste_at(target, "0505")

    old, new = source.board, target.board
    there = dict(zip(old.layout.neighbours("0403"), new.layout.neighbours("0505"), strict=True))
    there["0403"] = "0505"
    for a, b in there.items():
        assert (new.terrain[b], new.country[b]) == (old.terrain[a], old.country[a])
    assert new.terrain_kinds["tundra"] == old.terrain_kinds["tundra"]
    assert new.marks == {"city": ("0101", "0505"), "mine": (there["0504"],)}
    assert new.places["Ur 2"].hex == "0505"
    assert new.edges["road"] == (("0504", "0505"), ("0505", "0506"))
    assert [{*side} for side in new.lines["Vardar"].hexsides] == [
        {there[a], there[b]} for a, b in old.lines["Vardar"].hexsides
    ]
    assert target.warnings == [
        "Added to the terrain: tundra. Added to the features: mine."
        " Added to the countries: Eastria and Westria. Numbered, since the name is taken: Ur 2."
    ]
    assert target.desk.selection.hexes == {*there.values()}
    target.command("Undo")
    assert target.document.texts == before


def test_cut_and_paste_moves_a_place_and_reports_what_falls_off(open_map, tmp_path):
    designer = open_map(island(tmp_path, "fortress Keep: 0602\n"))

    designer.drag("0601", "0603")
    press(designer, Qt.Key.Key_X)
    assert "mountain" not in designer.board.hexes_by_terrain
    assert "0602" not in designer.board.country
    paste_at(designer, "0306")

    assert designer.board.hexes_by_terrain["mountain"] == ("0305", "0306")
    assert designer.board.places["Keep"].hex == "0306"
    assert designer.warnings == ["1 of 3 hexes fell off the map."]


def test_delete_leaves_and_reports_a_city_that_a_scenario_uses(open_map, tmp_path):
    designer = open_map(island(tmp_path))

    designer.drag("0203", "0205")
    press(designer, Qt.Key.Key_Delete, Qt.KeyboardModifier.NoModifier)

    assert sorted(designer.board.places) == ["Kronstadt", "Salonika"]
    assert designer.warnings == ["Salonika stays, since other text uses it."]


def test_escape_drops_the_preview(open_map, tmp_path):
    designer = open_map(island(tmp_path))
    copy_round(designer, "0602")

    press(designer, Qt.Key.Key_V)
    press(designer, Qt.Key.Key_Escape, Qt.KeyboardModifier.NoModifier)
    designer.click("0304")

    assert not designer.document.is_modified


def test_another_orientation_is_refused(open_map, tmp_path):
    copy_round(open_map(island(tmp_path / "a")), "0403")
    target = open_map(write(tmp_path / "b", "hexes: 0101..0505", "grid: {orientation: pointy}"))

    paste_at(target, "0303")

    assert "have flat tops, and this map's have pointy ones" in target.refusals[0]
    assert not target.document.is_modified


def test_what_other_programs_put_on_the_clipboard_is_harmless(open_map, tmp_path):
    designer = open_map(island(tmp_path))
    copy_round(designer, "0403")
    good = json.loads(QApplication.clipboard().mimeData().data(MIME_TYPE).data())
    spoilt = [good | {key: value} for key in good for value in (None, [[1, 2, 3]], {"a": 1})]
    contents = [b"", b"\xff\x00", b"[" * 9999, *(json.dumps(each).encode() for each in spoilt)]

    for content in contents:
        data = QMimeData()
        data.setData(MIME_TYPE, content)
        QApplication.clipboard().setMimeData(data)
        paste_at(designer, "0303")

    assert len(designer.refusals) == len(contents)
    assert not designer.document.is_modified


def test_text_fields_and_grids_keep_their_keys(open_map, tmp_path):
    designer = open_map(island(tmp_path))
    field, grid = QLineEdit("Kiev", designer.window), QTableWidget(2, 2, designer.window)
    field.show()
    grid.show()
    designer.click("0601")

    for key in (Qt.Key.Key_A, Qt.Key.Key_X, Qt.Key.Key_V, Qt.Key.Key_V):
        press(designer, key, on=field)
    press(designer, Qt.Key.Key_A, on=grid)
    press(designer, Qt.Key.Key_Delete, Qt.KeyboardModifier.NoModifier, on=grid)

    assert field.text() == "KievKiev"
    assert len(grid.selectedIndexes()) == 4
    assert designer.desk.selection.hexes == {"0601"}
    assert not designer.document.is_modified
