"""Each diagnostic code has a small bad ruleset, and the exact text that its author sees.

A file in mistakes/ holds files, each under `== NAME`, which are laid over the island of
support.py; then the output of a command. Run with UPDATE_SNAPSHOTS=1 to rewrite that, and read it.
"""

import os
import re
from pathlib import Path

import pytest

from hexside.dsl.codes import Code

from support import island, run

FOLDER = Path(__file__).with_name("mistakes")
DIVIDER = "== the output of `hexside {}`\n"


@pytest.mark.parametrize("code", Code)
def test_the_message_is_the_one_on_record(code, tmp_path, monkeypatch):
    record = FOLDER / f"{code}.txt"
    files, command, expected = re.split(DIVIDER.format("(.*)"), record.read_text("utf-8"))
    monkeypatch.chdir(tmp_path)
    island(Path("game"))
    parts = re.split(r"^== (.*)\n", files, flags=re.M)
    for name, text in zip(parts[1::2], parts[2::2], strict=True):
        Path("game", name).parent.mkdir(exist_ok=True)
        Path("game", name).write_text(text.replace("\\0", "\0"), encoding="utf-8")

    result = run(*command.split())

    if os.environ.get("UPDATE_SNAPSHOTS"):
        expected = result.output
        record.write_text(files + DIVIDER.format(command) + expected, encoding="utf-8")
    assert result.output.replace(os.sep, "/") == expected
    assert set(re.findall(r"^\w+\[(.*?)\]", result.output, re.M)) == {code}
    assert result.exit_code == (code.severity == "error")
