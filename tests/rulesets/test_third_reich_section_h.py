"""Section H changes the hexes and hexsides that the article names, and nothing else."""

import re
from collections import Counter

import pytest

from support import ROOT, needs_shared

PARTS = ["H1", "H2", "H3", "H4", "H5"]
OLD_RHINE = ["M26-N26", "N25-N26", "N26-O25"]
NEW_RHINE = ["M27-N26", "N26-N27", "N26-O26"]


def side(text):
    return frozenset(text.split("-"))


def changes(board, variants):
    """Each attribute of a hex or hexside that differs from the base map, with its new value."""
    old, new = ({**hexes, **hexsides} for hexes, hexsides in (board(), board(variants)))
    assert old.keys() == new.keys()
    return {
        (where, key): new[where].get(key)
        for where in old
        for key in {*old[where], *new[where]}
        if old[where].get(key) != new[where].get(key)
    }


def recorded_changes(records, part):
    if part == "H5":
        return {
            **{(side(each), "river"): None for each in OLD_RHINE},
            **{(side(each), "river"): "Rhine" for each in NEW_RHINE},
            (side("LL31-MM30"), "crossing"): True,
        }
    rows = [row for row in records("section-h.csv") if row["part"] == part]
    if part in ("H1", "H2"):
        return {(row["where"], "terrain"): row["kind"] for row in rows}
    return {(side(each), "river"): row["printed"] for row in rows for each in row["where"].split()}


@needs_shared
@pytest.mark.parametrize("part", PARTS[:4])
def test_a_part_alone_makes_its_recorded_changes_and_no_others(board, records, part):
    assert changes(board, part) == recorded_changes(records, part)


def test_h5_moves_the_rhine_east_of_aachen_and_adds_a_crossing_at_suez(board, records):
    assert changes(board, "H5") == recorded_changes(records, "H5")


@needs_shared
def test_the_whole_section_makes_the_changes_of_its_five_parts(board, records):
    expected = {}
    for part in PARTS:
        expected |= recorded_changes(records, part)
    assert changes(board, "H") == expected


@needs_shared
def test_new_and_longer_rivers_run_in_order_from_mouth_to_source(third_reich, records):
    base = {row["river"]: row["hexsides"].split() for row in records("rivers.csv")}
    expected = {
        row["printed"]: [side(each) for each in base.get(row["printed"], []) + row["where"].split()]
        for row in records("section-h.csv")
        if row["kind"] == "river"
    }
    lines = third_reich("H")["lines"]
    assert len(expected) == 16
    assert {name: list(map(frozenset, lines[name]["hexsides"])) for name in expected} == expected


def test_h1_adds_62_mountains(board):
    found = changes(board, "H1")
    assert Counter(found.values()) == {"mountain": 62}
    assert {("T18", "terrain"), ("W13", "terrain"), ("GG33", "terrain")} <= found.keys()


def test_h2_adds_21_swamps(board):
    found = changes(board, "H2")
    assert Counter(found.values()) == {"swamp": 21}
    assert {("K35", "terrain"), ("NN19", "terrain")} <= found.keys()


def test_h3_adds_seven_rivers_each_one_hexside_longer_than_its_steps(board):
    steps = {
        "Thames": 3,
        "Tagus": 5,
        "Guadiana": 6,
        "Elbe": 14,
        "Dniester": 10,
        "Ural": 20,
        "Kizil": 10,
    }
    assert Counter(changes(board, "H3").values()) == {name: n + 1 for name, n in steps.items()}


def test_h4_lengthens_nine_rivers_by_the_printed_counts(board):
    assert Counter(changes(board, "H4").values()) == {
        "Garonne": 1,
        "Ebro": 5,
        "Po": 1,
        "Seine": 2,
        "Rhone": 2,
        "Loire": 1,
        "Danube": 19,
        "Tigris": 5,
        "Euphrates": 7,
    }


def test_the_other_sections_only_add_thirteen_ports(board):
    ports = changes(board, "E5")
    assert [(kind, is_there) for (_, kind), is_there in ports.items()] == [("port", True)] * 13
    assert changes(board, "addenda,K") == changes(board, "H") | ports


def test_the_section_is_written_without_hex_labels():
    text = (ROOT / "rulesets/third-reich/addenda/h-map.rules").read_text(encoding="utf-8")
    assert set(re.findall(r"\b[A-Z]{1,2}\d+\b", text)) == set(PARTS)
