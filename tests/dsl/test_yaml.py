"""YAML means what its author meant, and each slip in it is one error."""

import random
import re

import pytest

from support import ROOT, build, check, codes, run, value, write

STARTER = ROOT / "cli/starters/game"
SECTIONS = [
    "terrain",
    "features",
    "sides",
    "countries",
    "unit_fields",
    "unit_types",
    "pools",
    "tables",
    "scenarios",
]


def marked(folder):
    """Each diagnostic's code, and the start of the text that it marks."""
    lines = (folder / "data.yaml").read_text(encoding="utf-8").split("\n")
    return [
        (d["code"], lines[d["line"] - 1][d["column"] - 1 : d["end_column"] - 1])
        for d in check(folder)
    ]


def test_scalars_stay_as_typed(tmp_path):
    data = """
        countries: {NO: {}}
        tables:
          t:
            rows_by: odds
            gives: {who: country, at: hex, note: text}
            rows: {2:1: [NO, 0121, 1e3]}
        """
    rows = build(write(tmp_path, "hexes: 0101..0122", data))["tables"]["t"]["rows"]
    assert rows == {"2:1": {"who": "NO", "at": "0121", "note": "1e3"}}


@pytest.mark.parametrize(
    "data", ["", "# to do\n", "---\n---\n", "tables:", "tables: ~", "sides: {A: null, B}"]
)
def test_empty_files_and_sections_are_fine(tmp_path, data):
    assert codes(write(tmp_path, data=data)) == []


@pytest.mark.parametrize(
    ("data", "code", "text"),
    [
        ("sides:\n  A:\n  A:", "duplicate", "A"),
        ("sides: {A: {color: '#fff', Colour: '#000'}}", "duplicate", "Colour"),
        ("sides: {A: &x {}, B: *x}", "yaml-syntax", "&x {"),
        ("sides: !!set {A}", "yaml-syntax", "!!set {"),
        ("a: " + "[" * 5000 + "]" * 5000, "too-large", "["),
        ("sides:\n  A: {color: #fff}\n  B: {}", "yaml-syntax", "#fff"),
        ("sides:\n  A:\n    color: #fff", "bad-value", "color"),
        ("sides: {A: {color:'#fff'}}", "yaml-syntax", "color:'#fff'"),
        ("countries: {A: {also: B, C, D}}", "yaml-syntax", "C"),
        ("features: {mine: {on:hexes}}", "yaml-syntax", "on:hexes"),
        ("sides:\n  A:\n  color: '#fff'", "yaml-syntax", "color"),
        ("sides:\nBlue: {}\nRed: {}\ncountries: {C: {side: Red}}", "yaml-syntax", "Blue"),
        ("tables:\n  t:\n  rows_by: d6\n  gives: text\n  rows: {1-6: a}", "yaml-syntax", "rows_by"),
        ("sides: [A, B]\ncountries: {C: {side: A}}", "bad-value", "sides"),
        ("sides:\n  A {color: '#fff'}\ncountries: {C: {side: A}}", "yaml-syntax", "A"),
        ("sides:\n  A {assumed: x}\ncountries: {C: {side: A}}", "yaml-syntax", "A {assumed"),
        ("side: {A: {}}\ncountries: {C: {side: A}}", "unknown-key", "side"),
        ("variant:\nsides: {A: {}}", "bad-value", "variant"),
        ("sides: {none: {}}", "bad-value", "none"),
        ("scenarios: {'': {date: turn 1}}", "bad-value", "''"),
        ("calendar: {periods: []}", "bad-value", "periods"),
        ("calendar: {periods: [wet, dry], also: {dry: wet}}", "duplicate", "dry"),
        ("terrain: {bog: {color: '#fff', default: yes}}", "conflict", "bog"),
    ],
    ids=lambda each: each[:40],
)
def test_one_slip_is_one_error_at_its_place(tmp_path, data, code, text):
    assert marked(write(tmp_path, data=data)) == [(code, text)]


@pytest.mark.parametrize("section", SECTIONS)
@pytest.mark.parametrize("shape", ["%s: x", "%s: {a: [x]}", "extend: {%s: x}", "remove: {%s: {}}"])
def test_a_wrong_shape_is_one_error(tmp_path, section, shape):
    assert codes(write(tmp_path, data=shape % section)) == ["bad-value"]


def test_a_broken_file_does_not_make_its_names_unknown(tmp_path):
    data = "sides:\n  A: {}\n  B {color: '#fff', assumed: x}"
    write(tmp_path, data=data, more_yaml="countries: {C: {side: B}}")
    assert codes(tmp_path) == ["yaml-syntax"]


def test_near_keys_and_words_are_suggested(tmp_path):
    found = check(write(tmp_path, data="grid: {orientation: pointed, stager: odd}"))
    assert [d["suggestions"] for d in found] == [["pointy"], ["stagger"]]


def test_a_list_of_words_needs_no_brackets(tmp_path):
    write(tmp_path, data="countries:\n  Denmark:\n    also: Danmark, DK")
    assert value(tmp_path, "DK == Danmark") == "true"


def test_quotes_within_plain_text_are_kept(tmp_path):
    data = "scenarios:\n  s:\n    date: turn 1\n    title: Case Yellow, “Fall Gelb”"
    title = build(write(tmp_path, data=data))["scenarios"]["s"]["title"]
    assert title == "Case Yellow, “Fall Gelb”"


def test_variants_extend_replace_and_remove_entries(tmp_path):
    data = """
        tables:
          a: {rows_by: name, gives: number, rows: {x: 1, y: 2}}
          b: {rows_by: name, gives: number, rows: {x: 1, y: 2}}
          c: {rows_by: name, gives: number, rows: {x: 1}}
        ---
        variant: V
        extend: {tables: {a: {rows: {y: 5, z: 6}}}}
        replace: {tables: {b: {rows_by: name, gives: number, rows: {z: 7}}}}
        remove: {tables: [c]}
        """
    write(tmp_path, 'variant V "v" { }', data)
    assert list(build(tmp_path)["tables"]) == ["a", "b", "c"]
    rows = {name: t["rows"] for name, t in build(tmp_path, "--with", "V")["tables"].items()}
    assert rows == {"a": {"x": 1, "y": 5, "z": 6}, "b": {"z": 7}}


def test_mutated_data_either_builds_or_is_refused_with_errors(tmp_path):
    rules, data = ((STARTER / name).read_text("utf-8") for name in ("map.rules", "game.yaml"))
    tokens = list(re.finditer(r"[\w#-]+|[^\w\s]|\n +", data))
    junk = ["", "[]", "{}", '""', "[[a]]", "{a: b}", "~", "none", "-1", "? ", "\n", "\t", ","]
    chance, outcomes = random.Random(1), set()
    for _ in range(80):
        old, new = chance.choice(tokens), chance.choice([*junk, chance.choice(tokens)[0]])
        result = run("build", write(tmp_path, rules, data[: old.start()] + new + data[old.end() :]))
        outcomes.add((result.exit_code, "error[" in result.stderr))
    assert outcomes == {(0, False), (1, True)}
