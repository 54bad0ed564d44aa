"""`eval --explain` and refusals: each rule that took part, with its variant, file and line."""

import pytest

from support import island, run, value

RULES = """
state mud = false
let pace(u: unit) = u.strength + bonus[3]
modify mired: pace(u) minus 1 when mud and u.strength > 1
let unasked = 1
let height(h: hex) = if h in mountain then 2 else 1
action march(u in units where u.side == player) "March" { set u.hex = Kronstadt }
forbid slow: march(u) "Too slow to march" when pace(u) < 9
"""
VARIANTS = """
variant forced "Forced marches" {
  modify hurried: pace(u) times 2 when u.type == armor assumed "No figure is given."
}
variant tracks "Tracks" {
  except tracked: mired(u) when u.type == armor
}
variant flat "One pace" {
  replace let pace(u: unit) = 3
}
"""
DATA = "tables:\n  bonus: {rows_by: d6, gives: number, rows: {1-6: 1}}"
POSITION = "--given", "create tank = armor of Westria at 0202", "--given", "set mud = true"


@pytest.fixture
def game(tmp_path):
    return island(tmp_path / "test", RULES, DATA, house_rules=VARIANTS)


def tree(game, expression, *options):
    said = value(game, expression, "--explain", *options)
    return said.replace("Westria armor #1 at 0202", "tank").splitlines()


def test_each_use_stands_above_those_that_it_rests_on(game):
    answer, _, top, *grounds = tree(game, "pace(tank)", *POSITION, "--with", "forced")
    assert (answer, top) == ("10", "pace(tank) = 10  (test/main.rules:2)")
    assert sorted(grounds) == sorted(
        [
            "  bonus[3] = 1  (test/data.yaml:2)",
            "  mired(tank) applies  (test/main.rules:3)",
            "    mud = true  (test/main.rules:1)",
            "  mired takes away 1  (test/main.rules:3)",
            "  hurried(tank) applies  (variant forced, test/house.rules:2, assumed)",
            "  hurried multiplies it by 2  (variant forced, test/house.rules:2, assumed)",
        ]
    )


def test_an_exception_shows_under_the_rule_that_it_switches_off(game):
    lines = tree(game, "pace(tank)", *POSITION, "--with", "tracks")
    assert lines[0] == "6"
    below = lines[lines.index("  mired(tank) does not apply  (test/main.rules:3)") :]
    assert "    tracked(tank) applies  (variant tracks, test/house.rules:5)" in below


def test_a_replaced_rule_is_shown_at_its_replacement(game):
    lines = tree(game, "pace(tank)", *POSITION, "--with", "flat")
    assert lines[2] == "pace(tank) = 2  (variant flat, test/house.rules:8)"
    assert not any("bonus" in line for line in lines)


def test_many_like_uses_are_counted_and_not_listed(game):
    answer, _, *uses, rest = tree(game, "sum(height(h) for h in hexes)")
    assert answer == str(8 * 6 + 2)
    assert len(uses) < 10
    assert rest == f"... and {8 * 6 - len(uses)} more uses of height"


def test_a_value_that_rests_on_no_rule_says_so(game):
    assert tree(game, "1 + 1") == ["2", "", "No rule took part."]


def test_a_refusal_comes_with_the_same_tree(game):
    result = run("odds", game, "march(tank)", "--as", "Blue", *POSITION, "--with", "flat")
    said = result.stderr.replace("Westria armor #1 at 0202", "tank")
    assert result.exit_code == 1
    assert 'slow(tank) applies: "Too slow to march"  (test/main.rules:7)' in said
    for line in tree(game, "pace(tank)", *POSITION, "--with", "flat")[2:]:
        assert line in said


def test_a_fault_is_reported_at_its_rule_while_explaining(game):
    (game / "more.rules").write_text("\nlet share(n: number) = 6 / n\n")
    result = run("eval", game, "share(0)", "--explain")
    assert (result.exit_code, result.stdout, "more.rules:2:" in result.stderr) == (1, "", True)


def test_the_terrain_of_a_hex_is_traced_to_the_statements_that_painted_it(tmp_path):
    folder = island(tmp_path, "variant W {\n  terrain swamp: 0302,\n    0601\n}")
    lines = run("eval", folder, "0601.terrain", "--with", "W", "--explain").stdout.splitlines()
    assert lines[2:] == [
        "0601.terrain = swamp  (variant W, test/main.rules:3)",
        "0601.terrain was mountain  (test/island.rules:3)",
    ]
