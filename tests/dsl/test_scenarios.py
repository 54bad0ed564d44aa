"""Scenarios: the position that they give, and how it is held to pools and areas."""

import pytest

from support import build, check, value, write

RULES = """
    hexes: 0101..0404
    country Norway: 0101..0204
    country Sweden: 0301..0404
    city "Mo i Rana": 0202
    state armed = false
    """
WORLD = """
    sides: {Blue: {}}
    countries: {Norway: {side: Blue, also: [NO]}, Sweden: {}}
    unit_types: {militia: {}, armor: {}}
    pools: {Norway: {start: {militia: 2}, turn 5: {armor: 1}}, Sweden: {start: {militia: 1}}}
    scenarios:
      first:
        date: turn 5
        treasury: {Norway: 20.5, Sweden: 3}
        control: {Norway: [0301, 0302]}
        setup:
          Norway: [{at: Mo i Rana, units: {armor: 1}}]
          Sweden: [{in: Sweden except 0301, units: {militia: 1}}]
    """


def scenario(folder, keys):
    return write(folder, RULES, f"scenarios: {{s: {{{keys}}}}}", world_yaml=WORLD)


def test_a_scenario_changes_only_what_it_says_of_its_base(tmp_path):
    keys = """based_on: first, treasury: {Sweden: 4}, control: {Sweden: 0302}, state: {armed: on},
        sides: {NO: none, Sweden: Blue}, setup: {Sweden: [{at: 0404, units: {militia: 1}}]}"""
    built = build(scenario(tmp_path, keys))["scenarios"]["s"]
    assert built["date"] == "turn 5"
    assert built["treasury"] == {"Norway": "41/2", "Sweden": 4}
    assert built["sides"] == {"Norway": None, "Sweden": "Blue"}
    assert [(g["country"], g["at"]) for g in built["setup"]] == [
        ("Norway", "0202"),
        ("Sweden", "0404"),
    ]
    question = "[0301.controller == Norway, 0302.controller == Sweden, armed]"
    assert value(tmp_path, f"all({question})", "--scenario", "s") == "true"


def test_units_still_to_be_placed_are_in_no_hex(tmp_path):
    write(tmp_path, RULES, WORLD)
    assert (
        value(tmp_path, "[count(units), count(units_in(hexes))]", "--scenario", "first") == "[2, 1]"
    )


@pytest.mark.parametrize(
    ("keys", "code", "text"),
    [
        ("title: Undated", "missing-key", "s"),
        ("based_on: frist", "unknown-name", "frist"),
        ("based_on: s", "circular", "s"),
        ("date: turn 2, ends: turn 1", "bad-value", "turn 1"),
        ("based_on: first, sides: {Norway: Bleu}", "unknown-name", "Bleu"),
        ("based_on: first, treasury: {Norway: 1, NO: 2}", "duplicate", "NO"),
        ("based_on: first, treasury: {Norway: 1,000}", "yaml-syntax", "000"),
        ("based_on: first, state: {armed: maybe}", "bad-value", "maybe"),
        ("based_on: first, control: {Norway: Sweden, Sweden: 0401}", "conflict", "0401"),
        ("date: turn 1, setup: {NO: [{at: 0401, in: NO, units: {}}]}", "outside-area", "0401"),
        ("date: turn 1, setup: {NO: [{at: 0909, in: NO, units: {}}]}", "off-map", "0909"),
        ("date: turn 1, setup: {NO: [{units: {}}]}", "missing-key", "{units: {}}"),
        ("date: turn 4, setup: {NO: [{in: NO, units: {armor: 1}}]}", "pool-exceeded", "armor: 1"),
        (
            "date: turn 1, setup: {NO: [{in: NO, units: {militia: 1}},"
            " {at: 0101, units: {militia: 2}}]}",
            "pool-exceeded",
            "militia: 2",
        ),
    ],
)
def test_each_mistake_is_one_error_at_its_place(tmp_path, keys, code, text):
    (found,) = check(scenario(tmp_path, keys))
    line = (tmp_path / "data.yaml").read_text()
    assert (found["code"], line[found["column"] - 1 : found["end_column"] - 1]) == (code, text)


def test_a_wrong_date_does_not_fall_back_on_that_of_the_base(tmp_path):
    data = """
        scenarios:
          early: {date: turn 1}
          late: {based_on: early, date: trun 9, setup: {NO: [{in: NO, units: {armor: 1}}]}}
        """
    assert [d["code"] for d in check(write(tmp_path, RULES, data, w_yaml=WORLD))] == ["bad-value"]


def test_an_inherited_set_up_that_comes_too_early_shows_the_date(tmp_path):
    (found,) = check(scenario(tmp_path, "based_on: first, date: turn 1"))
    assert found["code"] == "pool-exceeded"
    assert [note["file"] for note in found["related"]] == [str(tmp_path / "data.yaml")]
