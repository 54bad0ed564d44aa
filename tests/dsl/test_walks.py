"""Walks along hexsides and through hexes, and what extends and reroutes them."""

import math
import random

import pytest

from support import build, check, compiled, mistakes, write

DATA = """
    grid: {orientation: pointy, lettering: doubled}
    countries: {France: {}, Spain: {}, Malta: {}}
"""
MAP = """
    hexes: A1..L12
    terrain sea: A1..L2
    river Po: from E of J6 go NE, N
"""


def ruleset(folder, rules, data=""):
    return write(folder, rules, data, base_rules=MAP, base_yaml=DATA)


PO = ["J6-J7", "I7-J7", "I7-I8"]
# Each direction in degrees clockwise from east, as y runs south.
ACROSS = {
    "pointy": {"E": 0, "SE": 60, "SW": 120, "W": 180, "NW": 240, "NE": 300},
    "flat": {"SE": 30, "S": 90, "SW": 150, "NW": 210, "N": 270, "NE": 330},
}
ALONG = {"pointy": ACROSS["flat"], "flat": ACROSS["pointy"]}


def course(folder, rules, *variants, line="Po"):
    game = compiled(folder, rules, variants=variants, base_rules=MAP, base_yaml=DATA)
    return ["-".join(hexside) for hexside in game.board.lines[line].hexsides]


def arrow(degrees):
    return complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))


@pytest.mark.parametrize("orientation", ["pointy", "flat"])
@pytest.mark.parametrize("stagger", ["odd", "even", "slant", "backslant"])
@pytest.mark.parametrize("kind", ["river", "road"])
def test_walks_go_where_a_pencil_would(tmp_path, orientation, stagger, kind):
    chance = random.Random(f"{orientation} {stagger} {kind}")
    names = {at: way for way, at in (ALONG if kind == "river" else ACROSS)[orientation].items()}
    lines, middles = ["hexes: 0101..2323"], {}
    for side, angle in ACROSS[orientation].items():
        for hand in (90, -90):
            # A river leaves by one end of its first hexside, and turns at every corner.
            middle = arrow(angle) * math.sqrt(3) / 2
            heading = angle + hand if kind == "river" else angle
            at, drawn = (middle + arrow(heading) / 2, [middle]) if kind == "river" else (0, [])
            steps = []
            for _ in range(5):
                heading = (heading + chance.choice([60, -60])) % 360
                stride = arrow(heading) * (1 if kind == "river" else math.sqrt(3))
                drawn.append(at + stride / 2)
                at += stride
                steps.append(names[heading])
            name = f"line_{side}_{hand % 360}"
            start = f"{side} of 1212" if kind == "river" else "1212"
            lines.append(f"{kind} {name}: from {start} go {', '.join(steps[:3])} (3)")
            lines.append(f"extend {kind} {name}: {', '.join(steps[3:])}")
            middles[name] = drawn
    data = f"grid: {{orientation: {orientation}, stagger: {stagger}}}"
    game = compiled(tmp_path, "\n".join(lines), data)
    centre = {n["id"]: complex(n["x"], n["y"]) for n in build(tmp_path)["map"]["nodes"]}
    for name, drawn in middles.items():
        sides = game.board.lines[name].hexsides
        found = [(centre[a] + centre[b]) / 2 - centre["1212"] for a, b in sides]
        assert found == pytest.approx(drawn, abs=0.01)


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("river Inn: from E of F8 go NE, S", ["impossible-step S"]),
        ("river Inn: from E of F8 go N", ["retraced-walk N"]),
        ("river Inn: from E of F8 go NE, SE, S, SW, NW, N", ["retraced-walk N"]),
        ("river Inn: from E of F8 go NE, N (3)", ["step-count 3"]),
        ("river Inn: from E of F8 go NE, NE (3)", ["impossible-step NE"]),
        ("river Inn: from E of A8 go NE", ["off-map NE"]),
        ("river Inn: from E of F12 go NE", ["off-map E of F12"]),
        ("river Inn: from E of F88 go NE, RW", ["off-map F88", "unknown-direction RW"]),
        ("river Inn: from E of F8 go E, RW", ["impossible-step E", "unknown-direction RW"]),
        ("river Inn: N, NE", ["wrong-form N, NE"]),
        ("road Via: from F8 go N", ["impossible-step N"]),
        ("road Via: from F8 go E, W", ["retraced-walk W"]),
        ("road Via: F8-F9-F8", ["retraced-walk F8-F9-F8"]),
        ("extend river Po: north-est", ["unknown-direction north-est"]),
        ("extend river Po: E\nextend river Po: N", ["impossible-step E"]),
        ("extend river Po: C8-C9", ["detached-walk C8-C9"]),
        ("extend river Po: J6-J7", ["retraced-walk J6-J7"]),
        ("extend river Po: from E of J6 go SE", ["detached-walk E of J6"]),
        ("reroute river Po: from E of C8 go SE", ["detached-walk E of C8 go SE"]),
        ("reroute river Po: C8-C99", ["off-map C99"]),
    ],
)
def test_each_mistake_in_a_walk_gives_one_error(tmp_path, rules, expected):
    assert mistakes(ruleset(tmp_path, rules)) == expected


def test_an_impossible_step_names_the_possible_ones(tmp_path):
    (found,) = check(ruleset(tmp_path, "extend river Po: E"))
    assert found["message"].endswith("NE or NW.")


@pytest.mark.parametrize(
    ("link", "step", "added"), [("F8-F9", "E", "F9-F10"), ("F9-F8", "W", "F7-F8")]
)
def test_a_road_of_one_link_goes_on_from_the_end_written_last(tmp_path, link, step, added):
    rules = f"road Via: {link}\nextend road Via: {step}"
    assert course(tmp_path, rules, line="Via") == ["F8-F9", added]


def test_a_listed_branch_may_join_a_line_anywhere(tmp_path):
    assert course(tmp_path, "extend river Po: I7-J6") == [*PO, "I7-J6"]


# Each detour goes round the far side of a hex that the Po passes.
ROUND_I7 = "reroute river Po: from SW of I7 go N, NE, SE"
ROUND_I8 = "reroute river Po: from SW of I8 go NE, N, NW, SW"
ROUND_J7 = "reroute river Po: from SW of J7 go NE, N, NW"
BY_I7 = ["J6-J7", "I7-J6", "I6-I7", "H6-I7", "H7-I7"]


@pytest.mark.parametrize(
    "detour", [ROUND_I7, "reroute river Po: from NE of I7 go SW, S, SE"], ids=["along", "against"]
)
def test_a_detour_replaces_the_stretch_that_it_goes_round(tmp_path, detour):
    assert course(tmp_path, detour) == BY_I7


def variants(**bodies):
    return "".join(f"variant {name} {{\n{body}\n}}\n" for name, body in bodies.items())


IN_TWO = "extend river Po: NE\nextend river Po: N"


@pytest.mark.parametrize("other", [IN_TWO, "extend river Po: NE, N"])
def test_variants_that_extend_a_line_alike_agree(tmp_path, other):
    rules = variants(A=IN_TWO, B=other, C="requires B\nextend river Po: NE")
    assert course(tmp_path, rules, "A", "C") == [*PO, "H7-I8", "H7-H8", "G8-H8"]


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [("extend river Po: NW", IN_TWO), ("extend river Po: NE", IN_TWO), (ROUND_I7, ROUND_I8)],
)
def test_variants_that_change_one_stretch_differently_conflict(tmp_path, ours, theirs):
    folder = ruleset(tmp_path, variants(A=ours, B=theirs))
    assert check(folder) == []
    assert [each["code"] for each in check(folder, "--with", "A,B")] == ["conflict"]


def test_a_detour_and_an_extension_by_unrelated_variants_both_hold(tmp_path):
    rules = variants(A=ROUND_I7, B="extend river Po: NE")
    assert course(tmp_path, rules, "A", "B") == [*BY_I7, "H7-I8"]


@pytest.mark.parametrize(
    ("lost", "won", "expected"),
    [(IN_TWO, "extend river Po: NW", [*PO, "H7-I7"]), (ROUND_J7, ROUND_I7, BY_I7)],
)
def test_an_overridden_change_of_course_gives_way(tmp_path, lost, won, expected):
    assert course(tmp_path, variants(A=lost, B=f"overrides A\n{won}"), "A", "B") == expected


@pytest.mark.parametrize("names", ["AB", "BA"])
def test_a_branch_and_a_detour_both_hold_whatever_their_variants_are_called(tmp_path, names):
    rules = variants(**dict(zip(names, ["extend river Po: I7-J6", ROUND_I8], strict=True)))
    by_i8 = ["J6-J7", "I7-J7", "I8-J7", "I8-J8", "I8-I9", "H8-I8", "H7-I8"]
    assert course(tmp_path, rules, "A", "B") == [*by_i8, "I7-J6"]
