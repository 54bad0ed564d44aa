"""A rule that fails in play is named by its line, and the game stays as it was."""

import pytest

import hexside

from support import island, lined, run

GAME = """state n = 0
state nowhere: hex = none
state nobody: unit = none
state never: date = none
action fine { add 1 to n }
sequence turn { as Blue { must go, fine } }
"""
TABLE = """
    tables:
      loss: {rows_by: d6, gives: number, rows: {1-3: 0, 4-6: 1}}
      toll: {rows_by: terrain, gives: number, rows: {clear: 1}}
"""


def fault(folder, rules):
    """What goes wrong with the action `go`, and the lines that are marked `# here`."""
    text = GAME + lined(rules)
    state = hexside.load(island(folder, text, TABLE)).start("opening")
    with pytest.raises(hexside.RulesetError) as raised:
        hexside.apply(state, "go")
    assert hexside.apply(state, "fine").value("n") == 1
    (found,) = raised.value.diagnostics
    assert found.file.endswith("main.rules")
    assert text.split("\n")[found.line - 1].endswith("# here"), str(found)
    return found


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("set n = 1 / (n - 5)", "zero"),
        ("set n = 1 / 0", "zero"),
        ("set n = loss[n + 2]", "no row for 7"),
        ("set n = toll[0601.terrain]", "no row for mountain"),
        ("set n = toll[nowhere.terrain]", "none"),
        ("choose u in units where u.strength > 9", "nothing to choose"),
        ("draw h from Westria - Westria", "nothing to draw"),
        ("roll x = d6 until x > 6", "`until`"),
        ("as none { choose u in units }", "player"),
        ("as none { must fine }", "player"),
        ("as none { secretly { } }", "player"),
        ("set n = nobody.strength", "none"),
        ("set n = nowhere.row", "none"),
        ("set n = nowhere.country.treasury", "none"),
        ("set n = never - today", "none"),
        ("set n = distance(nowhere, Salonika)", "empty"),
        ("set nobody.hex = Salonika", "none"),
        ("set nowhere.controller = Westria", "none"),
        ("set today = never", "none"),
        ("create armor of 0101.country", "none"),
        ("destroy [nobody]", "none"),
        ("set nobody = first(units_in(0101))", "empty"),
        ("set n = max(u.strength for u in units_in(0101))", "empty"),
        ("add 1/2 to today", "whole"),
        ("repeat n / 2 { }", "whole"),
        ("after n - 5 turns { }", "at least 1"),
        ("set n = count(reach(Salonika, 2, -1, true))", "less than nothing"),
        ("repeat 99 { set n = n * n }", "too large"),
    ],
)
def test_a_statement_with_no_answer(tmp_path, statement, words):
    found = fault(tmp_path, f"action go {{; set n = 5; {statement} # here; set n = 6; }}")
    assert found.code == "evaluation"
    assert words in found.message


@pytest.mark.parametrize(
    "rules",
    [
        "let v = 1 / n # here; let w = v + 1; action go { set n = w }",
        "let v = 1; modify m: v plus 1 / n # here; action go { set n = v }",
        "let v = 1; modify m: v plus 1 when 1 / n > 0 # here; action go { set n = v }",
        "state s = 1 / n # here; action go { set n = s }",
        "let v = 0; modify a: v is 1 # here; modify b: v is 2; action go { set n = v }",
        "action go { set n = 2 }; trigger t when 1 / (n - 2) > 0 { } # here",
        "action go { set n = 2 }; trigger t(k in numbers(1, n / 4 * (n - 1))) when false {} # here",
        'action go { set n = 2 }; victory v "V" for Red when 1 / (n - 2) > 0 # here',
        'action go { set n = 2 }; victory v "V" for nobody.side when n == 2 # here',
        "action go { let u = first(units); destroy u; set u.hex = 0303 # here; }",
        "let r = reach(0304, 2, 1 / n, true) # here; action go { set n = count(r) }",
        "action go { s }; sequence s { }; procedure p(k: number) { };"
        "insert p(1 / n) last in s # here",
        "let d = never # here; modify m: d at most today # here; action go { set today = d }",
        'action go { set n = 1; repeat 15000 { add n to n } # here; say "{n}" # here; }',
    ],
)
def test_the_line_is_that_of_the_rule_that_failed(tmp_path, rules):
    assert fault(tmp_path, rules).code == "evaluation"


@pytest.mark.parametrize(
    "rules",
    [
        "action go {; while n < 1 { # here; subtract 1 from n; }; }",
        "action go {; while true { # here; for s in [1, 2] { p }; }; }; procedure p { }",
        "action go { p }; procedure p { # here; p; add 1 to n }",
        "action go { p }; procedure p { q } # here; procedure q { p } # here",
        "action go { p }; procedure p { } # here; trigger t after p { p } # here",
        "action go { set n = 2 }; trigger a when n == 2 { set n = 3 } # here;"
        "trigger b when n == 3 { set n = 2 } # here",
    ],
)
def test_what_never_ends_is_stopped(tmp_path, rules):
    assert fault(tmp_path, rules).code == "endless"


def test_a_trigger_that_keeps_making_new_cases_is_stopped(tmp_path):
    rules = "action go { set n = 2 }; trigger a(k in [n]) when n > 1 { add 1 to n } # here"
    assert fault(tmp_path, rules).code == "endless"


def test_a_game_with_no_question_and_no_end_is_stopped(tmp_path):
    game = hexside.load(island(tmp_path, "procedure p { }\nsequence turn { p }"))
    with pytest.raises(hexside.RulesetError) as raised:
        game.start("opening")
    assert [(each.code, each.line) for each in raised.value.diagnostics] == [("endless", 2)]


def test_a_fault_shows_the_lines_that_asked(tmp_path):
    rules = "let v = 1 / n # here; let w = v + 1; action go { set n = w }"
    assert all(line in str(fault(tmp_path, rules)) for line in rules.split("; "))


@pytest.mark.parametrize("line", ["roll x = d6", "choose x in [1, 2]", "let x = throw"])
def test_an_example_that_forgets_to_answer_is_told_so(tmp_path, line):
    rules = f"""procedure throw: number {{ roll die = d6; give die }}
        example "early" as Blue {{; {line}; expect x + 1 == 2; }}"""
    result = run("test", island(tmp_path, lined(rules)))
    assert result.exit_code == 1
    assert "the game is waiting" in result.output
