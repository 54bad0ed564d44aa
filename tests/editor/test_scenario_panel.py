"""The Scenario panel: choosing, making, renaming and deleting scenarios, and their figures."""

from fractions import Fraction

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

from support import ISLAND_DATA, codes, island

SUMMER = 1940 * 4 + 1
LATER = "scenarios:\n  later:\n    based_on: opening  # As it began.\n    date: fall 1940\n"


@pytest.fixture
def opened(edit, tmp_path):
    def with_panel(rules="", data="", scenario="opening"):
        designer = edit(island(tmp_path / "game", rules, data))
        designer.desk.choose_scenario(scenario)
        return designer, designer.panel("Scenario")

    return with_panel


def enter(field, text):
    QTest.keyClick(field, Qt.Key_A, Qt.ControlModifier)
    QTest.keyClick(field, Qt.Key_Delete)
    QTest.keyClicks(field, text)
    QTest.keyClick(field, Qt.Key_Return)
    QApplication.processEvents()


def press(designer, panel, verb, name=None, basis=0):
    def answer(dialog):
        dialog.bases.setCurrentIndex(basis)
        enter(dialog.name_field, name)

    if name:
        designer.when_asked(answer)
    QTest.mouseClick(panel.buttons[verb], Qt.LeftButton)


def editor_of(panel, row, column, kind):
    grid = panel.powers
    QTest.mouseClick(
        grid.viewport(), Qt.LeftButton, pos=grid.visualItemRect(grid.item(row, column)).center()
    )
    QTest.keyClick(grid, Qt.Key_F2)
    return next(each for each in grid.findChildren(kind) if each.isVisible())


def test_choosing_a_scenario_or_none_fills_or_empties_the_form(opened):
    designer, panel = opened(scenario=None)
    for _ in range(2):
        assert (panel.date.text(), panel.date.isEnabled()) == ("", False)
        QTest.keyClick(panel.chooser, Qt.Key_Down)
        assert designer.document.scenario_name == "opening"
        assert (panel.date.text(), panel.ends.text()) == ("summer 1940", "never")
        assert [panel.powers.item(0, n).text() for n in range(3)] == ["Westria", "Blue", "12"]
        QTest.keyClick(panel.chooser, Qt.Key_Up)
    assert designer.document.scenario is None


def test_the_title_and_dates_are_typed_or_stepped(opened):
    designer, panel = opened()
    enter(panel.title, "<b>War: & peace")
    QTest.keyClick(panel.date, Qt.Key_Up)
    enter(panel.ends, "Spring 1942")
    scenario = designer.document.scenario
    assert (scenario.title, scenario.date, scenario.ends) == ("<b>War: & peace", SUMMER + 1, 7768)
    enter(panel.title, "")
    enter(panel.ends, "")
    enter(panel.date, "summer 1940")
    assert designer.document.texts["island.yaml"] == ISLAND_DATA.lstrip()


def test_a_start_after_the_end_is_refused_and_nonsense_is_not_taken(opened):
    designer, panel = opened()
    enter(panel.ends, "fall 1940")
    enter(panel.date, "spring 1950")
    assert "ends before it starts" in designer.refusals[0]
    enter(panel.date, "Tuesday")
    assert (panel.date.text(), designer.document.scenario.date) == ("summer 1940", SUMMER)


def test_sides_and_treasuries_are_edited_in_the_grid(opened):
    designer, panel = opened()
    enter(editor_of(panel, 1, 2, QLineEdit), "7.5")
    enter(editor_of(panel, 0, 2, QLineEdit), "plenty")
    assert designer.document.scenario.treasury == {"Eastria": Fraction(15, 2), "Westria": 12}
    assert [panel.powers.item(row, 2).text() for row in (0, 1)] == ["12", "7.5"]
    assert "must be a number" in designer.refusals[0]
    sides = editor_of(panel, 0, 1, QComboBox)
    QTest.keyClick(sides, Qt.Key_Up)
    assert designer.document.scenario.sides == {"Westria": None, "Eastria": "Red"}
    QTest.keyClick(sides, Qt.Key_Down)
    assert "    sides:" not in designer.document.texts["island.yaml"]


def test_a_new_scenario_is_empty_or_based_on_another_and_a_copy_is_whole(opened):
    designer, panel = opened()
    first = designer.document.scenario
    press(designer, panel, "Copy", "twin")
    assert (designer.document.scenario.name, designer.document.scenario.setup) == (
        "twin",
        first.setup,
    )
    press(designer, panel, "New", "bare")
    assert (designer.document.scenario.setup, designer.document.scenario.date) == ((), SUMMER)
    press(designer, panel, "New", "heir", basis=2)
    assert (panel.basis.text(), designer.document.scenario.setup) == ("opening", first.setup)
    press(designer, panel, "New", "TWIN")
    assert designer.refusals == ["There is already a scenario `twin`, in the base game."]
    assert designer.document.scenario_name == "heir"


@pytest.mark.parametrize("name", ["1940", "The long war"])
def test_renaming_follows_into_heirs_examples_and_variants_that_are_not_adopted(opened, name):
    rules = 'variant rich "Rich" { }\nexample "it" in opening {\n  expect true\n}\n'
    rich = "---\nvariant: rich\nextend:\n  scenarios:\n    Opening: {treasury: {Westria: 99}}\n"
    designer, panel = opened(rules, LATER + rich)
    press(designer, panel, "Rename", name)
    assert (designer.refusals, designer.document.scenario.name) == ([], name)
    assert "opening" not in "".join(designer.document.texts.values()).lower()
    assert f"based_on: {name}  # As it began." in designer.document.texts["data.yaml"]
    designer.command("Save")
    assert codes(designer.document.folder) == []


def test_a_scenario_is_deleted_only_if_nothing_needs_it(opened):
    designer, panel = opened(data=LATER)
    press(designer, panel, "Delete")
    assert designer.refusals == ["opening cannot be deleted, as it is the basis of later."]
    designer.desk.choose_scenario("later")
    press(designer, panel, "Delete")
    assert [*designer.document.compiled.ruleset.scenarios] == ["opening"]
    assert panel.chooser.currentData() is None
    designer.command("Undo")
    assert panel.chooser.currentData() == "later"


def test_a_scenario_that_an_example_starts_from_is_not_deleted(opened):
    designer, panel = opened('variant v "V" {\nexample "it" in opening {\n  expect true\n}\n}\n')
    press(designer, panel, "Delete")
    assert "example" in designer.refusals[0]
    assert not designer.document.is_modified
