"""`hexside odds`."""

import itertools
import os
import re
import subprocess
import sys
from collections import Counter
from fractions import Fraction

import pytest

from support import island, run

RULES = """
state purse = 0
state luck: number = 0
action bet "Bet" {
  roll die = d6
  if die > 4 { add 2 to purse }
  set luck = 1
}
forbid rich: bet "The rich do not bet" when purse > 9
action raid(u in units where u.side == player) "Raid" {
  roll die = d6
  if die == 1 { destroy u }
}

# The gambler's ruin: it comes back to the same position, any number of times.
procedure ruin {
  while purse > 0 and purse < 3 {
    roll die = d6
    add (if die <= 2 then 1 else -1) to purse
  }
}
procedure thrifty: number {
  choose n in [3, 1, 2] "Stake" usually least n
  give n
}
procedure fickle: number {
  choose n in [3, 1, 2] "Stake"
  give n
}
procedure evening { may bet }

variant generous "Generous" {
  trigger tip after bet { add 1 to purse }
}
"""
BET = "bet", "--as", "Blue"


@pytest.fixture
def game(tmp_path):
    return island(tmp_path / "test", RULES)


def printed(game, *arguments):
    result = run("odds", game, *arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def exactly(game, *arguments):
    """Each row's outcome, and its chance."""
    rows = re.findall(r"(?m)% +([\d/]+) +[█-▏]* +(.+)$", printed(game, *arguments, "--fractions"))
    return {" ".join(outcome.split()): Fraction(chance) for chance, outcome in rows}


def test_the_table_has_percentages_bars_to_scale_and_the_mean(game):
    assert printed(game, "roll n = 2d2").splitlines() == [
        "  chance                            n",
        "25.0000%  ████████████              2",
        "50.0000%  ████████████████████████  3",
        "25.0000%  ████████████              4",
        "The mean is 3.",
    ]


def test_fractions_agree_with_counting_every_throw(game):
    throws = Counter(str(sum(dice)) for dice in itertools.product(range(1, 7), repeat=3))
    assert exactly(game, "roll n = 3d6") == {n: Fraction(ways, 216) for n, ways in throws.items()}


def test_outcomes_are_told_by_what_changes(game):
    assert exactly(game, *BET) == {"nothing": Fraction(2, 3), "purse = 2": Fraction(1, 3)}
    assert "In every case: luck = 1." in printed(game, *BET)


def test_the_scenario_and_the_side_set_the_position(game):
    raid = "raid(first(units_in(0404)))", "--scenario", "opening", "--as", "blue"
    assert exactly(game, *raid)["Westria loses 1 armor"] == Fraction(1, 6)


def test_given_lines_run_in_order_and_variants_apply(game):
    given = "--given", "bet", "--given", "rolls 6", "--given", "set purse = purse * 2"
    found = exactly(game, *BET, *given, "--with", "generous", "--show", "purse")
    assert found == {"7": Fraction(2, 3), "9": Fraction(1, 3)}


def test_show_groups_by_several_expressions(game):
    assert exactly(game, "roll n = d6", "--show", "n > 2", "--show", "n == 6") == {
        "false false": Fraction(1, 3),
        "true false": Fraction(1, 2),
        "true true": Fraction(1, 6),
    }


def test_a_loop_is_solved_exactly(game):
    ruin = "ruin", "--given", "set purse = 1", "--show", "purse"
    # At two to one against, one coin becomes three with chance (2 - 1) / (2^3 - 1).
    assert exactly(game, *ruin) == {"0": Fraction(6, 7), "3": Fraction(1, 7)}
    assert "14.2857%" in printed(game, *ruin)


def test_a_choice_goes_as_usual_or_else_at_random_and_says_so(game):
    assert exactly(game, "thrifty", "--as", "Blue") == {"1": 1}
    assert "at random" not in printed(game, "thrifty", "--as", "Blue")
    assert exactly(game, "fickle", "--as", "Blue") == dict.fromkeys("123", Fraction(1, 3))
    assert re.search(r'at random.*"Stake".*main.rules:26', printed(game, "fickle", "--as", "Blue"))


def test_an_offer_is_turned_down_and_it_says_so(game):
    assert exactly(game, "evening", "--as", "Blue") == {"nothing": 1}
    assert re.search(r'turned down.*"Bet".*main.rules:29', printed(game, "evening", "--as", "Blue"))


def test_the_rows_that_are_left_out_are_accounted_for(game):
    said = printed(game, "roll n = d100")
    rows = len(re.findall(r"(?m)^1\.0000%", said))
    assert f"{100 - rows} rarer outcomes come to {100 - rows}.0000%" in said
    assert len(exactly(game, "roll n = d100", "--show", "n")) == 100


def test_a_refusal_names_its_rule_and_grounds(game):
    result = run("odds", game, *BET, "--given", "set purse = 10")
    assert (result.exit_code, result.stdout) == (1, "")
    for part in "The rich do not bet", "main.rules:8", "purse = 10  (test/main.rules:1)":
        assert part in result.stderr


@pytest.mark.parametrize(
    ("options", "missing"), [(["--scenario", "crossing"], "--as"), (["--as", "Blue"], "--scenario")]
)
def test_a_refusal_for_want_of_a_player_or_a_position_says_what_to_add(options, missing):
    result = run("odds", "kettle-bridge", "attack(0604)", *options)
    assert (result.exit_code, missing in result.stderr) == (1, True), result.output


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ([""], 1, "empty"),
        (["bet"], 1, "--as"),
        (["bett"], 1, "`bet`"),
        (["bet(1)"], 1, "argument"),
        (["roll n = "], 1, "error[syntax]"),
        ([*BET, "--show", "pursee"], 1, "`purse`"),
        ([*BET, "--show", "1 / purse"], 1, "divides by zero"),
        ([*BET, "--given", "bet"], 1, '--given "rolls'),
        ([*BET, "--given", "rolls 1"], 1, "No roll is due"),
        (["fickle"], 1, "Nobody is the player"),
        (["while true { roll n = d6 }"], 1, "error[endless]"),
        (["bet", "--as", "Green"], 2, "Blue and Red"),
        (["bet", "--scenario", "openin"], 2, "`opening`"),
        (["bet", "--with", "generos"], 2, "`generous`"),
    ],
)
def test_bad_input_gets_one_error_and_no_table(game, arguments, status, said):
    result = run("odds", game, *arguments)
    assert (result.exit_code, result.stdout, result.stderr.count("error[")) == (status, "", 1)
    assert said in result.stderr


def test_a_console_without_block_characters_gets_plain_bars(game):
    main = "from hexside.cli.main import main; main()"
    said = subprocess.check_output(
        [sys.executable, "-c", main, "odds", game, "roll n = 2d2"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )
    assert [line.count(b"#") for line in said.splitlines()] == [0, 12, 24, 12, 0]
