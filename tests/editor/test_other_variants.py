"""A gesture leaves the ruleset's other variants, and the text round it, sound."""

import pytest

from hexside.dsl.edit import triggers, variants
from hexside.dsl.edit.map import clearing, hexsides, painting, particulars
from hexside.dsl.edit.scenario import control, pieces
from hexside.dsl.edit.sheets import gestures
from hexside.dsl.edit.sheets.listings import Listing, Periods, UnitTypes
from hexside.dsl.edit.sheets.tables import RuleTable
from hexside.dsl.edit.splices import EditError
from hexside.editor.document import Document

from support import island

COUNTRIES = Listing("countries")
ODDS = """
countries: {Gap: {}}
tables:
  odds: {rows_by: number, columns_by: number, gives: number, columns: [1, 2], rows: {1: [1, 2]}}
---
variant: other
extend:
  tables: {odds: {rows: {1: [5, 6]}}}
  unit_types: {armor: {strength: 7}}
  scenarios: {opening: {control: {Eastria: 0303}}}
"""
BOATS = """
variant: other
unit_types: {boat: {}}
terrain: {bog: {color: "#123456"}}
extend: {pools: {Westria: {start: {boat: 1}}}}
"""
TRIGGER = 'trigger doom "Doom" once when today > fall 1941 { destroy units }'


def opened(folder, rules="", data="", other="", active=None, adopted=()):
    text = f"variant house {{\n}}\nvariant other {{\n{other}\n}}\n{rules}\n"
    document = Document(island(folder, text, data))
    document.active, document.adopted, document.scenario_name = active, adopted, "opening"
    assert_sound(document)
    return document


def assert_sound(document):
    document.refresh()
    assert [each.message for each in document.project.check_each() if each.is_error] == []


def do(document, gesture, *arguments):
    made = gesture(document.workspace(), *arguments)
    document.perform(getattr(made, "edit", made))
    assert_sound(document)
    return made


def test_a_variant_cannot_rename_what_the_base_game_uses(tmp_path):
    document = opened(tmp_path, active="house")
    with pytest.raises(EditError, match="Eastria cannot be renamed in variant house"):
        do(document, gestures.fill, COUNTRIES, {(1, 0): "Orient"}, "")


@pytest.mark.parametrize(
    "gesture",
    [
        (gestures.remove_column, RuleTable("odds"), "1"),
        (gestures.remove_column, UnitTypes(), "strength"),
        (triggers.remove_trigger, "doom"),
        (control.paint_control, ["0303"], "Gap"),
    ],
)
def test_what_a_variant_out_of_view_rests_on_is_not_taken_away(tmp_path, gesture):
    document = opened(tmp_path, TRIGGER, ODDS, other="remove trigger doom")
    with pytest.raises(EditError, match="would break variant other"):
        do(document, *gesture)


def test_a_period_is_renamed_in_every_date(tmp_path):
    document = opened(tmp_path, other='let late = today > fall 1941 or today == "fall" 1942')
    do(document, gestures.fill, Periods(), {(2, 0): "late year"}, "")
    assert 'today > "late year" 1941 or today == "late year" 1942' in document.texts["main.rules"]
    assert "    late year 1940: {armor: 2}\n" in document.texts["island.yaml"]


def test_a_country_named_after_a_city_takes_none_of_its_mentions(tmp_path):
    document = opened(tmp_path, "terrain forest: Salonika")
    do(document, gestures.fill, COUNTRIES, {(0, 0): "Salonika"}, "")
    assert [*document.compiled.ruleset.board.hexes_by_terrain["forest"]] == ["0203"]


def test_a_country_does_not_leave_its_mentions_to_a_city_of_its_name(tmp_path):
    document = opened(tmp_path, "city Eastria: 0705\nregion East: Eastria")
    with pytest.raises(EditError, match="Eastria is also a place"):
        do(document, gestures.fill, COUNTRIES, {(1, 0): "Orient"}, "")


@pytest.mark.parametrize(
    "gesture",
    [
        (pieces.place_pieces, [("0303", "Westria", "boat")]),
        (painting.paint_terrain, "bog", ["0303"]),
        (painting.paint_terrain, "forest", ["0902"]),
    ],
)
def test_a_variant_requires_the_one_that_it_borrows_from(tmp_path, gesture):
    document = opened(tmp_path, "", BOATS, "hexes: 0901..0906", None, ("other",))
    with pytest.raises(EditError, match="comes from variant other"):
        do(document, *gesture)
    document.active = "house"
    do(document, *gesture)
    assert "  requires other\n}" in document.texts["main.rules"]


def test_a_counter_is_not_placed_from_another_variants_city(tmp_path):
    document = opened(tmp_path, other="city Ur: 0702", active="house", adopted=("other",))
    do(document, pieces.place_pieces, [("0702", "Eastria", "infantry")])
    assert "at: 2 N Kronstadt" in document.texts["house.yaml"]
    assert "requires" not in document.texts["main.rules"]


def test_a_variant_can_name_a_mark_of_the_base_game(tmp_path):
    document = opened(tmp_path, "objective: 0303", active="house")
    do(document, particulars.name_mark, "objective", "0303", "", "and")
    assert 'variant house {\n  objective "and": 0303\n}' in document.texts["main.rules"]


def test_a_river_that_must_stay_does_not_keep_the_others(tmp_path):
    document = opened(tmp_path, "river Axios: 0302-0303", other="extend river Vardar: SW")
    labels = {f"0{column}0{row}" for column in range(3, 6) for row in range(1, 7)}
    (note,) = do(document, clearing.clear_hexes, labels).notes
    assert note.startswith("Vardar stays.")
    assert [*document.compiled.ruleset.board.lines] == ["Vardar"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('border: 0302-0303  # One.\n  assumed "So."  # Two.', "# One.\n# Two."),
        ('with other { border: 0302-0303\n  assumed "So." }', "with other { }"),
        ("border:  # One.\n  0302-0303", "# One."),
    ],
)
def test_a_statement_goes_with_its_assumption_and_nothing_else(tmp_path, before, after):
    document = opened(tmp_path, before, active="other" if "with" in before else None)
    do(document, hexsides.set_hexside, "border", [("0302", "0303")], False)
    assert document.texts["main.rules"].endswith(f"\n}}\n{after}\n")


def test_a_removed_variant_leaves_the_rest_of_a_list_that_named_it(tmp_path):
    rules = "variant third {\n  overrides house,  # Why.\n    other\n}"
    document = opened(tmp_path, rules)
    do(document, variants.remove_variant, "other")
    assert "{\n  # Why.\n  overrides house\n}" in document.texts["main.rules"]
