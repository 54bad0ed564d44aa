"""Rules as people type and save them."""

import re

import pytest

from support import island, run

TIDY = """state score(s: side) = 0
let prize(k: number) = k
modify lucky "Luck": prize(k) times 2 when k > 4 and today >= summer 1940
action bet(k in numbers(1, 6)) "Bet" when k > 1 {
  roll die = 1d6 "The die" until die != 3
  if die == k {
    add prize(k) to player.score
  } else if die < k {
    subtract 1 from player.score
  } else {
    say "No luck: {die}"
  }
}
forbid broke: bet(k) "You are broke" when player.score < 0
trigger tax once after bet when player.score > 5 {
  let due = 1
  for s in sides {
    subtract due from s.score
  }
}
example "a bet" in opening as Blue {
  expect chance of Blue.score == 9 after bet(5) == 1/5
  bet(2)
  rolls 1
  expect refused bet(2) by broke
}
"""
KEYWORDS = r"\b(state|let|modify|times|when|and|action|in|roll|until|if|else|add|to|subtract|from"
KEYWORDS += r"|say|forbid|trigger|once|after|for|example|as|expect|chance|of|rolls|refused|by)\b"

HABITS = {
    "as it is": lambda text: text,
    "braces on the next line": lambda text: re.sub(
        r"^( *)(.*) \{$", r"\1\2\n\1{", text, flags=re.M
    ),
    "else on the next line": lambda text: text.replace("} else", "}\n  else"),
    "one-line blocks": lambda text: re.sub(r"\{\n +([^\n]*)\n +\}", r"{ \1 }", text),
    "the first statement beside its brace": lambda text: re.sub(r"\{\n +", "{ ", text),
    "no space round braces": lambda text: text.replace("} else", "}else").replace(" {\n", "{\n"),
    "no indent": lambda text: re.sub(r"\n +", "\n", text),
    "a ragged indent": lambda text: text.replace("\n  for", "\n   for"),
    "an amount on the next line": lambda text: text.replace("times 2 ", "plus\n  (k) "),
    "tabs": lambda text: text.replace("  ", "\t"),
    "when on the next line": lambda text: text.replace(" when", "\n    when"),
    "a break before and": lambda text: text.replace(" and", "\n    and"),
    "a break before until": lambda text: text.replace(" until", "\n    until"),
    "blank lines and comments": lambda text: text.replace("\n", " # it's {so\n\n"),
    "trailing spaces": lambda text: text.replace("\n", " \t\n"),
    "no last line end": lambda text: text.rstrip(),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no-break spaces": lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
    "curly quotes": lambda text: re.sub(r'"(.*?)"', r"“\1”", text),
    "capitals": lambda text: re.sub(KEYWORDS, lambda word: word[0].title(), text),
    "all capitals": lambda text: re.sub(KEYWORDS, lambda word: word[0].upper(), text),
    "a capital D": lambda text: text.replace("1d6", "1D6"),
    "tight operators": lambda text: re.sub(r" ([=!<>]=?) ", r"\1", text),
    "conditions in brackets": lambda text: re.sub(r"if (.*) \{", r"if (\1) {", text),
    "a space before brackets": lambda text: text.replace("(", " ("),
}


def passes_as_saved(folder, content):
    (island(folder) / "main.rules").write_bytes(content)
    output = run("test", folder).output
    assert output.endswith("1 example: 1 passed.\n"), output


@pytest.mark.parametrize("habit", HABITS)
def test_a_way_of_typing_changes_nothing(tmp_path, habit):
    text = HABITS[habit](TIDY)
    assert (text == TIDY) == (habit == "as it is")
    passes_as_saved(tmp_path, text.encode())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_a_word_processor(tmp_path, encoding):
    text = HABITS["CRLF"](HABITS["curly quotes"](TIDY.replace("score", "gewinn_für")))
    passes_as_saved(tmp_path, text.encode(encoding))
