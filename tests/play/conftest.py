"""Two tiny games in the working folder, and a keyboard to play them at."""

import json
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from hexside.cli.main import hexside

from support import write

DATA = """
sides: {Blue: {}, Red: {}}
scenarios:
  opening: {date: turn 1, ends: turn 2}
"""
RACE = """
state score(s: side) = 0
action throw "Throw" {
  roll die = d6 "Die"
  add die to score(player)
}
action rest "Rest" { add 1 to score(player) }
forbid fresh: rest "Nobody rests before he has scored" when score(player) == 0
procedure go "Go" { must once throw, rest }
sequence turn {
  as Blue { go }
  as Red { go }
}
victory ahead "More points" at end for (if score(Blue) > score(Red) then Blue else Red)

variant reckless "Rules that fail" {
  action split "Split" beside throw { set score(player) = 6 / score(player) }
  action gamble "Gamble" beside throw {
    roll die = d6 "Die"
    set score(player) = die / score(player)
  }
}
hexes: 0101..0303
"""
SMUGGLERS = """
choices loot: gems, silk, rum
state den(s: side): hex = none seen by s
state cargo(s: side): loot = none seen by s
procedure hide "Hide" {
  secretly {
    choose h in hexes "Den"
    set den(player) = h
  }
}
procedure load "Load" {
  secretly {
    draw found from loot "Cargo"
    set cargo(player) = found
  }
}
action search(h in hexes) "Search" { say "{player} searches {h}" }
forbid occupied: search(h) "Dens are not searched" when any(den(s) == h for s in sides)
procedure hunt "Hunt" { may search }
sequence set_up {
  as Blue { hide }
  as Red { hide }
}
sequence player_turn { hunt }
sequence turn {
  as Blue { player_turn }
  as Red { player_turn }
}

variant laden "Cargoes" {
  insert load first in player_turn
}
hexes: 0101..0303
"""


@pytest.fixture(autouse=True)
def games(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, rules in ("race", RACE), ("smugglers", SMUGGLERS):
        write(tmp_path / name, rules, DATA)
        Path(name, "ruleset.yaml").write_text(f"format: 1\nname: {name}\nuses: [map-key]\n")


@pytest.fixture
def play(monkeypatch):
    """Runs `hexside play`, and types the lines. A form feed shows where the screen is cleared."""
    monkeypatch.setattr(click, "clear", lambda: click.echo("\f"))

    def session(arguments, *lines, status=0):
        typed = "".join(f"{line}\n" for line in lines)
        command = ["play", *arguments.split()]
        result = CliRunner().invoke(hexside, command, typed, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return session


@pytest.fixture
def moves():
    """What a saved game holds: `Blue throw` for a decision, and `4` for a roll."""

    def read(name="game.json"):
        saved = json.loads(Path(name).read_bytes())["moves"]
        return [" ".join(move.values()) for move in saved]

    return read


@pytest.fixture
def edit():
    """Changes text in a file, as with an editor."""

    def replace(name, old, new):
        text = Path(name).read_text("utf-8")
        assert old in text
        Path(name).write_text(text.replace(old, new, 1), "utf-8")

    return replace
