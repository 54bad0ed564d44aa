"""Actions and offers, prohibitions, staged modifiers and exceptions."""

from itertools import permutations

import pytest

import hexside

from support import island, rehearse

RULES = """
    state n = 0
    state on = false
    action bump { add 1 to n }
    action pay(k in numbers(1, 3)) when n + k <= 4 { add k to n }
"""

OFFERS = {
    "may until done": ("", "may bump; bump; bump; passes; expect n == 2; set n = 0"),
    "may once": ("", "may once bump, pay; pay(3); expect refused pay(2); set n = 0"),
    "must until none is legal": ("", "must pay; pay(3); expect refused pay(2); pay(1); reset n"),
    "must once": ("", "must once pay; pay(1); expect n == 1; reset n"),
    "nothing legal is no question": ("", "set n = 4; must pay; may pay; reset n"),
    "only what is offered": ("", "may pay; expect refused bump"),
    "outside its group": ("", "expect refused pay(4); expect refused pay(0)"),
    "beside": ("action extra beside bump { add 10 to n }", "may bump; extra; expect n == 10"),
    "beside what is beside": (
        "action a beside bump { }; action b beside a { add 5 to n }",
        "may bump; b; expect n == 5",
    ),
    "an offer inside an action": (
        "action lend { as Red { may once bump } }",
        "may lend; lend; expect player == Red; bump; expect player == Blue; lend",
    ),
}

PROHIBITIONS = {
    "by name": (
        'forbid dear: pay(k) "Too dear" when k > 1',
        "expect refused pay(2) by dear; pay(1); expect n == 1",
    ),
    "with no when": ('forbid never: bump "No"', "expect refused bump by never"),
    "two at once": (
        'forbid a: bump "A"; forbid b: bump "B"',
        "expect refused bump by a; expect refused bump by b",
    ),
    "switched on in play": (
        'forbid off: bump "No" when on',
        "bump; set on = true; expect refused bump by off",
    ),
    "skips a procedure, and its triggers": (
        'procedure p { add 1 to n }; forbid f: p "No" when on; procedure q { p; add 10 to n };'
        "trigger t after p { add 100 to n }",
        "set on = true; q; expect n == 10",
    ),
    "makes a let false": (
        'let open(h: hex) = true; forbid wet: open(h) "Wet" when h in sea',
        "expect not open(0101); expect open(0201)",
    ),
    "beats a modifier": (
        'let open = false; modify m: open is true; forbid f: open "No" when on',
        "expect open; set on = true; expect not open",
    ),
    "is named through a let": (
        'let open = true; forbid shut: open "Shut"; action go when open { }',
        "expect refused go by shut",
    ),
    "excepted for some": (
        'forbid f: pay "No"; except e: f(k) when k == 2',
        "expect refused pay(1) by f; pay(2); expect n == 2",
    ),
    "an exception leaves the others": (
        'forbid f: bump "No"; forbid g: bump "No"; except e: f',
        "expect refused bump by g",
    ),
    "an exception to an exception": (
        'forbid f: bump "No"; except e: f; except ee: e when on',
        "bump; set on = true; expect refused bump by f",
    ),
}

MODIFIERS = {
    "only when": ("let v = 3; modify m: v plus 1 when on", "3", "4"),
    "two that multiply": ("let v = 3; modify a: v times 2; modify b: v times 1/4", "3/2", "3/2"),
    "at most wins": ("let v = 3; modify a: v at most 1 when on; modify b: v at least 5", "5", "1"),
    "two that agree": ("let v = 3; modify a: v is 4; modify b: v is 8 / 2 when on", "4", "4"),
    "two that agree on hexes": (
        "let v: hexes = []; modify a: v is [0202]; modify b: v is 0202 when on",
        "[0202]",
        "[0202]",
    ),
    "one gives way": (
        "let v = 3; modify a: v is 4; modify b: v is 5 when on; except e: a when on",
        "4",
        "5",
    ),
    "is hides the value": ("let v = 1 / n; modify m: v is 2", "2", "2"),
    "the amount waits for its when": (
        "let v = 1; modify m: v plus 1 / n when n != 0",
        "1",
        "1",
    ),
    "groups": (
        "let v = [0202, 0203]; modify a: v minus [0203, 0304] when on; modify b: v plus 0304",
        "[0202, 0203, 0304]",
        "[0202]",
    ),
    "sides": ("let v = [Blue]; modify a: v plus Red when on", "[Blue]", "[Blue, Red]"),
    "lines": ("let v = Vardar; modify a: v minus river when on", "Vardar", "[]"),
    "dates": (
        "let v = today; modify a: v plus 9 when on; modify b: v at most spring 1941",
        "summer 1940",
        "spring 1941",
    ),
    "dice": ("let v = 2d6; modify a: v minus 1 when on", "2d6", "2d6 - 1"),
    "arguments by position": (
        "let f(a: number, b: number) = a; modify m: f(b, a) plus a * 10 when b == 1 and on;"
        "let v = f(1, 2)",
        "1",
        "21",
    ),
    "a hundred": (
        "let v = 0;" + "".join(f"modify m{k}: v plus 1 when on;" for k in range(100)),
        "0",
        "100",
    ),
}


@pytest.mark.parametrize("case", OFFERS)
def test_actions_are_offered(tmp_path, case):
    """A statement such as `reset` fails while a question is open, so it shows that none is."""
    rules, lines = OFFERS[case]
    rehearse(tmp_path, RULES + rules, lines)


@pytest.mark.parametrize("case", PROHIBITIONS)
def test_prohibitions_and_exceptions(tmp_path, case):
    rules, lines = PROHIBITIONS[case]
    rehearse(tmp_path, RULES + rules, lines)


@pytest.mark.parametrize("case", MODIFIERS)
def test_modifiers(tmp_path, case):
    rules, off, on = MODIFIERS[case]
    rehearse(tmp_path, RULES + rules, f"expect v == {off}; set on = true; expect v == {on}")


@pytest.mark.parametrize("names", [*permutations("abcdef")][::143])
def test_stages_come_in_their_own_order(tmp_path, names):
    stages = ["is k", "plus 3", "minus 1", "times 2", "at least 7", "at most 11"]
    rules = sorted(f"modify {n}: v(k) {stage}" for n, stage in zip(names, stages, strict=True))
    lines = [f"expect v({k}) == {min(max((k + 3 - 1) * 2, 7), 11)}" for k in range(5)]
    rehearse(tmp_path, ";".join(["let v(k: number) = 99", *rules]), ";".join(lines))


@pytest.mark.parametrize(("verb", "way_out"), [("may", ("done",)), ("must", ())])
def test_parameters_are_asked_in_turn_and_never_lead_to_a_dead_end(tmp_path, verb, way_out):
    rules = f"""
        action pair(a in numbers(1, 4), b in numbers(1, a)) when a + b > 4 {{ }}
        forbid twins: pair(a, b) "Not alike" when a == 4 and b == 4
        action hopeless(a in numbers(1, 4), b in numbers(5, a)) {{ }}
        sequence turn {{ as Red {{ {verb} pair, hopeless }} }}
    """
    state = hexside.load(island(tmp_path, rules)).start("opening")
    assert hexside.pending(state).who == "Red"
    assert hexside.pending(state).options == ("pair 3", "pair 4", *way_out)
    assert hexside.pending(hexside.apply(state, "pair 3")).options == ("2", "3")
    assert hexside.pending(hexside.apply(state, "pair 4")).options == ("1", "2", "3")
