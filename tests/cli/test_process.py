"""What only a real process shows: its environment, its streams and its imports."""

import os
import subprocess
import sys

import pytest

from support import run, write

MAIN = "from hexside.cli.main import main; main()"


def hexside(*arguments, code=MAIN, stdout=subprocess.PIPE, **environment):
    return subprocess.run(
        [sys.executable, "-c", code, *map(str, arguments)],
        stdout=stdout,
        stderr=subprocess.PIPE,
        env=os.environ | environment,
    )


def test_builds_have_the_same_bytes_under_any_hash_seed():
    arguments = "build", "third-reich", "--with", "addenda"
    first, second = (hexside(*arguments, PYTHONHASHSEED=seed).stdout for seed in "12")
    assert first == second
    assert b'"Thames"' in first


def test_a_terminal_without_an_authors_letters_still_gets_the_error(tmp_path):
    write(tmp_path, data="countries: {A: {side: Łódź}}")
    result = hexside("check", tmp_path, PYTHONIOENCODING="cp1252")
    assert (result.returncode, result.stderr) == (1, b"")
    assert rb"\u0141" in result.stdout


def test_a_closed_pipe_ends_quietly(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert hexside("build", write(tmp_path), stdout=pipe).stderr == b""


@pytest.mark.parametrize("command", [["check"], ["build"], ["map", "-o", "map.svg"]])
def test_commands_that_paint_nothing_work_without_qt(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    run("new", "game")
    result = hexside(*command, "game", code=f"import sys; sys.modules['PySide6'] = None; {MAIN}")
    assert (result.returncode, result.stderr) == (0, b"")
