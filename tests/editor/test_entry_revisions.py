"""An entry changes where it stands if it is the active variant's, and is overridden if not."""

import pytest

from hexside.dsl.edit.entries.data import Revision, body_of, revise
from hexside.dsl.edit.sheets import gestures
from hexside.dsl.edit.sheets.listings import Listing, UnitTypes
from hexside.dsl.edit.sheets.tables import RuleTable
from hexside.dsl.edit.splices import EditError
from hexside.editor.document import Document
from tests.support import island

VARIANTS = 'variant house "House" {\n}\nvariant other "Other" {\n}\n'


def opened(folder, active="house", data="", rules="", adopted=()):
    document = Document(island(folder, VARIANTS + rules, data))
    document.active, document.adopted = active, adopted
    return document


def change(document, section, name, alter):
    workspace = document.workspace()
    body = body_of(workspace.compiled, section, name)
    alter(body)
    document.perform(revise(workspace, "Change", [Revision(section, name, body)]))
    assert body_of(document.compiled, section, name) == body


def test_the_base_games_own_entry_changes_in_its_line(tmp_path):
    document = opened(tmp_path, None)
    before = dict(document.texts)
    change(document, "unit_types", "armor", lambda body: body.update(strength="6"))
    wanted = before["island.yaml"].replace("{strength: 5}", "{strength: 6}")
    assert document.texts == before | {"island.yaml": wanted}


def test_a_variant_extends_by_the_difference_and_forgets_it_when_that_is_none(tmp_path):
    document = opened(tmp_path)
    change(document, "pools", "Eastria", lambda body: body["start"].update(infantry="1"))
    assert document.texts["house.yaml"] == (
        "variant: house\nextend:\n  pools:\n    Eastria:\n      start: {infantry: -3}\n"
    )
    change(document, "pools", "Eastria", lambda body: body["start"].update(infantry="4"))
    assert document.texts["house.yaml"] == "variant: house\n"


def test_a_set_up_is_added_to_but_replaced_to_take_from_it(tmp_path):
    document = opened(tmp_path)
    more = {"at": "0303", "units": {"infantry": "1"}}
    change(document, "scenarios", "opening", lambda body: body["setup"]["Westria"].append(more))
    assert "extend:" in document.texts["house.yaml"]
    assert "Salonika" not in document.texts["house.yaml"]
    change(document, "scenarios", "opening", lambda body: body["setup"]["Westria"].pop(0))
    assert "extend:" not in document.texts["house.yaml"]
    assert "replace:" in document.texts["house.yaml"]


def test_an_entry_that_is_removed_can_be_added_again(tmp_path):
    document = opened(tmp_path, data="unit_types: {guns: {}}")
    document.perform(revise(document.workspace(), "", [Revision("unit_types", "guns", None)]))
    assert "guns" not in document.compiled.ruleset.unit_types
    change(document, "unit_types", "guns", lambda body: body.update(strength="9"))
    assert "remove" not in document.texts["house.yaml"]


def test_another_variants_entry_is_changed_only_where_both_are_adopted(tmp_path):
    data = "variant: other\nunit_types: {guns: {strength: 3}}"
    document = opened(tmp_path, data=data, adopted=("other",))
    for strength in "45":
        change(document, "unit_types", "guns", lambda body, n=strength: body.update(strength=n))
    assert document.texts["house.yaml"].count("variant: [house, other]") == 1
    document.active = None
    with pytest.raises(EditError, match="set by variant other"):
        change(document, "unit_types", "guns", lambda body: body.update(strength="1"))


def test_keys_keep_the_authors_spelling(tmp_path):
    data = "Terrain:\n\tbog: {Colour: '#123', water: yes}  # wet\n"
    document = opened(tmp_path, None, data)
    change(document, "terrain", "bog", lambda body: body.update(color="#456"))
    assert document.texts["data.yaml"] == data.replace("123", "456")


def test_a_new_name_reaches_every_use_even_in_a_variant_that_is_not_adopted(tmp_path):
    rules = "with other {\n  let big = count(Eastria) > 3  # Eastria is large\n}\n"
    document = opened(tmp_path, None, rules=rules)
    before = dict(document.texts)
    cell = {(1, 0): "Far East"}
    document.perform(gestures.fill(document.workspace(), Listing("countries"), cell, ""))
    assert document.texts["island.yaml"] == before["island.yaml"].replace("Eastria", "Far East")
    assert 'country "Far East": 0501' in document.texts["island.rules"]
    assert 'count("Far East") > 3  # Eastria is large' in document.texts["main.rules"]


def test_a_file_that_cannot_all_be_read_is_not_written_to(tmp_path):
    document = opened(tmp_path, None, "unit_types:\n  guns: {}\n  guns: {strength: 2}\n")
    with pytest.raises(EditError, match=r"data\.yaml has a mistake"):
        change(document, "unit_types", "guns", lambda body: body.update(strength="3"))


def test_a_tables_field_is_renamed_in_the_rules(tmp_path):
    data = "tables:\n  prices: {rows_by: name, gives: {cost: number}, rows: {ship: [3]}}\n"
    document = opened(tmp_path, None, data, "let dear = prices[ship].cost > 2\n")
    edit = gestures.rename_column(document.workspace(), RuleTable("prices"), "cost", "from")
    document.perform(edit)
    assert "prices[ship].from > 2" in document.texts["main.rules"]


def test_a_scenario_of_one_line_becomes_a_block_when_it_gains_counters(tmp_path):
    document = opened(tmp_path, None, "scenarios:\n  raid: {date: fall 1940}  # Short.\n")
    setup = {"Westria": [{"at": "0303", "units": {"armor": "1"}}]}
    change(document, "scenarios", "raid", lambda body: body.update(setup=setup))
    assert document.texts["data.yaml"] == (
        "scenarios:\n  raid:  # Short.\n    date: fall 1940\n    setup:\n      Westria:\n"
        "        - {at: 0303, units: {armor: 1}}\n"
    )


def test_a_new_unit_type_takes_the_symbol_that_its_name_holds(tmp_path):
    document = opened(tmp_path, None)
    document.perform(gestures.add_row(document.workspace(), UnitTypes(), "Light Cavalry"))
    assert "  Light Cavalry: {symbol: cavalry}\n" in document.texts["island.yaml"]
