"""The window as a whole: its docks, its guide, and panels that follow the map."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from hexside.editor.desk import Highlight
from hexside.editor.guide import Guide

from support import island


@pytest.fixture
def designer(edit, tmp_path):
    return edit(island(tmp_path))


def test_a_panel_has_a_title_bar_only_while_no_tab_names_it(designer, qtbot):
    docks = designer.window.docks
    assert docks["Overview"].titleBarWidget()
    assert not docks["Tool"].titleBarWidget()
    QTest.mouseDClick(docks["Overview"].titleBarWidget(), Qt.LeftButton)
    assert docks["Overview"].isFloating()
    QTest.mouseRelease(docks["Overview"], Qt.LeftButton)
    qtbot.waitUntil(lambda: not any(docks[t].titleBarWidget() for t in ("Overview", "Layers")))
    designer.command("Reset Panels")
    qtbot.waitUntil(lambda: all(docks[t].titleBarWidget() for t in ("Overview", "Layers")))


def test_the_guide_names_every_tool_and_only_commands_that_exist(designer):
    window = designer.window
    designer.command("Guide")
    designer.command("Guide")
    (guide,) = window.findChildren(Guide)
    text = guide.page.toPlainText()
    assert all(tool.hint in text for tool in window.tools.values())
    for name, menu in window.menus.items():
        titles = tuple(each.text().rstrip("…") for each in menu.actions() if each.text())
        for rest in text.split(f"{name} > ")[1:] if name != "File" else ():
            assert rest.startswith(titles)


def test_the_minimap_shows_counters_unless_their_layer_is_hidden(designer):
    minimap = designer.panel("Overview")

    def grey():
        return minimap.grab().toImage().convertToFormat(QImage.Format_Grayscale8)

    designer.desk.choose_scenario("opening")
    shown = grey()
    designer.canvas.scenery.show_layer("Counters", False)
    assert grey() != shown


def test_the_source_panel_turns_to_what_a_stroke_wrote(designer):
    source = designer.panel("Source")
    source.show_file("ruleset.yaml")
    designer.command("Places")
    designer.click("0303")
    field = designer.window.focusWidget()
    QTest.keyClicks(field, "Newtown")
    QTest.keyClick(field, Qt.Key_Return)
    assert "Newtown" in source.pane.textCursor().block().text()


def test_the_mark_of_a_changed_hexside_leaves_its_river_in_sight(designer):
    hexside = "0303", "0304"
    designer.canvas.look_at(designer.point(hexside), 1)
    before, middle = designer.canvas.grab().toImage(), designer.position(hexside)
    designer.desk.highlight("changes", Highlight(hexsides=frozenset([hexside])))
    after = designer.canvas.grab().toImage()
    assert after != before
    assert after.pixel(middle) == before.pixel(middle)


def test_from_afar_a_click_selects_a_hex_and_never_a_hexside(designer):
    designer.canvas.zoom = 0.2
    designer.click(("0303", "0304"))
    assert designer.desk.selection.hexes
