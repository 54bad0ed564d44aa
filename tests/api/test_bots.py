"""`start`, `pending` and `apply`, as a bot sees them."""

import copy
from fractions import Fraction

import pytest

import hexside

from support import write

RULES = """
state bid(s: side) = 0 seen by s
state total = 0
procedure offer {
  secretly {
    choose n in [0, 1, 2] "Bid"
    set bid(player) = n
  }
}
sequence turn {
  as Blue { offer }
  as Red { offer }
  roll dice = 2d2 "Dice"
  set total = dice / bid(Red)
}
victory high "A high bid" at end for (if bid(Blue) > total then Blue else none)
"""
DATA = "sides: {Blue: {}, Red: {}}\nscenarios: {once: {date: turn 1, ends: turn 1}}"


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return hexside.load(write(tmp_path_factory.mktemp("game"), RULES, DATA))


def after(game, *options):
    state = game.start("once")
    for option in options:
        state = hexside.apply(state, option)
    return state


def test_a_game_waits_for_decisions_then_chance_and_has_its_result(game):
    quarter = Fraction(1, 4)
    assert [hexside.pending(after(game, *"222"[:count])) for count in range(4)] == [
        hexside.Decision("Blue", "Bid", ("0", "1", "2")),
        hexside.Decision("Red", "Bid", ("0", "1", "2")),
        hexside.Chance("Dice", ("2", "3", "4"), (quarter, 2 * quarter, quarter)),
        hexside.Result("Blue", "A high bid"),
    ]
    assert hexside.pending(after(game, *"224")).winner is None


def test_a_state_can_be_played_on_from_many_times_and_never_changes(game):
    state = after(game, "1", "2")

    def looks():
        return hexside.pending(state), state.log("Red"), state.value("[total, bid(Red)]", "Red")

    before = looks()
    totals = [hexside.apply(state, dice).value("total") for dice in "2342"]
    assert (totals, looks()) == ([1, "3/2", 2, 1], before)
    assert hexside.apply(copy.deepcopy(state), "4").value("total") == 2


def test_values_and_the_log_are_those_that_a_side_may_see(game):
    state = after(game, "1", "2", "3")
    sides = "Blue", "red", None
    bids = [state.value("bid(s) for s in [Blue, Red]", side) for side in sides]
    assert bids == [[1, 0], [0, 2], [0, 0]]
    told = [[line for line in state.log(side) if "Bid" in line or "Dice" in line] for side in sides]
    assert told == [["Blue, Bid: 1", "Dice: 3"], ["Red, Bid: 2", "Dice: 3"], ["Dice: 3"]]


def test_values_are_plain_data():
    state = hexside.load("kettle-bridge").start("crossing")
    asked = "Kettle", "today", "Kettle.controller", "game_over", "winner", "u.speed for u in units"
    *simple, speeds = map(state.value, asked)
    assert simple == ["0704", "turn 1", "Eastmark", False, None]
    assert sorted(speeds) == [2, *[3] * 6, *[5] * 3]


@pytest.mark.parametrize(
    ("mistake", "code"),
    [
        (lambda game: game.start("twice"), "unknown-name"),
        (lambda game: after(game, "3"), "illegal-move"),
        (lambda game: after(game, 1), "illegal-move"),
        (lambda game: after(game, ["1"]), "illegal-move"),
        (lambda game: after(game, *"2222"), "illegal-move"),
        (lambda game: after(game).value("totl"), "unknown-name"),
        (lambda game: after(game).value("1 +"), "syntax"),
        (lambda game: after(game).value("1 / total"), "evaluation"),
        (lambda game: after(game).value("total", "Green"), "unknown-name"),
        (lambda game: after(game).log("Green"), "unknown-name"),
    ],
)
def test_every_mistake_raises_the_one_exception(game, mistake, code):
    with pytest.raises(hexside.RulesetError) as caught:
        mistake(game)
    assert [each.code for each in caught.value.diagnostics] == [code]


@pytest.mark.parametrize(("options", "said"), [("7", r"0.*1.*2"), ("2222", "over")])
def test_an_illegal_option_is_answered_with_the_legal_ones(game, options, said):
    with pytest.raises(hexside.RulesetError, match=said):
        after(game, *options)


def test_a_rule_that_fails_gives_its_line_and_spoils_no_state(game):
    state = after(game, "1")
    doomed = hexside.apply(state, "0")
    with pytest.raises(hexside.RulesetError, match="divides by zero") as caught:
        hexside.apply(doomed, "2")
    (fault,) = caught.value.diagnostics
    assert (fault.file.endswith("main.rules"), fault.line) == (True, 13)
    assert hexside.pending(doomed).prompt == "Dice"
    assert hexside.apply(hexside.apply(state, "1"), "4").value("total") == 4


def test_a_ruleset_with_no_turn_says_why_it_cannot_start(tmp_path):
    with pytest.raises(hexside.RulesetError, match="sequence turn"):
        hexside.load(write(tmp_path, data=DATA)).start("once")


def test_a_parameter_of_one_letter_is_asked_for_by_its_type(tmp_path):
    rules = """
        action bet(s in sides, n in [1, 2], rounds in [3, 4]) "Bet" { say "{s} {n} {rounds}" }
        sequence turn {
          as Blue { must once bet }
        }
    """
    data = "sides: {Blue: {}, Red: {}}\nscenarios: {once: {date: turn 1, ends: turn 1}}"
    state, prompts = hexside.load(write(tmp_path, rules, data)).start("once"), []
    for _ in range(2):
        state = hexside.apply(state, hexside.pending(state).options[0])
        prompts.append(hexside.pending(state).prompt)
    assert prompts == ["bet Blue, number", "bet Blue, 1, rounds"]
