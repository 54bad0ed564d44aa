"""A slip in a rule gives one error, on the text to mend."""

import random
import re

import pytest

from support import ROOT, check, codes, island, lined, mistakes, run

RULES = """choices sky: fair, rain
state weather: sky = fair
state n = 0
let bonus(u: unit) = 1
let open = true
procedure rest { }
procedure tally(c: country): number { give 1 }
action fire(u in units, h in hexes) { }
forbid jam: fire(u) "Jammed" when u.strength < 1
sequence turn { rest }
"""

STATEMENTS = {
    "set n = Salonika": "type-mismatch Salonika",
    "set weather = snow": "unknown-name snow",
    "set wether = rain": "unknown-name wether",
    "set open = false": "type-mismatch open",
    "set u.strength = 3": "type-mismatch u.strength",
    "set u.hex = Westria": "type-mismatch Westria",
    "add 1 to weather": "type-mismatch add 1 to weather",
    "add d6 to n": "type-mismatch add d6 to n",
    "set n = 1d6": "type-mismatch 1d6",
    "reset open": "type-mismatch open",
    "create Westria of Westria": "type-mismatch Westria",
    "create armour of Westria": "unknown-name armour",
    "create armor of Blue": "type-mismatch Blue",
    "destroy Salonika": "type-mismatch Salonika",
    "roll x = 6; set n = x": "type-mismatch 6",
    "roll x = 0d6": "bad-value 0d6",
    "roll x = d6 until x": "type-mismatch x",
    "draw x from 3": "type-mismatch 3",
    "choose x in units usually least x.hex": "type-mismatch x.hex",
    "choose x in unts; destroy x": "unknown-name unts",
    "let u = 1": "duplicate u",
    "let x = none": "type-mismatch none",
    "let x = rest": "type-mismatch rest",
    "let x = tally(u); set n = x": "type-mismatch u",
    "set n = tally(Westria)": "type-mismatch tally",
    "tally(Westria, 2)": "wrong-arguments tally(Westria, 2)",
    "bonus(u)": "type-mismatch bonus",
    "rets": "unknown-name rets",
    "may rest": "type-mismatch rest",
    "give 1": "type-mismatch give 1",
    'say "{u.hx}"': "unknown-name hx",
    "if n { }": "type-mismatch n",
    "if true { let x = 1 }; set n = x": "unknown-name x",
    "for x in n { destroy x }": "type-mismatch n",
    "as Salonika { }": "type-mismatch Salonika",
    "after today turns { }": "type-mismatch today",
    "else { }": "misplaced else",
    "expect n == 1": "misplaced expect n == 1",
    "state m = 1": "misplaced state m = 1",
    "n = 3": "syntax =",
    "set n to 3": "syntax to",
    "if n = 3 { stop } else { stop }": "syntax =",
    "if n == 3 { } elif n == 4 { } else { }": "syntax elif",
    "for each x in units { destroy x }": "syntax x",
    "roll x = ; set n = x": "syntax =",
    "subtract 1 to n": "syntax to",
    "say Hello": "syntax Hello",
}

DECLARATIONS = {
    "state s = none": "type-mismatch none",
    "state s: colour = 1": "unknown-name colour",
    "state s = 1 seen by 3": "type-mismatch 3",
    "state s(area: hexes) = 1": "type-mismatch area",
    "state s(a: side, a: side) = 1": "duplicate a",
    "choices size: big, small, Big": "duplicate Big",
    "procedure p: number { if open { give 1 } }": "type-mismatch procedure p",
    "procedure p: number { stop }": "type-mismatch stop",
    "procedure p(u in units) { }": "wrong-form procedure p",
    "procedure set_up(s: side) { }": "wrong-form procedure set_up",
    "action a(u: unit) { }": "wrong-form action a",
    "action a beside rest { }": "type-mismatch rest",
    "action a(u in units where h in sea, h in hexes) { }": "unknown-name h",
    'forbid f: fier "No"; except e: f': "unknown-name fier",
    'forbid f: fire(u, h, x) "No"': "wrong-arguments x",
    'forbid f: fire(u) "No" when u in sea': "type-mismatch sea",
    'forbid f: bonus "No"': "type-mismatch bonus",
    'forbid f: tally "No"': "type-mismatch tally",
    "modify m: n plus 1": "type-mismatch n",
    "modify m: open plus 1": "type-mismatch plus",
    "modify m: bonus is true": "type-mismatch true",
    "modify m: bonus times 2 unless open": "syntax unless",
    "except e: fire": "type-mismatch fire",
    "except e: e": "circular except e",
    "trigger t { }": "wrong-form trigger t",
    "trigger t after open { }": "type-mismatch open",
    "trigger t when n { }": "type-mismatch n",
    'victory v "V" for Salonika when open': "type-mismatch Salonika",
    'victory v "V" for Blue': "wrong-form victory v",
    'setup s "No": n': "type-mismatch n",
    "let v = during(open)": "type-mismatch open",
    'example "e" in openning { }': "unknown-name openning",
    'example "e" { expect refused fire by rest }': "type-mismatch rest",
    'example "e" { expect weather == 1 }': "type-mismatch weather == 1",
}


def in_a_procedure(lines):
    return RULES + lined(f"procedure p(u: unit) {{; {lines}; }}")


@pytest.mark.parametrize("line", STATEMENTS)
def test_a_slip_in_a_statement(tmp_path, line):
    assert mistakes(island(tmp_path, in_a_procedure(line))) == [STATEMENTS[line]]


@pytest.mark.parametrize("rule", DECLARATIONS)
def test_a_slip_in_a_rule(tmp_path, rule):
    assert mistakes(island(tmp_path, RULES + lined(rule))) == [DECLARATIONS[rule]]


def test_one_run_finds_the_slips_of_all_statements(tmp_path):
    blocks = ";".join(f"if open {{; {line}; }}" for line in STATEMENTS)
    assert mistakes(island(tmp_path, in_a_procedure(blocks))) == [*STATEMENTS.values()]


@pytest.mark.parametrize(
    ("rules", "marked"),
    [
        ("action a(u in one, h in two) { }", ["one", "two"]),
        ("action a when one { set n = two }", ["one", "two"]),
        ("action a(u in one) { set n = two }", ["one", "two"]),
        ("trigger t after one { set n = two }", ["one", "two"]),
        ("procedure p { if one { set n = two } else { three } }", ["one", "two", "three"]),
        ("procedure p { create one of two at three }", ["one", "two", "three"]),
        ('procedure p { say "{one} {two}" }', ["one", "two"]),
        ("procedure p { may one, two }", ["one", "two"]),
        ("modify m: bonus plus one when two", ["one", "two"]),
        ('victory v "V" for one when two', ["one", "two"]),
    ],
)
def test_independent_slips_in_one_rule(tmp_path, rules, marked):
    assert mistakes(island(tmp_path, RULES + rules)) == [f"unknown-name {each}" for each in marked]


def test_two_circles_through_other_rules_are_two_errors(tmp_path):
    rules = 'let a = 1; modify m: a plus a; let b = true; forbid f: b "No" when not b'
    assert codes(island(tmp_path, lined(rules))) == ["circular", "circular"]


def test_a_broken_heading_gives_no_echo_where_the_rule_is_used(tmp_path):
    rules = """action a(u in units { }; forbid f: a(u) "No"; trigger t after a { }
        state s(h hex) = 0; procedure p { may a; set Salonika.s = 1; reset s }"""
    assert [each["line"] for each in check(island(tmp_path, lined(rules)))] == [1, 4]


def test_a_wrong_argument_to_the_library_is_laid_at_the_authors_line(tmp_path):
    rules = "replace let movement_allowance(u: unit) = Salonika\nlet far = step_cost(1, 0202, 0203)"
    found = check(island(tmp_path, rules, manifest="uses: [map-key, movement]"))
    assert [(each["file"][-10:], each["line"]) for each in found] == [
        ("main.rules", 1),
        ("main.rules", 2),
    ]


@pytest.mark.parametrize(
    "line", ["set n to 3", "if n == 3 then { }", "while n < 3: stop", "set n = 2 unless open"]
)
def test_a_message_speaks_of_the_statement_at_hand(tmp_path, line):
    output = run("check", island(tmp_path, in_a_procedure(line))).output
    assert not re.search("PAIR|a place|direction|terrain", output.replace(str(tmp_path), ""))


def test_damaged_library_rules_give_located_errors_and_never_a_traceback(tmp_path):
    """Tokens are dropped, doubled and swapped at random."""
    chance = random.Random(4)
    files = sorted((ROOT / "rulesets/library").glob("*/*.rules"))
    for file in chance.choices(files, k=40):
        tokens = re.findall(r"\w+| +|\W", file.read_text("utf-8"))
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(tokens))
            tokens[at : at + chance.randint(0, 2)] = chance.choices(tokens, k=chance.randint(0, 2))
        needs = re.findall(r"uses: \[(.*)\]", file.with_name("ruleset.yaml").read_text("utf-8"))
        island(tmp_path, "".join(tokens), manifest=f"uses: [{', '.join(['map-key', *needs])}]")
        for found in check(tmp_path):
            assert found["file"].startswith(str(tmp_path)), found


def test_forgotten_braces_are_one_error(tmp_path):
    rules = RULES + "procedure p\n  add 1 to n\n  add 2 to n\nprocedure q { p }"
    assert mistakes(island(tmp_path, rules)) == ["syntax procedure p"]


def test_during_something_that_is_no_step_is_not_silently_false(tmp_path):
    rules = 'procedure p { if during(p) { set n = 1 } }; example "e" {; p; expect n == 1; }'
    folder = island(tmp_path, RULES + lined(rules))
    assert codes(folder) or run("test", folder).exit_code == 0
