"""Playing by mail, and each way of cheating that `replay --since` is to catch."""

import shutil
from pathlib import Path

import pytest

from support import run


def send(play, dice, *typed):
    said = play(f"race --as Blue --save game.json {dice}", *typed)
    shutil.copy("game.json", "sent.json")
    return said


def verify():
    return run("replay", "game.json", "--since", "sent.json", "--as", "Blue")


def caught():
    result = verify()
    assert (result.exit_code, result.stdout) == (1, ""), result.output
    return result.stderr


@pytest.fixture
def answered(play, moves):
    send(play, "--seed 1", "throw")
    play("game.json --as Red", "throw")
    assert moves() == ["Blue throw", "4", "Red throw", "1"]


def test_each_side_plays_its_own_moves_and_is_shown_what_is_new(play, moves):
    assert "It is for Red to choose" in send(play, "--seed 1", "throw", "throw")
    assert "It is for Blue to choose" in play("game.json --as Red", "throw", "throw")
    result = verify()
    assert result.exit_code == 0
    assert ("Red: throw" in result.stdout, "Blue: throw" in result.stdout) == (True, False)
    assert "no move or roll redone" in result.stdout
    play("game.json --as Blue", "rest")
    assert "Blue has won" in play("game.json --as Red", "rest")
    assert moves() == ["Blue throw", "4", "Red throw", "1", "Blue rest", "Red rest"]


def test_the_other_player_needs_only_the_file(play, moves):
    send(play, "--seed 1", "throw")
    Path("abroad").mkdir()
    shutil.move("game.json", "abroad")
    play("abroad/game.json --as Red", "throw")
    shutil.move("abroad/game.json", ".")
    assert (verify().exit_code, verify().stderr, moves()[2]) == (0, "", "Red throw")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"Red", "chose": "throw"', '"Red", "chose": "rest"', "Move 3 is not possible"),
        ('{"rolled": "1"}', '{"rolled": "6"}', "the game's seed rolls 1 here"),
        ('{"rolled": "4"}', '{"rolled": "1"}', "the game's seed rolls 4 here"),
        ('"seed": 1', '"seed": null', "`seed` is not the same"),
        ('"variants": []', '"variants": ["reckless"]', "`variants` is not the same"),
        ("score(Blue) > score(Red)", "false", "altered: race/main.rules"),
        ("ends: turn 2", "ends: turn 9", "altered: race/data.yaml"),
        (
            '"files": [',
            '"files": [{"layer": 1, "name": "x.rules", "lines": ["remove forbid fresh"]},',
            "x.rules",
        ),
    ],
)
def test_an_edited_file_is_caught(answered, edit, old, new, said):
    edit("game.json", old, new)
    assert said in caught()


def test_rules_changed_by_way_of_new_rules_are_caught(answered, play, edit):
    edit("race/main.rules", "score(Blue) > score(Red)", "false")
    play("game.json --as Red --new-rules")
    assert "altered: race/main.rules" in caught()


def test_a_decision_made_for_the_other_side_is_caught(answered, play):
    play("game.json", "rest")
    assert "Move 5 was for Blue to make" in caught()


def test_a_move_that_was_taken_back_is_caught(answered, play):
    play("game.json", "undo", "undo")
    assert "Move 1 has been taken back" in caught()


def test_an_earlier_decision_that_was_changed_is_caught(answered, play):
    play("game.json --as Blue", "throw")
    shutil.copy("game.json", "sent.json")
    play("game.json", "undo", "rest")
    assert "Move 5 has been made again" in caught()


def test_an_earlier_typed_die_that_was_changed_is_caught(play, edit):
    send(play, "--type-dice", "throw", 6)
    edit("game.json", '{"rolled": "6"}', '{"rolled": "1"}')
    said = caught()
    assert "Move 2 has been rolled again" in said
    assert '{"rolled": "6"}' in said


def test_undo_does_not_reach_the_other_sides_decision(play):
    send(play, "--seed 1", "throw")
    assert "no move of yours" in play("game.json --as Red", "undo")
    assert verify().exit_code == 0


def test_undo_does_not_reach_a_die_that_the_other_side_typed(play, moves):
    send(play, "--type-dice", "throw", 6)
    play("game.json --as Red", "undo")
    assert moves() == ["Blue throw", "6"]
