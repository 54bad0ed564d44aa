"""The source pane: typing, undo, marks, completion, finding, and its ties to the map."""

import random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent, QTextCursor, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from hexside.dsl.edit.splices import Edit, Splice
from hexside.editor.desk import Piece, Selection
from hexside.editor.look import use_theme

from support import island

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def opened(edit, tmp_path):
    def open_source(rules="", file="main.rules", **more):
        designer = edit(island(tmp_path / "game", rules, **more))
        source = designer.panel("Source")
        source.show_file(file)
        source.pane.setFocus()
        return designer, source, source.pane

    return open_source


def click_before(pane, text):
    place = pane.document().find(text)
    place.setPosition(place.selectionStart())
    pane.setTextCursor(place)
    pane.ensureCursorVisible()
    at = pane.cursorRect(place).center()
    pane.moveCursor(QTextCursor.MoveOperation.StartOfLine)
    QTest.mouseClick(pane.viewport(), Qt.MouseButton.LeftButton, pos=at)
    QApplication.processEvents()
    return at


def type_text(pane, text):
    for letter in text:
        QTest.keyClick(pane, Key.Key_Return if letter == "\n" else letter)


def test_a_run_of_typing_is_one_step_of_the_documents_undo(opened):
    designer, _, pane = opened("let a = 1\n")
    QTest.keyClick(pane, Key.Key_End, CONTROL)
    type_text(pane, "let b = 23")
    QTest.keyClick(pane, Key.Key_Backspace)
    QTest.keyClick(pane, Key.Key_Home, CONTROL)
    type_text(pane, "# x\n")
    assert designer.document.texts["main.rules"] == "# x\nlet a = 1\nlet b = 2"
    QTest.keyClick(pane, Key.Key_Z, CONTROL)
    assert pane.toPlainText() == designer.document.texts["main.rules"] == "let a = 1\nlet b = 2"
    QTest.keyClick(pane, Key.Key_Z, CONTROL)
    assert pane.toPlainText() == "let a = 1\n"
    assert not designer.document.is_modified
    QTest.keyClick(pane, Key.Key_Z, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    assert pane.toPlainText() == "let a = 1\nlet b = 2"


def test_random_keys_change_only_the_characters_that_they_touch(opened):
    text = "#😀\u00a0a\u2028b\u2029\u2028😀😀\ufdd0\ufffc\u00a0c\ufdd1\u2029 d\n#\u00a0\ufeff😀"
    designer, _, pane = opened(text)
    chance, model = random.Random(1), list(text)
    for _ in range(60):
        start = chance.randrange(len(model) + 1)
        end = min(start + chance.choice([0, 0, 0, 1]), len(model))
        units = [sum(1 + (ord(c) > 0xFFFF) for c in model[:n]) for n in (start, end)]
        cursor = pane.textCursor()
        cursor.setPosition(units[0])
        cursor.setPosition(units[1], QTextCursor.MoveMode.KeepAnchor)
        pane.setTextCursor(cursor)
        QTest.keyClick(pane, "7")
        model[start:end] = "7"
        assert designer.document.texts["main.rules"] == "".join(model)


def test_cut_and_paste_keep_odd_characters_and_take_any_line_ends(opened):
    text = "# a\u00a0b\u2028c😀\u2029\n"
    designer, _, pane = opened(text)
    for key in (Key.Key_A, Key.Key_X, Key.Key_V, Key.Key_V):
        QTest.keyClick(pane, key, CONTROL)
    QApplication.clipboard().setText("# d\r\n# e\r")
    QTest.keyClick(pane, Key.Key_V, CONTROL)
    assert designer.document.texts["main.rules"] == text * 2 + "# d\n# e\n"


def test_a_gesture_above_and_below_leaves_the_cursor_and_the_view_where_they_were(opened):
    text = "".join(f"# line {number}😀\n" for number in range(100))
    designer, _, pane = opened(text)
    click_before(pane, "line 50")
    top = pane.firstVisibleBlock().text()
    above, below = (
        Splice("main.rules", at, at, "let x = 1\n" if at else "#\n") for at in (0, len(text))
    )
    assert designer.desk.perform(lambda _: Edit("Both", (above, below)))
    for expected in (f"#\n{text}let x = 1\n", text):
        assert pane.toPlainText() == expected
        assert pane.textCursor().block().text() == "# line 50😀"
        assert (pane.textCursor().positionInBlock(), pane.firstVisibleBlock().text()) == (2, top)
        designer.command("Undo")


def test_a_mistake_is_underlined_as_one_types_and_explained_on_hover(opened, qtbot):
    _, _, pane = opened('let s = "😀<b>"\n')
    QTest.keyClick(pane, Key.Key_End, CONTROL)
    type_text(pane, "port: Salonica ")

    def underlined():
        found = pane.extraSelections()
        return [each.cursor.selectedText() for each in found if each.format.underlineStyle().value]

    qtbot.waitUntil(lambda: "Salonica" in underlined())
    at = click_before(pane, "onica")
    QApplication.sendEvent(pane.viewport(), QHelpEvent(QEvent.Type.ToolTip, at, at))
    assert (
        "Did you mean `Salonika`?" in QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText()
    )
    QToolTip.hideText()
    QTest.keyClick(pane, Key.Key_Z, CONTROL)
    assert "Salonica" not in underlined()


def test_enter_keeps_the_indent_and_a_brace_opens_and_closes_one(opened):
    designer, _, pane = opened()
    type_text(pane, "variant w {\nlet a = 1\nlet b = 2\n}\n")
    assert designer.document.texts["main.rules"] == "variant w {\n  let a = 1\n  let b = 2\n}\n"
    QTest.keyClick(pane, Key.Key_A, CONTROL)
    QTest.keyClick(pane, Key.Key_Backtab)
    assert designer.document.texts["main.rules"] == "variant w {\nlet a = 1\nlet b = 2\n}\n"


def test_completion_quotes_a_name_with_a_space_and_leaves_enter_alone_after_a_whole_word(opened):
    designer, source, pane = opened()
    type_text(pane, "objective: Roy")
    assert source.completer.list.isVisible()
    QTest.keyClick(source.completer.list, Key.Key_Return)
    type_text(pane, ", Salonika\n")
    assert designer.document.texts["main.rules"] == 'objective: "Port Royal", Salonika\n'
    source.show_file("data.yaml")
    type_text(pane, "tab\n")
    assert designer.document.texts["data.yaml"] == "tables: "


def test_find_goes_round_both_ways_and_replace_all_is_one_step(opened):
    text = "#😀 Elm\n# oak elm\n# ELM\n"
    designer, source, pane = opened(text)
    designer.command("Find…")
    finder = source.finder
    QTest.keyClicks(finder.sought, "elm")
    seen = [pane.textCursor().selectedText()]
    for keys in (Qt.NoModifier, Qt.NoModifier, Qt.NoModifier, Qt.ShiftModifier):
        QTest.keyClick(finder.sought, Key.Key_Return, keys)
        seen.append(pane.textCursor().selectedText())
    assert seen == ["Elm", "elm", "ELM", "Elm", "ELM"]
    QTest.keyClicks(finder.replacement, r"\1")
    QTest.mouseClick(finder.replace_one, Qt.MouseButton.LeftButton)
    assert designer.document.texts["main.rules"] == "#😀 Elm\n# oak elm\n# \\1\n"
    QTest.mouseClick(finder.replace_all, Qt.MouseButton.LeftButton)
    assert pane.toPlainText() == "#😀 \\1\n# oak \\1\n# \\1\n"
    designer.command("Undo")
    designer.command("Undo")
    assert designer.document.texts["main.rules"] == text


def test_the_librarys_files_can_be_read_but_not_changed(opened):
    designer, source, pane = opened()
    names = [source.chooser.itemText(n) for n in range(source.chooser.count())]
    source.show_file(next(name for name in names if name.startswith("map-key/")))
    before, tool = pane.toPlainText(), designer.canvas.tool
    type_text(pane, "bk\n")
    assert "mountain" in before
    assert pane.toPlainText() == before
    assert designer.canvas.tool is tool
    assert not designer.document.is_modified


@pytest.mark.parametrize("name", ["../out", "/tmp/x.rules", ".hid", "Main.rules", "ruleset.yaml"])
def test_a_new_file_cannot_lie_outside_or_take_anothers_place(opened, name):
    designer, _, _ = opened()
    designer.when_asked(lambda dialog: (dialog.setTextValue(name), dialog.accept()))
    designer.command("New File…")
    assert designer.refusals
    assert not designer.document.is_modified


def test_a_new_file_is_shown_saved_and_undone(opened):
    designer, source, pane = opened()
    designer.when_asked(lambda dialog: (dialog.setTextValue("more/weather"), dialog.accept()))
    designer.command("New File…")
    type_text(pane, "# rain")
    designer.command("Save")
    assert (designer.document.folder / "more/weather.rules").read_text() == "# rain"
    designer.command("Undo")
    designer.command("Undo")
    assert source.chooser.currentText() == "island.rules"
    assert pane.toPlainText().startswith("hexes:")


def test_the_cursor_lights_a_walk_with_its_step_apart_and_a_place_in_a_rule(opened):
    designer, source, pane = opened("let far = distance(1 S of Salonika, Kronstadt)\n")
    lit = designer.desk.highlights
    click_before(pane, "Salonika")
    assert lit["statement"].hexes == {"0204"}
    source.show_file("island.rules")
    click_before(pane, "W, SE")
    vardar = designer.board.lines["Vardar"].hexsides
    assert (lit["statement"].hexsides, lit["step"].hexsides) == (set(vardar), {vardar[1]})
    click_before(pane, "602")
    assert (lit["statement"].hexes, lit["step"].hexes) == ({"0601", "0602"}, {"0602"})
    designer.panel("Problems")
    assert not lit


def test_a_click_on_the_map_finds_its_line_without_taking_focus_or_coming_forward(opened):
    designer, _, pane = opened("terrain swamp: 0302\n")
    designer.canvas.setFocus()
    designer.document.scenario_name = "opening"
    for selection, line in (
        (Selection(frozenset({"0704"})), "city Kronstadt"),
        (Selection(hexside=designer.board.lines["Vardar"].hexsides[1]), "river Vardar"),
        (Selection(pieces=frozenset({Piece("0404", "Westria", "armor", 0)})), "at: 0404"),
    ):
        designer.desk.select(selection)
        assert line in pane.textCursor().block().text()
    assert designer.window.focusWidget() is designer.canvas
    problems = designer.panel("Problems")
    designer.command("Select")
    designer.click("0302")
    QApplication.processEvents()
    assert not problems.visibleRegion().isEmpty()
    designer.panel("Source")
    assert pane.textCursor().block().text() == "terrain swamp: 0302"


def test_a_problem_is_counted_and_a_click_leads_to_its_text_and_its_hex(opened):
    designer, _, pane = opened(file="data.yaml")
    designer.desk.type_in(
        Edit("Typing", (Splice("main.rules", 0, 0, "\nterrain mountain: 0103"),)), False
    )
    designer.desk.settle()
    problems = designer.panel("Problems")
    assert problems.count.text() == "1 error"
    row = problems.rows.topLevelItem(0)
    assert (row.text(1), "needs land" in row.text(0)) == ("test/main.rules:2", True)
    at = problems.rows.visualItemRect(row).center()
    QTest.mouseClick(problems.rows.viewport(), Qt.MouseButton.LeftButton, pos=at)
    QApplication.processEvents()
    assert not pane.visibleRegion().isEmpty()
    assert pane.toPlainText()[pane.textCursor().position() :] == "0103"
    assert designer.desk.highlights["problem"].hexes == {"0103"}


def test_a_broken_manifest_can_be_mended_in_the_pane(opened):
    designer, _, pane = opened(file="ruleset.yaml", manifest="uses: [map-key")
    assert designer.document.project is None
    designer.command("Run Examples")
    designer.command("Next Problem")
    QTest.keyClick(pane, Key.Key_End, CONTROL)
    QTest.keyClick(pane, Key.Key_Left)
    type_text(pane, "]")
    designer.desk.settle()
    assert designer.document.problems == []


def test_keywords_are_coloured_to_suit_each_theme(opened):
    _, _, pane = opened("let a = 1\n")
    palette, lightness = QApplication.palette(), {}
    for theme in ("Dark", "Light"):
        use_theme(theme)
        QApplication.processEvents()
        keyword = pane.document().firstBlock().layout().formats()[0]
        lightness[theme] = keyword.format.foreground().color().lightness()
    QApplication.setPalette(palette)
    assert lightness["Light"] < 128 < lightness["Dark"]
