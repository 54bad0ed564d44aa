"""Adopting, explaining, making, renaming and removing variants, and running examples."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from hexside.editor.panels.variant_tree import PICTURE

from support import codes, island

LEFT, Check = Qt.MouseButton.LeftButton, Qt.CheckState
RULES = """
variant W "Wet" {
  variant W1 "Marsh" { terrain swamp: 0302 }
  variant W2 "Deep" {
    requires W1
    river Styx: 0702-0703
  }
}

variant dry "Dry" {
  excludes W2, woods
}

variant woods { terrain forest: 0302 }

with woods, W2 {
  terrain forest: 0303
}

preset all: woods, dry
"""
DATA = "sides: {Green: {}}\n---\nvariant: woods\nsides: {Elves: {}}\n"


@pytest.fixture
def designer(edit, tmp_path):
    return edit(island(tmp_path / "game", RULES, DATA))


@pytest.fixture
def panel(designer):
    panel = designer.panel("Variants")
    panel.tree.expandAll()
    return panel


def click(view, item, across=None):
    view.scrollToItem(item)
    QApplication.processEvents()
    box = view.visualItemRect(item)
    at = box.center() if across is None else QPoint(box.left() + across, box.center().y())
    QTest.mouseClick(view.viewport(), LEFT, pos=at)
    QApplication.processEvents()
    return at


def tick(panel, *names):
    for name in names:
        click(panel.tree, panel.tree.rows[name], across=9)


def type_over(panel, name, text, across):
    at = click(panel.tree, panel.tree.rows[name], across)
    QTest.mouseDClick(panel.tree.viewport(), LEFT, pos=at)
    field = next(each for each in panel.tree.findChildren(QLineEdit) if each.isVisible())
    QTest.keyClicks(field, text)
    QTest.keyClick(field, Qt.Key.Key_Return)
    for _ in range(3):
        QApplication.processEvents()


def notes(panel):
    return [panel.notes.item(row).text() for row in range(panel.notes.count())]


def in_force(designer):
    return set(designer.document.compiled.ruleset.variants)


def test_a_tick_adopts_at_once_and_what_comes_with_it_says_why(designer, panel):
    tick(panel, "W2")
    assert designer.board.terrain["0302"] == "swamp"
    states = {name: panel.tree.rows[name].checkState(0) for name in ("W", "W1", "W2", "dry")}
    assert list(states.values()) == [*[Check.PartiallyChecked] * 2, Check.Checked, Check.Unchecked]
    click(panel.tree, panel.tree.rows["W1"])
    assert "W1 is in force because it is required by W2." in notes(panel)
    tick(panel, "W2")
    assert (in_force(designer), designer.board.terrain["0302"]) == (set(), "clear")
    assert not designer.document.is_modified


def test_unticking_a_part_keeps_the_rest_of_its_section_and_a_required_one_stays(designer, panel):
    said = []
    designer.desk.said.connect(said.append)
    tick(panel, "W", "W2")
    assert in_force(designer) == {"W", "W1"}
    tick(panel, "W2", "W1")
    assert in_force(designer) == {"W", "W1", "W2"}
    assert said == ["W1 stays in force: required by W2."]


@pytest.mark.parametrize(
    ("names", "words", "lines"),
    [
        (
            ("dry", "W2"),
            "cannot be adopted together",
            {"excludes W2, woods", 'variant W2 "Deep" {'},
        ),
        (
            ("W1", "woods"),
            "disagree about the terrain of 0302",
            {
                'variant W1 "Marsh" { terrain swamp: 0302 }',
                "variant woods { terrain forest: 0302 }",
            },
        ),
    ],
)
def test_a_dispute_is_told_in_words_and_leads_to_both_places(designer, panel, names, words, lines):
    tick(panel, *names)
    assert words in notes(panel)[0]
    marked = {name for name, row in panel.tree.rows.items() if row.data(0, PICTURE)}
    assert marked == {"", *names}  # The base game has the pencil.
    pane, reached = designer.panel("Source").pane, set()
    for row in (0, 1):
        click(panel.notes, panel.notes.item(row))
        reached.add(pane.textCursor().block().text().strip())
    assert reached == lines
    tick(panel, names[0])
    assert designer.document.problems == []


def test_changes_are_highlighted_for_all_or_for_one_until_switched_off(designer, panel, qtbot):
    def changes():
        lit = designer.desk.highlights.get("changes")
        return lit and (lit.hexes, lit.hexsides)

    tick(panel, "W2")
    qtbot.waitUntil(lambda: changes() == ({"0302"}, {("0702", "0703")}))
    QTest.keyClick(panel.extent, Qt.Key.Key_Down)
    qtbot.waitUntil(lambda: changes() == (set(), {("0702", "0703")}))
    QTest.keyClick(panel.highlight, Qt.Key.Key_Space)
    assert changes() is None


def test_a_new_variant_takes_one_click_and_stays_active_through_a_renaming(designer, panel):
    assert panel.status.text() == "Edits go to the base game"
    QTest.mouseClick(panel.new, LEFT)
    assert panel.status.text() == "Edits go to variant house"
    type_over(panel, "house", "R&D rules", across=50)
    type_over(panel, "R&D rules", "<b>Mine</b>", across=panel.tree.columnWidth(0) + 10)
    assert designer.document.texts["variants.rules"] == 'variant "R&D rules" "<b>Mine</b>" {\n}\n'
    assert designer.document.workspace().variant.id.name == "R&D rules"
    assert panel.status.text() == "Edits go to variant R&&D rules"
    designer.command("Undo")
    designer.command("Undo")
    assert designer.document.workspace().variant.id.name == "house"
    QTest.keyClick(panel.target, Qt.Key.Key_Home)
    assert (designer.document.workspace().variant, in_force(designer)) == (None, {"house"})


def test_a_variant_renamed_in_the_text_stays_adopted(designer, panel):
    tick(panel, "W")
    source = designer.panel("Source")
    source.show_file("main.rules")
    source.pane.setTextCursor(source.pane.document().find("variant W"))
    QTest.keyClick(source.pane, Qt.Key.Key_Right)
    QTest.keyClicks(source.pane, "et")
    designer.desk.settle()
    assert in_force(designer) == {"Wet", "W1", "W2"}


def test_renaming_reaches_every_mention_and_refuses_a_name_in_use(designer, panel):
    before = designer.document.texts
    type_over(panel, "woods", "DRY", across=35)
    assert designer.refusals == ["There is already a variant or preset called dry."]
    assert panel.tree.rows["woods"].text(0) == "woods"
    type_over(panel, "woods", "trees", across=35)
    assert designer.document.texts == {n: t.replace("woods", "trees") for n, t in before.items()}


def test_removing_takes_all_that_was_written_for_a_variant_and_no_more(designer, panel):
    click(panel.tree, panel.tree.rows["W1"])
    QTest.mouseClick(panel.remove, LEFT)
    assert designer.refusals == ["W2 requires W1. Change or remove that first."]
    for name in ("woods", "W"):
        click(panel.tree, panel.tree.rows[name])
        QTest.mouseClick(panel.remove, LEFT)
    texts = designer.document.texts
    assert texts["main.rules"] == 'variant dry "Dry" {\n}\n\npreset all: dry\n'
    assert texts["data.yaml"] == "sides: {Green: {}}\n"
    designer.command("Save")
    assert codes(designer.document.folder) == []


EXAMPLES = """
let limit = 2
let unused = 3
variant more { replace let limit = 5 }
example "the limit" { expect limit == 2 }
example "far" {
  expect distance(0101, 0104) == 7
}
"""


def test_examples_run_on_unsaved_text_and_a_failure_leads_to_its_line(edit, tmp_path, qtbot):
    designer = edit(island(tmp_path / "game", EXAMPLES))
    panel, source = designer.panel("Examples"), designer.window.docks["Source"].widget()

    def run(button):
        QTest.mouseClick(button, LEFT)
        assert panel.summary.text() == "Running…"
        qtbot.waitUntil(lambda: not panel.examiner.is_running, timeout=60_000)
        rows = map(panel.rows.topLevelItem, range(panel.rows.topLevelItemCount()))
        return {r.text(0): [r.child(n).text(0) for n in range(r.childCount())] for r in rows}

    assert run(panel.all) == {
        "far": ["Expected 7, but got 3."],
        "the limit": [],
        "No example reaches 2 rules": ["let `unused`", "let `limit`"],
    }
    assert panel.summary.text().startswith("2 examples: 1 passed, 1 failed.")
    click(panel.rows, panel.rows.topLevelItem(0).child(0))
    assert source.pane.textCursor().blockNumber() == 5
    for key in (Qt.Key.Key_End, Qt.Key.Key_Backspace, Qt.Key.Key_3):
        QTest.keyClick(source.pane, key)
    designer.panel("Examples")
    click(panel.rows, panel.rows.topLevelItem(0))
    assert run(panel.one) == {"the limit": [], "far": []}
    assert panel.summary.text() == "2 examples: 1 passed."

    designer.desk.choose_variants(["more"], None)
    QTest.keyClick(panel.as_adopted, Qt.Key.Key_Space)
    assert run(panel.all)["the limit"] == ["Skipped, since variant more replaces let `limit`."]
    QTest.mouseClick(panel.all, LEFT)
    QTest.mouseClick(panel.stop, LEFT)
    assert panel.summary.text() == "Stopped."
    QTest.mouseClick(panel.all, LEFT)  # The window closes on a run.
