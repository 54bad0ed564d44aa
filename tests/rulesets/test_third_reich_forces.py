"""The pools, tables and 1939 set-up agree with the recorded figures."""

import json
import re
from collections import Counter

import pytest

from support import SHARED, needs_shared, value

ARMS = {"i": "infantry", "a": "armor", "p": "paratroops", "air": "air"}
UNFACED = {"f": "fleet 9", "r": "replacement"}
AIRBASES = Counter({"airbase counter": 3})  # The summary gives each major power three.
POWERS = ["Germany", "Italy", "France", "Britain", "USSR"]


def recorded(heading):
    """The first table under a heading of tables.md, as its column headings and its rows by name."""
    text = (SHARED / "board/tables.md").read_text(encoding="utf-8").split(f"# {heading}")[1]
    lines = re.search(r"(^\|.*\n)+", text, re.MULTILINE)[0].splitlines()
    columns, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in lines)
    return columns[1:], {name: cells for name, *cells in rows}


def counters(text):
    """`8 i3-3, 2 f` as a count of each unit type."""
    found = Counter()
    for count, arm, face in re.findall(r"(\d+) ([a-z]+)(\d-\d)?", text):
        found[f"{ARMS[arm]} {face}" if face else UNFACED[arm]] += int(count)
    return found


def total(entries):
    return sum((Counter(entry["units"]) for entry in entries), Counter())


def set_up(third_reich, country, scenario="1939"):
    entries = third_reich()["scenarios"][scenario]["setup"]
    return [entry for entry in entries if entry["country"] == country]


@needs_shared
@pytest.mark.parametrize("power", POWERS)
def test_a_power_starts_with_what_is_on_the_map_and_what_may_be_built(third_reich, power):
    _, on_map, buildable, _ = recorded("1939")[1][power]
    expected = counters(on_map) + counters(buildable) + AIRBASES
    assert third_reich()["pools"][power]["start"] == expected


@needs_shared
@pytest.mark.parametrize("power", POWERS)
def test_additions_come_on_their_date_or_in_the_spring_of_their_year(third_reich, power):
    dated = re.findall(r"(?:(\w+) )?(\d{4}): ([^.]+)", recorded("1939")[1][power][3])
    expected = {f"{season or 'spring'} {year}": counters(units) for season, year, units in dated}
    assert third_reich()["pools"][power]["additions"] == expected


@needs_shared
def test_the_usa_has_nothing_until_spring_1942(third_reich):
    _, on_map, _, added = recorded("1939")[1]["USA (spring 1942)"]
    everything = counters(on_map) + counters(added) + AIRBASES
    expected = {"start": {}, "additions": {"spring 1942": everything}}
    assert third_reich()["pools"]["USA"] == expected


@needs_shared
@pytest.mark.parametrize(
    ("year", "power"),
    [(year, power) for year in ("1942", "1944") for power in ("Germany", "Britain", "USSR", "USA")]
    + [("1942", "Italy")],
)
def test_a_later_scenario_has_its_recorded_forces(third_reich, year, power):
    brps, on_map, buildable = recorded(year)[1][power]
    on_map = re.sub(r"\d+ (submarines|ASW|bombers|Italian naval factors)|Free French.*", "", on_map)
    scenario = third_reich()["scenarios"][year]
    assert scenario["treasury"][power] == sum(map(int, brps.split("+")))
    placed = total(set_up(third_reich, power, year))
    prizes = Counter({"fleet 6": placed["fleet 6"]})
    is_in_its_box = (year, power) == ("1942", "USA")
    assert placed == (Counter() if is_in_its_box else counters(on_map) + prizes)

    pool = (third_reich()["pools"] | scenario["pools"])[power]
    held = Counter(pool["start"])
    for date, added in pool["additions"].items():
        if date == f"spring {year}" or date[-4:] < year:
            held.update(added)
    at_the_start = counters(buildable.partition(";")[0])
    assert +held == counters(on_map) + at_the_start + prizes + AIRBASES


@needs_shared
def test_the_minor_countries_have_their_recorded_armies(third_reich):
    expected = {}
    for country, (_, weak, strong, armor, air, fleets) in recorded("Minor countries")[1].items():
        planes, _, face = air.partition("x ")
        counts = {
            "infantry 1-3": weak,
            "infantry 2-3": strong,
            "armor 2-5": armor,
            f"air {face}": planes,
            "fleet 2": fleets,
        }
        start = {name: int(count) for name, count in counts.items() if count}
        expected[country] = {"start": start, "additions": {}}
    pools = third_reich()["pools"]
    assert {name: pools[name] for name in pools if name not in [*POWERS, "USA"]} == expected


def test_a_unit_type_has_the_arm_strength_and_movement_of_its_name(third_reich):
    types = dict(third_reich()["unit_types"])
    assert types.pop("replacement") == {"arm": "replacement", "strength": 1, "movement": 0}
    assert types.pop("airbase counter") == {"arm": "airbase", "strength": 0, "movement": 0}
    assert len(types) == 26
    for name, unit in types.items():
        assert name == f"{unit['arm']} {unit['strength']}-{unit['movement']}".removesuffix("-0")


def test_a_pool_grows_on_the_date_of_an_addition_and_not_before():
    expected = {
        'pool(Germany, "armor 5-6", winter 1942)': 0,
        'pool(Germany, "armor 5-6", spring 1943)': 2,
        'pool(Britain, "fleet 9", spring 1942)': 9,
        'pool(Britain, "fleet 9", summer 1942)': 10,
        'pool(USSR, "infantry 3-3", winter 1941)': 5,
        'pool(USSR, "infantry 3-3", spring 1942)': 20,
    }
    assert json.loads(value("third-reich", f"[{', '.join(expected)}]")) == [*expected.values()]


@needs_shared
def test_the_combat_table_has_its_recorded_results(third_reich):
    columns, rows = recorded("Combat")
    odds = [column.replace("-", ":") for column in columns]
    expected = {die: dict(zip(odds, cells, strict=True)) for die, cells in rows.items()}
    assert third_reich()["tables"]["combat"]["rows"] == expected


@needs_shared
def test_the_attrition_table_has_its_recorded_losses(third_reich):
    columns, rows = recorded("Attrition")
    found = {
        die: {factors: f"{cell['units']}/{cell['hexes']}" for factors, cell in row.items()}
        for die, row in third_reich()["tables"]["attrition"]["rows"].items()
    }
    assert found == {die: dict(zip(columns, cells, strict=True)) for die, cells in rows.items()}


def test_odds_round_toward_the_defender_and_stop_at_five_to_one():
    results = value("third-reich", "[combat[4, 29 / 10], combat[4, 3], combat[2, 9]]")
    assert results == "[CA1, D, D]"


def test_interception_gets_harder_just_past_each_recorded_distance():
    distances = [1, 2, 10, 11, 18, 19, 24, 25, 30, 31]
    rolls = value("third-reich", f"interception[n] for n in {distances}")
    assert json.loads(rolls) == [6, 5, 5, 4, 4, 3, 3, 2, 2, 1]


def test_the_1939_scenario_has_its_dates_and_treasuries(third_reich):
    scenario = third_reich()["scenarios"]["1939"]
    assert (scenario["date"], scenario["ends"]) == ("fall 1939", "summer 1942")
    assert scenario["treasury"] == dict(zip(POWERS, [150, 75, 85, 125, 90], strict=True))


@needs_shared
@pytest.mark.parametrize("scenario", ["1939", "1939-deployed"])
@pytest.mark.parametrize("power", POWERS)
def test_a_power_sets_up_its_recorded_forces(third_reich, power, scenario):
    assert total(set_up(third_reich, power, scenario)) == counters(recorded("1939")[1][power][1])


@pytest.mark.parametrize("scenario", ["1939", "1939-deployed"])
def test_poland_sets_up_its_whole_army(third_reich, scenario):
    assert total(set_up(third_reich, "Poland", scenario)) == counters("7 i1-3, 3 i2-3, 2 air1-4")


@pytest.mark.parametrize("scenario", ["1939", "1939-deployed"])
@pytest.mark.parametrize(
    ("power", "area", "units"),
    [
        ("Italy", "Albania", "1 i1-3"),
        ("Italy", "Libya", "2 i1-3"),
        ("France", "Morocco Algeria Tunisia", "1 i2-3"),
        ("France", "Lebanon-Syria", "1 i2-3"),
        ("Britain", "Palestine", "1 i1-3"),
        ("Britain", "Malta", "1 i1-3, 1 air1-4"),
        ("Britain", "Egypt", "1 i1-3, 1 a2-5, 1 f, 2 air1-4"),
        ("Britain", "Gibraltar", "2 f, 1 air1-4"),
        ("USSR", "Leningrad", "1 i2-3"),
        ("USSR", "Moscow", "1 a3-5"),
        ("USSR", "Odessa", "1 i1-3"),
        ("USSR", "Kharkov", "1 i1-3"),
        ("USSR", "Grozny", "1 i1-3"),
    ],
)
def test_a_garrison_starts_where_it_must(third_reich, board, scenario, power, area, units):
    hexes, _ = board()
    names = set(area.split())
    inside = {h for h, node in hexes.items() if names & {node.get("country"), node.get("city")}}
    garrison = total(
        entry
        for entry in set_up(third_reich, power, scenario)
        if set([entry["at"]] if entry["at"] else entry["in"]) <= inside
    )
    assert garrison >= counters(units)


def test_italian_fleets_start_in_mediterranean_ports(third_reich, board):
    hexes, _ = board()
    [fleets] = (entry for entry in set_up(third_reich, "Italy") if "fleet 9" in entry["units"])
    found = {(hexes[h].get("port"), hexes[h]["front"]) for h in fleets["in"]}
    assert found == {(True, "Mediterranean Front")}


def test_the_example_deployment_keeps_germanys_limits():
    assert value("third-reich", "german_setup_is_legal", "--scenario", "1939-deployed") == "true"


@pytest.mark.parametrize(
    ("infantry", "air", "legal"),
    [
        pytest.param("K35 K36 J37 " * 2, None, False, id="18 in the east"),
        pytest.param("K35 K36 " * 2 + "J37", "Helsinki", True, id="20 in the east, 5 in Finland"),
        pytest.param("K35 K36 Helsinki " * 2 + "J37", None, False, id="6 in Finland"),
    ],
)
def test_germany_needs_20_factors_in_the_east_and_at_most_5_in_finland(ask, infantry, air, legal):
    assert ask("german_setup_is_legal", Germany=infantry, air=air and {"Germany": air}) is legal
