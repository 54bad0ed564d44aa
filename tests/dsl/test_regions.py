"""Regions and countries, which may be built from each other."""

import random

import pytest

from support import compiled, mistakes, write

DATA = """
    grid: {orientation: pointy, lettering: doubled}
    countries: {France: {}, Spain: {}, Malta: {}}
"""
MAP = """
    hexes: A1..L12
    terrain sea: A1..L2
    city Kiel: D4
    country France: A3..B4
    country Spain: K3..K4
"""


def ruleset(folder, rules, data=""):
    return write(folder, rules, data, base_rules=MAP, base_yaml=DATA)


def board(folder, rules, *variants):
    return compiled(folder, rules, variants=variants, base_rules=MAP, base_yaml=DATA).board


@pytest.mark.parametrize("seed", range(5))
def test_regions_built_from_each_other_are_plain_sets(tmp_path, seed):
    chance, expected, lines = random.Random(seed), {}, []

    def item():
        if expected and chance.random() < 0.5:
            name = chance.choice(sorted(expected))
            return name, expected[name]
        rows, columns = chance.choices("ABCDEFGHIJKL", k=2), chance.choices(range(1, 13), k=2)
        hexes = {
            f"{chr(row)}{column}"
            for row in range(ord(min(rows)), ord(max(rows)) + 1)
            for column in range(min(columns), max(columns) + 1)
        }
        return f"{rows[0]}{columns[0]}..{rows[1]}{columns[1]}", hexes

    for number in range(15):
        (a, first), (b, second), (c, third) = item(), item(), item()
        lines.append(f"region zone_{number}: {a}, {b} except {c}")
        expected[f"zone_{number}"] = (first | second) - third
    chance.shuffle(lines)
    regions = board(tmp_path, "\n".join(lines)).regions
    assert {name: set(region.hexes) for name, region in regions.items()} == expected


def test_a_region_may_be_drawn_round_the_city_of_its_name(tmp_path):
    regions = board(tmp_path, "region Kiel: within 1 of Kiel").regions
    assert regions["Kiel"].hexes == ("C4", "C5", "D3", "D4", "D5", "E4", "E5")


def test_a_country_may_be_given_the_city_of_its_name(tmp_path):
    assert board(tmp_path, "city Malta: F8\ncountry Malta: Malta").territories["Malta"] == ("F8",)


def test_a_step_from_a_city_does_not_depend_on_the_region_of_its_name(tmp_path):
    rules = "region Kiel: D4..D6 except Suburb\nregion Suburb: 1 E Kiel"
    assert board(tmp_path, rules).regions["Kiel"].hexes == ("D4", "D6")


def test_regions_follow_an_annexation(tmp_path):
    rules = """
        region Realm: Spain
        variant V {
          country Spain: France except A3..A4
          remove country: A3
        }
    """
    annexed = board(tmp_path, rules, "V")
    assert annexed.territories == {"France": ("A4",), "Spain": ("B3", "B4", "K3", "K4")}
    assert annexed.regions["Realm"].hexes == ("B3", "B4", "K3", "K4")


def test_extensions_by_unrelated_variants_add_up(tmp_path):
    rules = """
        region Alps: F8
        variant A { extend region Alps: F9 }
        variant B { extend region Alps: F7 }
    """
    assert board(tmp_path, rules, "A", "B").regions["Alps"].hexes == ("F7", "F8", "F9")


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("region Alps: Jura\nregion Jura: Alps", "circular region Alps"),
        ("region France: F8", "duplicate France"),
        ("country Spain: A3", "conflict A3"),
        ("variant V { remove country: F8 }", "missing-target F8"),
        ("country Frence: F8\nvariant V { remove country: F8 }", "unknown-name Frence"),
        ("terrain mountain: A1..C5 except A1..C2x", "unknown-place C2x"),
        ("region Alps: A1..C5 except Sae\nterrain mountain: Alps", "unknown-place Sae"),
        ("region Wet: A1..C2x\nterrain mountain: A1..C5 except Wet", "unknown-place C2x"),
        ("region Wet: H7x\nregion Bay: Wet\nterrain sea: Bay\nport: H8", "unknown-place H7x"),
    ],
)
def test_a_mistake_in_an_area_gives_one_error(tmp_path, rules, expected):
    assert mistakes(ruleset(tmp_path, rules)) == [expected]
