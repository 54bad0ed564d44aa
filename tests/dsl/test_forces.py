"""Unit types and force pools."""

import pytest

from support import build, check, codes, value, write

WORLD = """
    calendar: {periods: [spring, fall], also: {autumn: fall}}
    countries: {Norway: {also: [NO]}}
    unit_fields: {strength: {type: number, default: 1}}
    unit_types: {militia: {}, armor: {strength: 3}}
    """


def forces(folder, data):
    return write(folder, 'variant V "v" { }', data, world_yaml=WORLD)


def test_a_field_takes_its_default_unless_given(tmp_path):
    types = build(forces(tmp_path, ""))["unit_types"]
    assert types == {"militia": {"strength": 1}, "armor": {"strength": 3}}


def test_a_pool_changes_on_its_dates_and_variants_add_to_it(tmp_path):
    data = """
        pools: {Norway: {autumn 1941: {militia: –3}, start: {militia: 4}, fall 1940: {militia: 2}}}
        ---
        variant: V
        extend: {pools: {Norway: {fall 1940: {militia: 10}}}}
        """
    held = "pool(NO, militia, d) for d in [spring 1940, fall 1940, fall 1941]"
    assert value(forces(tmp_path, data), f"({held})") == "[4, 6, 3]"
    assert value(tmp_path, f"({held})", "--with", "V") == "[4, 16, 13]"


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ("unit_types: {a: {strength: 1, Strength: 2}}", "duplicate"),
        ("unit_types: {a: {strength: many}}", "bad-value"),
        ("unit_fields: {speed: {type: number, default: fast}}", "bad-value"),
        ("unit_fields: {nation: {type: number, default: 1}}", "bad-value"),
        ("pools: {Norway: {start: {militia: 1, Militia: 2}}}", "duplicate"),
        ("pools: {Norway: {fall 1940: {militia: 1}, autumn 1940: {militia: 1}}}", "duplicate"),
        ("pools: {Norway: {militia: 1, armor: 2}}", "bad-value"),
        ("pools: {Norway: {start: {militia: 1.5}}}", "bad-value"),
        ("pools: {Norway: {start: {militia: 1}}, NO: {start: {armor: 1}}}", "bad-value"),
        ("pools: {Norway: {fall 1940: {armor: -1}, fall 1941: {armor: -1}}}", "pool-exceeded"),
    ],
)
def test_each_mistake_is_one_error(tmp_path, data, code):
    assert codes(forces(tmp_path, data)) == [code]


@pytest.mark.parametrize(
    ("data", "meant"),
    [
        ("unit_types: {a: {strenght: 1}}", "strength"),
        ("pools: {Norwy: {start: {militia: 1}}}", "Norway"),
        ("pools: {Norway: {strat: {militia: 1}, fall 1940: {militia: -1}}}", "start"),
        ("pools: {Norway: {start: {militai: 1}, fall 1940: {militia: -1}}}", "militia"),
        ("pools: {Norway: {fal 1940: {militia: 1}}}", "fall"),
    ],
)
def test_a_misspelling_gets_its_suggestion_and_no_echo(tmp_path, data, meant):
    assert [d["suggestions"] for d in check(forces(tmp_path, data))] == [[meant]]
