"""`check` holds every scenario to the `setup` rules, and marks the line of YAML to mend."""

from pathlib import Path

import pytest

from support import check, codes, island, run

LATE = """
    scenarios:
      late:
        date: fall 1940
        state: {strict: yes}
        setup:
          Eastria:
            - {at: 0704, units: {infantry: 2}}
            - {at: 0601, units: {armor: 1}}
            - {at: 0602, units: {armor: 1}}
            - {in: Eastria, units: {infantry: 2}}
"""


def marked_lines(folder, rules, *options, modules="map-key"):
    island(folder, "state strict = false\n" + rules, LATE, manifest=f"uses: [{modules}]")
    found = check(folder, *options)
    assert {each["code"] for each in found} <= {"illegal-setup"}
    lines = (Path(each["file"]).read_text("utf-8").split("\n")[each["line"] - 1] for each in found)
    return sorted(line.strip(" -{").partition(",")[0] for line in lines)


@pytest.mark.parametrize(
    ("rule", "lines"),
    [
        ('setup s(u in units) "No": u.hex not in mountain', ["at: 0601", "at: 0602"]),
        ('setup s(h in city) "No": count(units_in(h)) < 2', ["at: 0704", "at: Salonika"]),
        ('setup s(u in units) "No": u.hex != none', ["in: Eastria"]),
        ('setup s "No": any(units_in(Salonika))', ["late:"]),
        ('setup s "No": strict', ["opening:"]),
        ('setup s(c in countries) "No": c.treasury < 10', ["opening:"]),
        ('setup s "No": count(units) > 4', []),
        ('variant V { setup s "No": strict }', ["opening:"]),
    ],
)
def test_each_breach_is_marked_once(tmp_path, rule, lines):
    assert marked_lines(tmp_path, rule) == lines


def test_the_library_holds_a_set_up_to_stacking_and_terrain(tmp_path):
    rules = 'forbid steep: may_enter(u, h) "Too steep for tanks" when h == 0601'
    found = marked_lines(tmp_path, rules, modules="map-key, stacking")
    assert found == ["at: 0601", "at: 0704", "at: Salonika"]
    assert "Too steep for tanks" in run("check", tmp_path).output


@pytest.mark.parametrize("change", ["remove setup s", 'replace setup s "No": true'])
def test_a_variant_can_lift_a_rule(tmp_path, change):
    rules = f'setup s "No": strict\nvariant V {{ {change} }}'
    assert marked_lines(tmp_path, rules) == ["opening:"]
    assert marked_lines(tmp_path, rules, "--with", "V") == []


def test_a_broken_rule_is_one_error_however_many_scenarios(tmp_path):
    rules = 'state strict = false\nsetup s "No": 1 / (count(units) * 0) > 1'
    assert codes(island(tmp_path, rules, LATE)) == ["evaluation"]
