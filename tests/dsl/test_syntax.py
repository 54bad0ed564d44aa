"""How text is cut into statements, and how reading goes on after a mistake."""

import random
import re

import pytest

from support import ROOT, build, check, codes, island, run


@pytest.mark.parametrize(
    "typed",
    [
        "variant W {\n  terrain swamp: 0303,\n    0304\n}",
        "variant W {\n  terrain swamp:\n    # both banks\n    0303,  # west\n\n    0304\n}",
        "variant W\n{\n\tterrain swamp : 0303 , 0304\n}",
        "Variant W { TERRAIN Swamp: 0303,0304 }",
        "variant W { terrain swamp: 1 north-east of SALONIKA, 1 southeast Saloníka }",
    ],
)
def test_layout_and_letter_case_do_not_matter(tmp_path, typed):
    nodes = build(island(tmp_path, typed), "--with", "W")["map"]["nodes"]
    assert [node["id"] for node in nodes if node["terrain"] == "swamp"] == ["0303", "0304"]


def test_five_mistakes_give_five_errors(tmp_path):
    rules = """
        terrain swamp: 0303,
        city Athens 0305
        variant W "Wet" {
          river Struma: from NE of 0603 SW, SE
          let near = (distance(Salonika, Kronstadt) < 3
          port: Salonika
        }
        city "Corinth: 0306
        region Coast: Athens, Salonika
    """
    assert [each["line"] for each in check(island(tmp_path, rules))] == [1, 2, 4, 5, 8]


def test_a_brace_lost_in_a_comment_names_its_own_block(tmp_path):
    rules = """
        variant W {
          variant W1 {
            terrain swamp: 0303
          # }
          variant W2 {
            terrain swamp: 0304
          }
        }
        variant X { requires W2 }
    """
    (found,) = check(island(tmp_path, rules))
    assert (found["code"], found["line"]) == ("unclosed", 2)


def test_a_keyword_can_still_be_a_name(tmp_path):
    rules = "city Go: 0303\ncity Within: 0304\nlet variant = distance(Go, Within)"
    assert codes(island(tmp_path, rules.replace("Within", '"Within"'))) == []


def test_damaged_rules_give_located_errors_and_never_a_traceback(tmp_path):
    """Tokens of the manual's examples are dropped, doubled and swapped at random."""
    manual = (ROOT / "docs/language.md").read_text("utf-8")
    blocks = re.findall(r"^```rules\n(.*?)^```", manual, re.M | re.S)
    chance = random.Random(2)
    for _ in range(150):
        tokens = re.findall(r"\w+| +|\W", chance.choice(blocks))
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(tokens))
            tokens[at : at + chance.randint(0, 2)] = chance.choices(tokens, k=chance.randint(0, 2))
        text = "".join(tokens)
        for found in check(island(tmp_path, text)):
            assert 1 <= found["line"] <= text.count("\n") + 10, text
    assert run("check", island(tmp_path)).exit_code == 0
