"""Named and relative places, and hexsides between them."""

import pytest

from support import build, check, mistakes, value, write

DATA = """
    grid: {orientation: pointy, lettering: doubled}
    countries: {France: {}, Spain: {}, Malta: {}}
"""
MAP = """
    hexes: A1..L12
    terrain sea: A1..L2
    city Salonika also Thessaloniki: F6
    city "Port Said": F7
    city Kiel: D3
    city Brest-Litovsk: G6
    city Łódź: H9
    country France: A3..C12
"""


def ruleset(folder, rules, data=""):
    return write(folder, rules, data, base_rules=MAP, base_yaml=DATA)


@pytest.mark.parametrize(
    ("place", "label"),
    [
        ("THESSALONÍKI", "F6"),
        ("lodz", "H9"),
        ('"port\u00a0said"', "F7"),
        ("Brest–Litovsk", "G6"),
        ("2 E Kiel", "D5"),
        ("1 north-east of Kiel", "C4"),
        ("2 Southeast Kiel", "F4"),
        ("1 W 2 SE Kiel", "F3"),
    ],
)
def test_a_place_is_found_however_it_is_spelt(tmp_path, place, label):
    assert value(ruleset(tmp_path, f"place Here: {place}"), "Here") == label


@pytest.mark.parametrize(
    ("statement", "mistake", "meant"),
    [
        ("port: Salonike", "unknown-place Salonike", "Salonika"),
        ("port: Thesaloniki", "unknown-place Thesaloniki", "Thessaloniki"),
        ('port: "Port  Said"', 'unknown-place "Port  Said"', "Port Said"),
        ("port: 1 RW Kiel", "unknown-direction RW", "NW"),
        ("border: Salonike-Brest-Litovsk", "unknown-place Salonike", "Salonika"),
        ("border: Brest-Litofsk-G7", "unknown-place Brest-Litofsk", "Brest-Litovsk"),
        ("terrain swmap: F8, F9", "unknown-name swmap", "swamp"),
        ("prot: Kiel", "unknown-kind prot", "port"),
    ],
)
def test_a_slip_is_marked_and_the_near_name_offered(tmp_path, statement, mistake, meant):
    folder = ruleset(tmp_path, statement)
    assert mistakes(folder) == [mistake]
    assert f"`{meant}`" in check(folder)[0]["message"]


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("port: 1 RW Kiell", ["unknown-direction RW", "unknown-place Kiell"]),
        ("port: Kiell..F77", ["unknown-place Kiell", "off-map F77"]),
        ("border: F88-F99", ["off-map F88", "off-map F99"]),
        ("port: 1 N Kiel", ["unknown-direction N"]),
        ("port: 99999999999999999 SE Kiel", ["off-map 99999999999999999 SE Kiel"]),
        ("port: Kiel-Salonika", ["wrong-form Kiel-Salonika"]),
        ("city Paris: France", ["wrong-form France"]),
        ("border: Kiel-Salonika", ["not-adjacent Kiel-Salonika"]),
        ("border: Alsace-Lorraine", ["unknown-place Alsace-Lorraine"]),
        ("city K9: F8", ["duplicate K9"]),
        ("city Kíel: F8", ["duplicate city Kíel"]),
        ("city Ulm also Kiel: F8", ["duplicate Kiel"]),
        ("city Ulm: 1 E Ulm", ["circular city Ulm"]),
        ("variant V {\nremove city Kiel also Kil\n}", ["wrong-form remove city Kiel"]),
    ],
)
def test_each_mistake_in_a_place_gives_one_error(tmp_path, rules, expected):
    assert mistakes(ruleset(tmp_path, rules)) == expected


@pytest.mark.parametrize("name", ["Ulm", "Neu-Kiel", "Malta"])
def test_uses_of_a_broken_place_are_not_blamed(tmp_path, name):
    rules = f"""
        city {name}: F99
        country Malta: H5..H8
        city Bonn: 1 E {name}
        port: {name}, Bonn
        border: {name}-Kiel
        river Main: from E of {name} go NE
    """
    assert mistakes(ruleset(tmp_path, rules)) == ["off-map F99"]


def test_hyphens_part_places_but_not_their_names(tmp_path):
    folder = ruleset(tmp_path, "road Via: Salonika-Brest-Litovsk-G7")
    edges = build(folder)["map"]["edges"]
    assert [(e["source"], e["target"]) for e in edges if "road" in e] == [
        ("F6", "G6"),
        ("G6", "G7"),
    ]


def test_a_replacement_by_another_spelling_keeps_all_spellings(tmp_path):
    folder = ruleset(tmp_path, "variant V {\nreplace city Thessaloniki also Selanik: F9\n}")
    question = "Salonika == F9 and Thessaloniki == F9 and Selanik == F9"
    assert value(folder, question, "--with", "V") == "true"


def test_a_place_may_be_any_number_of_legs_away(tmp_path):
    assert value(ruleset(tmp_path, f"place Here: {'1 W 1 E ' * 500}Kiel"), "Here") == "D3"


def test_an_endless_chain_of_places_is_one_mistake(tmp_path):
    chain = [f"place p_{n:03}: {'0 E ' * 10}p_{n + 1:03}" for n in range(150)]
    found = check(ruleset(tmp_path, "\n".join([*chain, "place p_150: F8"])))
    assert [each["code"] for each in found] == ["too-large"]
