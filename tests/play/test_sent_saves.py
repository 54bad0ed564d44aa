"""Saved games as they arrive, after editors and mail programs have been at them."""

import json
from pathlib import Path

import pytest

from support import run


@pytest.fixture
def text(play, edit):
    edit("race/main.rules", '"Die"', '"Dé à six"')
    play("race --save sent.json --type-dice", "throw", 6, "throw", 2)
    return Path("sent.json").read_text("utf-8")


def laid_out(text, **style):
    return json.dumps(json.loads(text), **style).encode()


HARMLESS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "one line": lambda text: laid_out(text, separators=(",", ":")),
    "tabs and sorted keys": lambda text: laid_out(text, indent="\t", sort_keys=True),
    "blank lines round it": lambda text: f"\n\n{text}\n\n".encode(),
    "no-break spaces for indents": lambda text: text.replace("\n ", "\n\u00a0").encode(),
}


@pytest.mark.parametrize("form", HARMLESS)
def test_the_same_game_in_another_form_plays_on(text, play, moves, form):
    Path("game (1).txt").write_bytes(HARMLESS[form](text))
    result = run("replay", "game (1).txt", "--since", "sent.json")
    assert (result.exit_code, result.stderr) == (0, "")
    Path("game (1).txt").rename("game.JSON")
    assert "Dé à six: 6" in play("game.JSON", "rest")
    assert moves("game.JSON") == [*moves("sent.json"), "Blue rest"]


def rejection():
    """The one error that `play` gives, which must leave the file alone."""
    before = Path("sent.json").read_bytes()
    result = run("play", "sent.json")
    assert (result.exit_code, result.output.count("error[")) == (1, 1), result.output
    assert Path("sent.json").read_bytes() == before
    return result.output


@pytest.mark.parametrize("share", [0.01, 0.1, 0.5, 0.999])
def test_a_file_that_is_cut_short_says_so(text, share):
    Path("sent.json").write_text(text[: int(len(text) * share)], "utf-8")
    assert "cut short" in rejection()


@pytest.mark.parametrize("content", ["[]", "null", '{"format": 1, "map": {}}', "[" * 100_000])
def test_other_json_is_not_a_saved_game(content):
    Path("sent.json").write_text(content)
    assert "not a saved game" in rejection()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"format": 1', '"format": 2, "clock": 5', "Upgrade Hexside"),
        ('"format": 1', '"format": "1"', "format"),
        ('"seed": null', '"seed": "none"', "seed"),
        ('"scenario": "opening",', "", "scenario"),
        ('"opening"', '"closing"', "no scenario `closing`"),
        ('"variants": []', '"variants": ["wild"]', "`wild`"),
        ('{"rolled": "2"}', '{"rolled": "2"},', "damaged"),
        ('{"rolled": "2"}', '{"rolled": 2}', "move 4"),
        ('{"rolled": "2"}', '{"rolled": "7"}', "Move 4 is not possible"),
        ('{"rolled": "6"},', "", "a roll is due"),
        ('"by": "Red"', '"by": "Blue"', "it is for Red to choose"),
        ('"by": "Red", ', "", "move 3"),
        ("add die to", "add dye to", "sent.json: race/main.rules:4"),
    ],
)
def test_a_slip_in_editing_gets_one_error_that_names_it(text, edit, old, new, said):
    edit("sent.json", old, new)
    assert said in rejection()


def test_a_later_format_is_known_whatever_its_other_keys():
    Path("sent.json").write_text('{"format": 2, "ruleset": "race", "log": []}')
    assert "Upgrade Hexside" in rejection()


@pytest.mark.parametrize("slip", ['{"by": "Red", "chose": "rest"}', '{"by": "Red", "chose": 1}'])
def test_a_wrong_move_is_shown_at_its_line(text, edit, slip):
    right = '{"by": "Red", "chose": "throw"}'
    edit("sent.json", right, slip)
    line = text[: text.index(right)].count("\n") + 1
    assert f"sent.json:{line}:" in rejection()
