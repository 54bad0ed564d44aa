"""`hexside replay`."""

from pathlib import Path

import click
import pytest

from support import run


@pytest.fixture
def played(play):
    play("race --save game.json --type-dice", "throw", 6, "throw", 2, "rest", "rest")


def told(*options):
    result = run("replay", "game.json", *options)
    assert result.exit_code == 0, result.output
    return [line.strip() for line in result.output.splitlines() if line]


def test_a_game_is_told_in_order_under_its_dates_and_left_as_it_is(played):
    before = Path("game.json").read_bytes()
    assert told() == [
        *["turn 1 > Go", "Blue: throw", "Die: 6", "Red: throw", "Die: 2"],
        *["turn 2 > Go", "Blue: rest", "Red: rest"],
        *["turn 2", "More points: Blue wins", "The game is over: Blue has won."],
        "6 moves, all legal; the dice were typed in.",
    ]
    assert Path("game.json").read_bytes() == before


@pytest.mark.parametrize(
    ("until", "story"),
    [
        (0, ["It is for Blue to choose."]),
        (1, ["turn 1 > Go", "Blue: throw", "A roll is due."]),
        (2, ["turn 1 > Go", "Blue: throw", "Die: 6", "It is for Red to choose."]),
    ],
)
def test_until_stops_after_that_many_moves(played, until, story):
    assert told("--until", until)[:-1] == story


def test_until_lists_and_draws_the_position_at_that_move(play):
    play("kettle-bridge --save game.json", "guns", "0203")
    assert "0204: foot #4, guns #5" in told("--until", 1, "--map", "before.svg")
    assert "0203: guns #5" in told("--until", 2, "--map", "after.svg")
    assert Path("before.svg").read_bytes() != Path("after.svg").read_bytes()


def test_step_waits_between_moves(played, monkeypatch):
    monkeypatch.setattr(click, "pause", lambda _: click.echo("(key)"))
    lines = told("--step")
    assert lines[1:5] == ["Blue: throw", "(key)", "Die: 6", "(key)"]
    assert lines.count("(key)") == 5


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("game.json --until 7", 2, "only 6 moves"),
        ("game.json --as Green", 2, "Blue and Red"),
        ("game.json --map game.gif", 2, ".svg, .png or .pdf"),
        ("game.json --since lost.json", 1, "lost.json"),
        ("lost.json", 1, "lost.json"),
    ],
)
def test_bad_arguments(played, arguments, status, said):
    result = run("replay", *arguments.split())
    assert (result.exit_code, said in result.stderr) == (status, True), result.output
