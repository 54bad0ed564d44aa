"""Variants and extending rulesets that insert, move, replace, remove and hide rules."""

import pytest

from support import check, codes, island, lined, mistakes, played, rehearse, value, write

STEPS = "".join(f'procedure {name} {{ say "{name}" }}\n' for name in "abcxyz")
GAME = STEPS + "procedure set_up { set last_turn = today }\nsequence turn { a; b; c }\n"


def game(folder, rules):
    return island(folder, lined(GAME + rules))


def heard(folder, adopted):
    return "".join(played(folder, [adopted] if adopted else [])[:-1])


@pytest.mark.parametrize(
    ("v", "w", "order"),
    [
        ("insert x first in turn", "insert y last in turn", "xabcy"),
        ("insert x before b in turn", "insert y after b in turn", "axbyc"),
        ("insert y after a in turn", "insert x after a in turn", "ayxbc"),
        ("insert x after a in turn", "requires V; insert y before x in turn", "ayxbc"),
        ("insert x after a in turn; insert y after x in turn", "", "axybc"),
        ("insert x after a in turn", "insert x after a in turn", "axbc"),
        ("insert x after a in turn", "insert x  after  a in turn # the same", "axbc"),
        ("insert x first in turn; insert x last in turn", "", "xabcx"),
        ("insert x last in turn when today > fall 1940", "", "abc"),
        ("insert a last in turn", "", "abca"),
        ("remove step b in turn", "", "ac"),
        ("remove step b in turn", "remove step b in turn", "ac"),
        ("remove step b in turn", "insert x after b in turn", "axc"),
        ("remove step a in turn; insert a after c in turn", "", "bca"),
        ("remove step a in turn; insert a after c in turn", "insert x after a in turn", "xbca"),
        ("insert x after a in turn", "requires V; remove step x in turn", "abc"),
        (
            "insert x after a in turn",
            "overrides V; remove step x in turn; insert x last in turn",
            "abcx",
        ),
        ("remove step b in turn", "requires V; insert b first in turn", "bac"),
        ("replace sequence turn { c; a }", "insert x after c in turn", "cxa"),
        ("insert x after b in turn", "overrides V; replace sequence turn { c; a }", "ca"),
        ('replace procedure b { say "B" }', "insert x after b in turn", "aBxc"),
        ('forbid skip: b "Not now"', "insert x after b in turn", "axc"),
    ],
)
def test_steps_are_inserted_removed_and_moved(tmp_path, v, w, order):
    folder = game(tmp_path, f"variant V {{ {v} }}\nvariant W {{ {w}\n}}")
    assert heard(folder, "W,V") == order
    assert heard(folder, "") == "abc"


def test_an_edit_acts_wherever_the_step_is_and_may_use_the_parameters(tmp_path):
    rules = """
        procedure tell(s: side) { say "{s}{during(round)}{during(a)}" }
        sequence round(s: side) { if s == Blue { a } else { repeat 2 { a } } }
        variant V {
          replace sequence turn { for s in sides { round(s) } }
          insert tell(s) after a in round when s == Red
        }
    """
    assert heard(game(tmp_path, rules), "V") == "aaRedtruefalseaRedtruefalse"


def test_set_up_runs_once_and_turn_for_each_date(tmp_path):
    rules = """
        procedure set_up { say "{today}!"\n set last_turn = spring 1941 }
        sequence turn { say "{today.period} {today.year}" }
    """
    dates = ["summer 1940!", "summer 1940", "fall 1940", "winter 1940", "spring 1941"]
    assert played(island(tmp_path, rules))[:-1] == dates


@pytest.mark.parametrize(
    ("v", "w", "code"),
    [
        ("insert x after a in turn", "insert x after b in turn", "conflict"),
        ("insert x last in turn", "insert x last in turn when today > fall 1940", "conflict"),
        ("replace procedure a { }", "replace procedure a { b }", "conflict"),
        ("replace procedure x { }", "remove procedure x", "conflict"),
        ("replace sequence turn { a }", "insert x after b in turn", "missing-target"),
        ("remove procedure x", "insert x last in turn", "unknown-name"),
        ("state k = 1", "let k = 2", "conflict"),
        (
            "remove step a in turn; insert a after b in turn",
            "remove step a in turn; insert a after c in turn",
            "conflict",
        ),
    ],
)
def test_variants_that_are_sound_alone_can_clash(tmp_path, v, w, code):
    folder = game(tmp_path, f"variant V {{ {v} }}\nvariant W {{ {w} }}")
    assert codes(folder) == []
    assert codes(folder, "--with", "V,W") == [code]


@pytest.mark.parametrize(
    ("edit", "found"),
    [
        ("insert x after y in turn", ["missing-target y"]),
        ("remove step x in turn", ["missing-target x"]),
        ("insert x after x in turn", ["missing-target x"]),
        ("insert x first in a", ["type-mismatch a"]),
        ("insert x first in trun", ["unknown-name trun"]),
        ("insert w after a in turn; insert x after w in turn", ["unknown-name w"] * 2),
        ("remove procedure b", ["unknown-name b"]),
        ("remove trigger a", ["missing-target remove trigger a"]),
    ],
)
def test_an_edit_needs_its_target(tmp_path, edit, found):
    assert mistakes(game(tmp_path, f"variant V {{ {edit} }}")) == found


EVERY_KIND = """
    choices sky: fair, rain
    state s = 1
    let v = 1
    let w = 1
    let open = true
    let ajar = true
    modify m: w plus 1
    forbid f: open "No"
    forbid g: ajar "No"
    except e: g
    action act { say "act" }
    action extra beside act { say "extra" }
    procedure p { say "p" }
    sequence q { say "q" }
    trigger t after p { say "t" }
    victory won "Won" at end for Red
    sequence turn {
      say "{count(sky)}{s}{v}{w} {open} {ajar}"; p; q; as Red { must once act }
    }
    forbid no_act: act "No"
"""


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        ("replace choices sky: fog", "2112", "1112"),
        ("extend choices sky: fog", "2112", "3112"),
        ("replace state s = 5", "2112", "2512"),
        ("replace let v = 5", "2112", "2152"),
        ("replace modify m: w times 7", "2112", "2117"),
        ("remove modify m", "2112", "2111"),
        ('replace forbid f: open "No" when false', "false", "true"),
        ("remove forbid f", "false", "true"),
        ("replace except e: g when false", "true", "false"),
        ("remove except e", "true", "false"),
        ('replace action extra beside act { say "more" }', "|extra", "|more"),
        ("remove action extra", "|Red: extra|extra", ""),
        ('replace procedure p { say "P" }', "|p", "|P"),
        ('replace sequence q { say "Q" }', "|q", "|Q"),
        ('replace trigger t before p { say "T" }', "p|t", "T|p"),
        ("remove trigger t", "p|t", "p"),
        ('replace victory won "Won" at end for Blue', "Red wins", "Blue wins"),
        ("remove victory won", "Won: Red wins", "Time has run out: a draw"),
    ],
)
def test_each_kind_of_rule_can_be_replaced_or_removed(tmp_path, change, old, new):
    rules = "procedure set_up { set last_turn = today }" + EVERY_KIND
    folder = island(tmp_path, lined(f"{rules}variant V {{ {change} }}"))
    base = "2112 false true|p|t|q|Red: extra|extra|Won: Red wins"
    assert "|".join(played(folder)) == base
    assert "|".join(played(folder, ["V"])) == base.replace(old, new)


def test_a_rule_of_the_same_name_hides_the_extended_games_and_breaks_nothing(tmp_path):
    rules = """
        let limit = 2
        modify more: limit plus 1
        let doubled = limit * 2
        state score = 0
        procedure tally { add limit to score\n say "theirs {score}" }
        sequence turn { set last_turn = today\n tally }
    """
    island(tmp_path / "base", rules)
    own = """
        let limit = Salonika
        state score = 100
        procedure tally { add 1 to score\n say "mine {score}" }
        insert tally last in turn
    """
    folder = write(tmp_path / "mine", own, manifest="extends: ../base")
    assert [(each["code"], each["line"]) for each in check(folder)] == [
        ("hidden-name", line) for line in (1, 2, 3)
    ]
    assert value(folder, "doubled") == "6"
    assert value(folder, "limit") == "0203"
    assert played(folder)[:-1] == ["theirs 3", "mine 101"]


def test_a_replacement_reaches_the_extended_games_rules(tmp_path):
    island(tmp_path / "base", "let limit = 2\nmodify more: limit plus 1\nlet doubled = limit * 2")
    folder = write(tmp_path / "mine", "replace let limit = 4", manifest="extends: ../base")
    assert (codes(folder), value(folder, "doubled")) == ([], "10")


def test_an_example_may_ask_about_a_procedure_that_no_rule_asks_about(tmp_path):
    rules = 'procedure toss { roll die = d6 "Toss" }'
    rehearse(tmp_path, rules, "toss; expect during(toss); rolls 1; expect not during(toss)")
