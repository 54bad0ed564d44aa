"""The tools that draw the map, by mouse and keys. The island is flat, with even columns lower."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLineEdit,
    QListWidget,
)

from support import island, write

RIGHT, Key, Keys = Qt.MouseButton.RightButton, Qt.Key, Qt.KeyboardModifier
VARDAR = (("0403", "0503"), ("0403", "0504"), ("0404", "0504"))


@pytest.fixture
def designer(edit, tmp_path):
    return edit(island(tmp_path))


def shown(designer, kind):
    return [each for each in designer.panel("Tool").findChildren(kind) if each.isVisible()]


def take(designer, tool, swatch=None):
    designer.command(tool)
    if swatch:
        (palette,) = shown(designer, QListWidget)
        (item,) = palette.findItems(swatch, Qt.MatchFlag.MatchExactly)
        palette.scrollToItem(item)
        at = palette.visualItemRect(item).center()
        QTest.mouseClick(palette.viewport(), Qt.MouseButton.LeftButton, pos=at)
    return designer.window.tools[tool]


def press(designer, title):
    next(each for each in shown(designer, QAbstractButton) if each.text() == title).click()


def answer(field, text):
    assert field.isVisible()
    QTest.keyClicks(field, text)
    QTest.keyClick(field, Key.Key_Return)


def choose(title):
    menu = QApplication.activePopupWidget()
    action = next(each for each in menu.actions() if each.text() == title)
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())


def corner(designer, *labels):
    """Where three hexes meet."""
    xs, ys = zip(*map(designer.point, labels), strict=True)
    return sum(xs) / 3, sum(ys) / 3


def having(designer, kind):
    return {label for label, each in designer.board.terrain.items() if each == kind}


def test_a_quick_stroke_has_no_gaps_shows_at_once_and_is_one_step(designer):
    before = dict(designer.document.texts)
    take(designer, "Terrain", "Forest")
    spot, left = designer.position("0803"), Qt.MouseButton.LeftButton
    QTest.mousePress(designer.canvas, left, pos=designer.position("0801"))
    designer.move("0806", left)
    seen = designer.canvas.grab().toImage().pixelColor(spot)
    assert seen.green() - seen.red() > 8
    assert designer.document.texts == before
    QTest.mouseRelease(designer.canvas, left, pos=designer.position("0806"))
    assert designer.document.texts["island.rules"].endswith("terrain forest: 0801..0806\n")
    designer.command("Undo")
    assert designer.document.texts == before


def test_escape_drops_a_stroke(designer):
    take(designer, "Terrain", "Forest")
    QTest.mousePress(designer.canvas, Qt.MouseButton.LeftButton, pos=designer.position("0801"))
    QTest.keyClick(designer.canvas, Key.Key_Escape)
    QTest.mouseRelease(designer.canvas, Qt.MouseButton.LeftButton, pos=designer.position("0802"))
    assert not designer.document.is_modified


def test_the_brush_grows_picks_draws_lines_and_rubs_out(designer):
    take(designer, "Terrain")
    designer.click("0601", button=RIGHT)
    designer.click("0201")
    designer.click("0204", keys=Keys.ShiftModifier)
    designer.drag("0601", "0602", keys=Keys.ControlModifier)
    assert having(designer, "mountain") == {"0201", "0202", "0203", "0204"}
    take(designer, "Terrain", "Swamp")
    QTest.keyClick(designer.canvas, Key.Key_BracketRight)
    designer.click("0703")
    assert having(designer, "swamp") == {"0703", "0702", "0704", "0602", "0603", "0802", "0803"}


@pytest.mark.parametrize("orientation", ["flat", "pointy"])
@pytest.mark.parametrize("stagger", ["odd", "even"])
def test_a_fill_does_not_leak_through_a_ring(edit, tmp_path, orientation, stagger):
    rules = "hexes: 0101..2121\nterrain rough: within 9 of 1111 except within 8 of 1111\n"
    grid = f"grid: {{orientation: {orientation}, stagger: {stagger}}}"
    designer = edit(write(tmp_path, rules, grid))
    take(designer, "Fill", "Lake")
    designer.click("1111")
    assert len(having(designer, "lake")) == 1 + 3 * 8 * 9
    assert len(having(designer, "rough")) == 6 * 9


def test_a_new_kind_of_terrain_is_ready_to_paint(designer):
    def name_it(dialog):
        QTest.keyClicks(dialog.findChildren(QLineEdit)[0], "tundra")
        dialog.accept()

    take(designer, "Terrain")
    designer.when_asked(name_it)
    press(designer, "Add…")
    designer.click("0801")
    assert having(designer, "tundra") == {"0801"}


def test_the_eraser_takes_one_layer(designer):
    take(designer, "Eraser")
    designer.drag("0601", "0602")
    assert (having(designer, "mountain"), designer.board.country["0601"]) == (set(), "Eastria")
    press(designer, "Places and marks")
    designer.click("0205")
    assert set(designer.board.places) == {"Salonika", "Kronstadt"}


def test_the_picker_takes_up_the_tool_for_what_it_finds(designer):
    for spot, keys, tool, name in [
        ("0601", Keys.NoModifier, "Terrain", "mountain"),
        ("0601", Keys.ShiftModifier, "Countries", "Eastria"),
        ("0704", Keys.NoModifier, "Places", "city"),
        (VARDAR[1], Keys.NoModifier, "Lines", "river"),
    ]:
        take(designer, "Picker")
        designer.click(spot, keys=keys)
        assert (designer.canvas.tool.title, designer.canvas.tool.ink.chosen.name) == (tool, name)


def test_a_country_is_painted_on_land_only_filled_and_rubbed_out(designer):
    take(designer, "Countries", "Eastria")
    designer.drag("0101", "0201")
    assert [designer.board.country.get(h) for h in ("0101", "0201")] == [None, "Eastria"]
    take(designer, "Countries", "(none)")
    press(designer, "Fill")
    designer.click("0303")
    assert set(designer.board.country.values()) == {"Eastria"}
    assert len(designer.board.country) == 4 * 6 + 1


def test_a_region_is_named_painted_rubbed_out_renamed_and_removed(designer):
    take(designer, "Regions")
    designer.click("0801")
    assert "Press New" in designer.refusals[0]
    designer.when_asked(lambda dialog: answer(dialog.findChild(QLineEdit), "Far East"))
    press(designer, "New…")
    designer.drag("0801", "0804")
    press(designer, "Rub out")
    designer.click("0804")
    assert 'region "Far East": 0801..0803\n' in designer.document.texts["island.rules"]
    designer.when_asked(lambda dialog: answer(dialog.findChild(QLineEdit), "Orient"))
    press(designer, "Rename…")
    assert [*designer.board.regions] == ["Orient"]
    press(designer, "Remove")
    assert not designer.document.is_modified
    assert shown(designer, QListWidget)[0].count() == 0


def test_a_city_is_added_moved_renamed_and_removed(designer):
    field = take(designer, "Places", "City").field
    designer.click("0302")
    answer(field, "Kronstadt")
    assert designer.refusals == ["There is already a place called Kronstadt."]
    field.selectAll()
    answer(field, "Bath & Wells")
    designer.drag("0302", "0402", "0502")
    assert designer.board.places["Bath & Wells"].hex == "0502"
    designer.click("0502", button=RIGHT)
    choose("Rename Bath && Wells")
    answer(field, "Bath")
    assert designer.document.texts["island.rules"].endswith("city Bath: 0502\n")
    designer.click("0502", button=RIGHT)
    choose("Remove Bath")
    assert not designer.document.is_modified


def test_marks_need_no_names_but_labels_do(designer):
    field = take(designer, "Places", "Port").field
    designer.click("0203")
    take(designer, "Places", "Beach")
    designer.drag("0201", "0202")
    assert designer.board.marks["beach"] == ("0201", "0202")
    assert "port: Salonika\n" in designer.document.texts["island.rules"]
    take(designer, "Places", "Label")
    designer.click("0103")
    answer(field, "")
    assert "type one" in designer.refusals[0]
    answer(field, "The Sound")
    assert designer.board.places["The Sound"].kind == "label"


def test_a_river_is_dragged_extended_rerouted_and_shortened(designer):
    def statement():
        return designer.document.texts["island.rules"].splitlines()[-1]

    QTest.keyClicks(take(designer, "Lines", "River").name, "Ebro")
    mouth, bend = corner(designer, "0601", "0701", "0702"), corner(designer, "0602", "0702", "0703")
    source, fork = (
        corner(designer, "0603", "0703", "0704"),
        corner(designer, "0601", "0602", "0702"),
    )
    designer.drag(mouth, fork, bend)
    assert statement() == "river Ebro: from 0601-0702 go SE"
    designer.drag(bend, corner(designer, "0602", "0603", "0703"), source)
    assert statement() == "river Ebro: from 0601-0702 go SE, SW, SE"
    east = [("0702", "0703", "0802"), ("0703", "0802", "0803"), ("0703", "0704", "0803")]
    designer.drag(bend, *(corner(designer, *each) for each in east), source)
    assert statement() == "river Ebro: from 0601-0702 go SE, E, SE, SW, W"
    designer.drag(source, corner(designer, *east[2]), corner(designer, *east[1]))
    assert statement() == "river Ebro: from 0601-0702 go SE, E, SE"


def test_a_gap_in_a_river_can_be_closed_again(designer):
    take(designer, "Lines", "River")
    ends = corner(designer, "0403", "0503", "0504"), corner(designer, "0403", "0404", "0504")
    designer.drag(*ends, button=RIGHT)
    assert designer.board.lines["Vardar"].hexsides == (VARDAR[0], VARDAR[2])
    designer.drag(*ends[::-1])
    assert designer.board.lines["Vardar"].hexsides == VARDAR


def test_a_line_is_reversed_renamed_and_removed_from_its_menu(designer):
    field = take(designer, "Lines").field
    designer.click(VARDAR[1], button=RIGHT)
    choose("Reverse Vardar")
    designer.click(VARDAR[1], button=RIGHT)
    choose("Rename Vardar")
    answer(field, "Axios")
    assert designer.board.lines["Axios"].hexsides == VARDAR[::-1]
    designer.click(VARDAR[1], button=RIGHT)
    choose("Remove Axios")
    assert "river" not in designer.board.edges


def test_a_road_follows_the_hexes_and_forgets_steps_that_are_retraced(designer):
    take(designer, "Lines", "Road")
    designer.drag("0203", "0206", "0205")
    assert designer.document.texts["island.rules"].endswith("road: from Salonika go S, S\n")


def test_a_click_adds_a_crossing_arrow_and_another_takes_it_away(designer):
    take(designer, "Lines", "Crossing arrow")
    designer.click(("0704", "0705"))
    assert designer.document.texts["island.rules"].endswith("arrow: S of Kronstadt\n")
    designer.click(("0704", "0705"))
    assert not designer.document.is_modified


def test_the_ruler_counts_on_the_grid(edit, tmp_path):
    designer = edit(write(tmp_path, "hexes: 0101..0909"))
    ruler = take(designer, "Ruler")
    designer.drag("0101", "0905")
    assert ruler.reading.text() == "0101 to 0905: 8 hexes"
    designer.drag("0101", "0309")
    assert ruler.reading.text() == "0101 to 0309: 9 hexes"


@pytest.mark.parametrize(
    ("rules", "manifest"),
    [("", "uses: [map-key]"), ("hexes: 0101..0303", ""), ("terrain {", "extends: nowhere")],
)
def test_no_tool_stumbles_on_an_empty_or_broken_ruleset(edit, tmp_path, rules, manifest):
    designer = edit(write(tmp_path, rules, manifest=manifest))
    tools = ["Terrain", "Fill", "Eraser", "Picker", "Countries", "Regions", "Places", "Lines"]
    for tool in [*tools, "Ruler"]:
        take(designer, tool)
        designer.move((48, 83))
        designer.drag((48, 83), (96, 140))
        designer.click((48, 83), button=RIGHT)
        designer.window.grab()
    assert not designer.document.is_modified
