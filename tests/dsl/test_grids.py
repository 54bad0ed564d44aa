"""Label schemes, sheets, and the `hexes` statement."""

import pytest

from support import build, check, codes, value, write

SHEETS = """
    grid:
      sheets:
        37: {columns: 5, rows: 4}
        38: {columns: 5, rows: 4, columns_before: 5}
        39: {columns: 5, rows: 4, rows_before: 4}
"""


def labels(folder):
    return [node["id"] for node in build(folder)["map"]["nodes"]]


@pytest.mark.parametrize(
    ("grid", "hexes", "expected"),
    [
        ("lettering: doubled", "Z7..BB7", "Z7 AA7 BB7"),
        ("lettering: spreadsheet", "z7..ab7", "Z7 AA7 AB7"),
        ("lettering: doubled, digits: 2", "K9..K10", "K09 K10"),
        ("first: column", "0121..0221", "0121 0221"),
        ("digits: 3", "001099..001100", "001099 001100"),
        ("first: row", "0202..0101 except 0102", "0101 0201 0202"),
    ],
)
def test_each_scheme_counts_as_its_boards_do(tmp_path, grid, hexes, expected):
    assert labels(write(tmp_path, f"hexes: {hexes}", f"grid: {{{grid}}}")) == expected.split()


def test_steps_cross_from_sheet_to_sheet(tmp_path):
    folder = write(tmp_path, "hexes: 37:0101..38:0504, 39:0101..39:0504", SHEETS)
    assert value(folder, "1 S 37:0304") == "39:0301"
    # The first column of sheet 38 is the sixth of the map, so it is even and sits lower.
    assert value(folder, "1 SE 37:0502") == "38:0102"
    assert value(folder, "1 SE 38:0102") == "38:0203"


def test_a_block_leaves_out_the_gap_between_sheets(tmp_path):
    assert len(labels(write(tmp_path, "hexes: 39:0104..38:0501", SHEETS))) == 3 * 5 * 4


@pytest.mark.parametrize(
    ("label", "hint"), [("37:0601", "from 37:0101 to 37:0504"), ("40:0101", "no sheet 40")]
)
def test_a_label_beyond_the_sheets_is_told_what_there_is(tmp_path, label, hint):
    (found,) = check(write(tmp_path, f"hexes: 37:0101\ncity Kiel: {label}", SHEETS))
    assert hint in found["hint"]


@pytest.mark.parametrize(
    ("sheets", "code"),
    [
        ("1: {columns: 120, rows: 5}", "bad-value"),
        ("1: {columns: 5, rows: 5}, 2: {columns: 5, rows: 5, rows_before: 4}", "conflict"),
        ("1a: {columns: 5, rows: 5}, 1A: {columns: 5, rows: 5, rows_before: 5}", "duplicate"),
    ],
)
def test_sheets_that_would_lose_hexes_are_refused(tmp_path, sheets, code):
    assert codes(write(tmp_path, "hexes: 1:0101", f"grid: {{sheets: {{{sheets}}}}}")) == [code]


def test_a_forgotten_grid_is_one_mistake(tmp_path):
    rules = "hexes: A1..A5, B1..B5\nhexes: C1..C5\ncity Kiel: B2\nport: Kiel"
    assert codes(write(tmp_path, rules)) == ["unknown-place"]


@pytest.mark.parametrize("rules", ["fortress: 0101, 0102", "fortress: K4, K5"])
def test_forgotten_hexes_are_one_mistake(tmp_path, rules):
    assert codes(write(tmp_path, rules)) == ["off-map"]


def test_too_many_hexes_are_refused(tmp_path):
    rules, data = "hexes: 00010001..99999999", "grid: {digits: 4}"
    assert codes(write(tmp_path, rules, data)) == ["too-large"]
