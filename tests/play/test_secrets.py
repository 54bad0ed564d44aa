"""What each player is shown of a game with hidden information."""

import os
import subprocess
import sys

import pytest

from support import run

NEW = "smugglers --save game.json"
ENTER = ""


@pytest.fixture
def hidden(play):
    """Blue's den is in 0101, and Red's in 0303. Blue is to search."""
    play(f"{NEW} --as Blue", "0101")
    return play("game.json --as Red", "0303")


def test_the_screen_is_cleared_before_the_keyboard_changes_hands(play):
    said = play(NEW, ENTER, "0101", ENTER, "log", "? den(Blue)", "0303", ENTER, "log")
    _, blues, reds, blues_again = said.split("\f")
    assert "Den: 0101" in blues
    assert "Give the keyboard to Red" in blues
    assert ("Den: 0303" in reds, "Den: 0101" in reds, "\nnone\n" in reds) == (True, False, True)
    assert ("Den: 0303" in blues_again, "Den: 0101" in blues_again) == (False, True)


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_the_hand_over_clears_what_has_scrolled_off_a_terminal_too():
    command = [sys.executable, "-c", "from hexside.cli.main import main; main()", "play"]
    screen, terminal = os.openpty()
    subprocess.run([*command, "smugglers"], input=b"\n0101\n\n", stdout=terminal, check=True)
    shown = b""
    while b"It is saved" not in shown:
        shown += os.read(screen, 1 << 16)
    os.close(screen)
    os.close(terminal)
    assert b"\x1b[3J" in shown.partition(b"Den: 0101")[2].partition(b"Red: Den")[0]


def test_a_resumed_hot_seat_game_shows_no_secret_until_somebody_sits_down(play, hidden):
    assert "Den:" not in play("game.json")


def test_a_side_played_alone_sees_only_its_own_secrets(play, hidden):
    assert "Den: 0101" not in hidden
    said = play("game.json --as Blue", "log", "? [den(Blue), den(Red)]")
    assert "[0101, none]" in said
    assert "Den: 0303" not in said


def test_the_random_players_secrets_are_not_shown(play):
    said = play(f"{NEW} --with laden --random Red", "0101", "done", "log")
    shown = [line.strip() for line in said.splitlines() if "Den:" in line or "Cargo:" in line]
    # Blue's den and two cargoes, and the same again in the log.
    assert len(shown) == 6
    assert not any(line.startswith("Red") for line in shown)


def test_a_refusal_does_not_explain_another_sides_secret(play, hidden):
    _, own, others, _ = play("game.json --as Blue", "0101", "0303").split("\n> ")
    assert "den(Blue) = 0101" in own
    assert others == "0303\nSomething that you cannot see forbids that."


@pytest.mark.parametrize(
    ("seat", "dens"), [([], []), (["--as", "Blue"], ["0101"]), (["--as", "Red"], ["0303"])]
)
def test_a_replay_shows_what_that_side_saw(hidden, seat, dens):
    said = run("replay", "game.json", *seat).output
    assert [den for den in ("0101", "0303") if den in said] == dens


def test_nobody_is_asked_to_type_the_random_players_secret_draw(play):
    said = play(f"{NEW} --with laden --type-dice --random Red", "0101", "rum", "done")
    # Only Blue's two cargoes are his to draw, and the second is on the next turn.
    assert "Type the result" not in said.partition("> done")[2].partition("turn 2")[0]


def test_nobody_is_asked_to_type_an_absent_sides_secret_draw(play, moves):
    play(f"{NEW} --with laden --type-dice", ENTER, "0101", ENTER, "0303")
    play("game.json --as Blue", "rum", "done", "silk")
    assert moves()[2:] == ["rum", "Blue done"]


def test_undo_keeps_no_public_news_from_the_next_player(play):
    setting_up = ENTER, "0101", ENTER, "0303", ENTER
    said = play(NEW, *setting_up, "0201", "0202", "undo", "done", ENTER)
    reds = said.split("\f")[-1]
    assert ("Blue searches 0201" in reds, "Blue searches 0202" in reds) == (True, False)
