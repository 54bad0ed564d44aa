"""The base map agrees with the recorded board, hex by hex and hexside by hexside."""

import unicodedata
from collections import Counter

import pytest

from support import check, needs_shared

MARKS = {"port", "beach", "capital", "objective", "fortress", "maginot", "westwall"}
IMPASSABLE = {"barrier", "narrows", "backwater"}


def side(text):
    return frozenset(text.split("-"))


def unaccented(name):
    return unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()


AS_RECORDED = {
    "terrain": lambda node: node["terrain"],
    "coast": lambda node: "yes" if node.get("coast") else "",
    "country": lambda node: node.get("country", "").lower().replace(" ", "-"),
    "front": lambda node: node["front"].removesuffix(" Front").lower(),
    "city": lambda node: unaccented(node.get("city", "")),
}


def test_the_base_game_and_each_variant_give_no_warnings():
    assert check("third-reich") == []


@needs_shared
@pytest.mark.parametrize("column", AS_RECORDED)
def test_every_hex_is_as_recorded(board, records, column):
    hexes, _ = board()
    found = {label: AS_RECORDED[column](node) for label, node in hexes.items()}
    assert found == {row["hex"]: row[column] for row in records("hexes.csv")}


@needs_shared
def test_every_hex_has_its_recorded_marks_and_no_others(board, records):
    hexes, _ = board()
    found = {label: MARKS & set(node) for label, node in hexes.items()}
    assert found == {row["hex"]: set(row["features"].split()) for row in records("hexes.csv")}


@needs_shared
def test_every_hexside_that_is_not_plain_land_is_of_its_recorded_kind(board, records):
    _, hexsides = board()
    found = {
        pair: ["barrier" if kind in IMPASSABLE else kind for kind in kinds if kind != "river"]
        for pair, kinds in hexsides.items()
        if set(kinds) - {"river"}
    }
    assert found == {side(row["hexside"]): [row["kind"]] for row in records("hexsides.csv")}


@needs_shared
def test_every_river_runs_its_recorded_course_from_mouth_to_source(third_reich, records):
    found = {
        name: [frozenset(pair) for pair in line["hexsides"]]
        for name, line in third_reich()["lines"].items()
        if line["kind"] == "river"
    }
    assert found == {
        row["river"]: [side(each) for each in row["hexsides"].split()]
        for row in records("rivers.csv")
    }


@needs_shared
def test_the_graph_names_the_river_on_each_of_its_hexsides(board, records):
    _, hexsides = board()
    found = {pair: kinds["river"] for pair, kinds in hexsides.items() if "river" in kinds}
    assert found == {
        side(each): row["river"]
        for row in records("rivers.csv")
        for each in row["hexsides"].split()
    }


def test_the_board_has_1755_hexes_of_which_396_are_coast(board):
    hexes, _ = board()
    terrain = Counter(node["terrain"] for node in hexes.values())
    assert terrain == {"clear": 1230, "sea": 417, "mountain": 99, "swamp": 8, "qattara": 1}
    assert sum("coast" in node for node in hexes.values()) == 396


def test_switzerland_is_a_hole_in_the_map(board):
    hexes, _ = board()
    assert {"R22", "R23", "R24", "R25", "S22", "S23"} & set(hexes) == {"R22", "R25"}


def test_the_board_is_the_one_that_the_addenda_correct(third_reich, board):
    hexes, hexsides = board()
    rivers = {kinds["river"] for kinds in hexsides.values() if "river" in kinds}
    assert len(rivers) == 26
    assert "Thames" not in rivers
    places = third_reich()["places"]
    assert (places["Aachen"], places["Dover"], places["Tunis"]) == ("N26", "K24", "DD17")
    assert "port" not in hexes["DD17"]


def test_the_only_impassable_hexsides_on_dry_land_are_the_edge_of_qattara(board):
    _, hexsides = board()
    dry = {pair for pair, kinds in hexsides.items() if "barrier" in kinds}
    assert dry == {side(f"NN26-{other}") for other in ("MM26", "MM27", "NN25", "NN27")}


@pytest.mark.parametrize(
    ("hexside", "kind"),
    [
        pytest.param("G32-G33", "narrows", id="Kattegat"),
        pytest.param("Z33-AA32", "narrows", id="Marmara"),
        pytest.param("CC27-DD26", "narrows", id="Corinth"),
        pytest.param("R17-R18", "narrows", id="Gironde"),
        pytest.param("LL33-LL34", "backwater", id="Dead Sea"),
    ],
)
def test_impassable_water_is_marked_as_water(board, hexside, kind):
    _, hexsides = board()
    assert hexsides[side(hexside)] == {kind: True}


@pytest.mark.parametrize(
    ("region", "labels"),
    [
        ("Bessarabia", "R35 R36 S36 T36 U36"),
        ("Eastern Poland", "J39 J40 K38 K39 L38 M37 N36 N37 O36 P35 Q35"),
        ("Vichy France", "R19 R20 S18 S19 S20 S21 T17 T18 T19 T20 T21 U17 U18 U19 U20 V19 V20 X20"),
    ],
)
def test_a_region_has_its_recorded_hexes(third_reich, region, labels):
    assert set(third_reich()["regions"][region]) == set(labels.split())
