"""Terrain and features, and the ground that they need."""

import pytest

from support import build, check, mistakes, write

DATA = """
    grid: {orientation: pointy, lettering: doubled}
    countries: {France: {}, Spain: {}, Malta: {}}
"""
MAP = """
    hexes: A1..L12
    terrain sea: A1..L2
    city Kiel: D3
    port: Kiel
    border: F8-F9
    country France: A3..E12
"""


def ruleset(folder, rules, data=""):
    return write(folder, rules, data, base_rules=MAP, base_yaml=DATA)


def having(folder, attribute, *options):
    return {node["id"] for node in build(folder, *options)["map"]["nodes"] if attribute in node}


@pytest.mark.parametrize("wet", ["water: H8-H9", "shore: E of H8", "arrow: H9-H8", "inlet: H8, H9"])
def test_water_that_fills_no_hex_still_makes_a_coast(tmp_path, wet):
    shoreline = {f"{row}3" for row in "ABCDEFGHIJKL"}
    assert having(ruleset(tmp_path, f"{wet}\nport: H8"), "coast") == shoreline | {"H8", "H9"}


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("terrain mountain: A1..C3", "needs-land A1..C3"),
        ("city Ulm: A1", "needs-land A1"),
        ("port: H8", "needs-coast H8"),
        ("variant V { terrain clear: C1..E2 }", "needs-coast C1..E2"),
        ("water: H8-H99\nport: H8", "off-map H99"),
        ("road: from F3 go W", "line-at-sea W"),
        ("port: from E of F8 go NE", "wrong-form port"),
        ("variant V { remove port: Kiel, F3 }", "missing-target F3"),
        ("variant V { remove beach: France }", "missing-target France"),
        ("variant V { remove border: F7-F8 }", "missing-target F7-F8"),
        ("port Wick: F33\nvariant V { remove port: F3 }", "off-map F33"),
        ("river Po: H8-H9-I9\nvariant V { remove river: H8-H9-I9 }", "wrong-form H8-H9-I9"),
    ],
)
def test_a_misplaced_feature_gives_one_diagnostic(tmp_path, rules, expected):
    assert mistakes(ruleset(tmp_path, rules)) == [expected]


def test_replacing_terrain_raises_an_island(tmp_path):
    folder = ruleset(tmp_path, "variant V {\nreplace terrain mountain: F1\nport: F1\n}")
    assert having(folder, "port", "--with", "V") == {"D3", "F1"}


def test_a_feature_may_be_removed_from_a_whole_area_and_by_two_variants(tmp_path):
    rules = "port: K3\nvariant A { remove port: France }\nvariant B { remove port: Kiel }"
    assert having(ruleset(tmp_path, rules), "port", "--with", "A,B") == {"K3"}


def test_a_disputed_hexside_is_named_as_it_is_written(tmp_path):
    rules = "variant A { border: F8-F9 }\nvariant B { remove border: F8-F9 }"
    (found,) = check(ruleset(tmp_path, rules), "--with", "A,B")
    assert "F8-F9" in found["message"]
