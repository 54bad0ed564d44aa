"""`hexside test`: what it runs, what it skips, and how it reports."""

from xml.etree import ElementTree

import pytest

from support import run, write

GAME = """
state purse = 5
let price = 2
let wage = 1
action buy "Buy" { subtract price from purse }
forbid broke: buy "No credit" when purse < price

example "buying costs the price" {
  buy
  expect purse == 3
}
example "nothing on credit" {
  set purse = 1
  expect refused buy by broke
}
example "the wage" {
  expect wage == 1
}

variant dear "Dearer" {
  replace let price = 4
  example "a dear purchase" {
    buy
    expect purse == 1
  }
}
variant credit "Credit" { remove forbid broke }
variant tax "Tax" { modify duty: price plus 1 when purse > 4 }
variant idle "Idle" { let holiday = true }
with dear, tax {
  example "dear and taxed" {
    buy
    expect purse == 0
  }
}
"""
BASE = {"buying costs the price", "nothing on credit", "the wage"}


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write(tmp_path / "game", GAME)


def verdicts(ruleset, *options):
    """The titles under each verdict."""
    result, found = run("test", ruleset, "-v", *options), {}
    for line in result.stdout.splitlines():
        if line.startswith(("passed", "failed", "skipped")):
            found.setdefault(line.split()[0], set()).add(line.split('"')[1])
    assert result.exit_code == ("failed" in found), result.output
    return found


def unreached(ruleset, *options):
    lines = run("test", ruleset, *options).stdout.partition("No example reaches:")[2].splitlines()
    return {line.split("`")[1] for line in lines if line.startswith("  ")}


def test_each_example_runs_under_the_variants_that_it_stands_in(game):
    assert verdicts(game) == {"passed": BASE | {"a dear purchase", "dear and taxed"}}
    said = run("test", game).stdout
    assert (said.endswith("5 examples: 5 passed.\n"), "the wage" in said) == (True, False)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("expect price * 3 == 7", "Expected 7, but got 6."),
        ("expect purse < 0", "Expected true, but got false."),
        ("expect refused buy", "Expected a refusal, but it is allowed."),
        ("expect chance of purse == 3 after buy == 1/2", "Expected 1/2, but got 1."),
        ("rolls 3", "No roll is due"),
        ("passes", "nothing to pass on"),
        ("expect 1 / (purse - 5) == 1", "divides by zero"),
    ],
)
def test_a_failure_shows_its_line_and_what_was_expected(game, line, said):
    (game / "more.rules").write_text(f'# One\nexample "wrong" {{\n  {line}\n}}\n')
    result = run("test", "game")
    assert result.exit_code == 1
    for part in 'failed  "wrong"', said, "more.rules:3:", line, "6 examples: 5 passed, 1 failed.":
        assert part in result.stdout


def test_every_wrong_value_of_an_example_is_reported(tmp_path):
    write(tmp_path, 'example "twice" {\n  expect 1 == 2\n  expect 3 == 4\n}')
    said = run("test", tmp_path).stdout
    assert ("Expected 2, but got 1" in said, "Expected 4, but got 3" in said) == (True, True)


def test_a_refused_action_fails_with_the_rule_and_its_grounds(game):
    (game / "more.rules").write_text('example "greedy" {\n  buy\n  buy\n  buy\n}\n')
    said = run("test", "game").stdout
    for part in "more.rules:4:", "No credit", "main.rules:5", "purse = 1  (", "price = 2  (":
        assert part in said


@pytest.mark.parametrize(
    ("variants", "passed", "skipped", "excuse"),
    [
        ("idle", 3, [], "3 examples: 3 passed."),
        ("dear", 3, ["buying costs the price"], "dear replaces let `price`"),
        ("credit", 2, ["nothing on credit"], "credit removes forbid `broke`"),
        ("tax", 2, ["buying costs the price"], "tax adds modify `duty`"),
        ("dear,tax", 3, ["buying costs the price", "a dear purchase"], "3 passed, 2 skipped."),
    ],
)
def test_an_example_that_a_variant_outdates_is_skipped(game, variants, passed, skipped, excuse):
    found = verdicts(game, "--with", variants)
    assert (len(found.pop("passed")), found.pop("skipped", set())) == (passed, set(skipped))
    assert not found
    assert excuse in run("test", game, "--with", variants).stdout


@pytest.mark.parametrize("variant", ["idle", "tax", "credit", "dear"])
def test_a_variant_does_not_excuse_an_example_that_is_wrong_anyway(game, variant):
    (game / "more.rules").write_text('example "wrong" {\n  buy\n  expect purse == 9\n}\n')
    assert verdicts(game, "--with", variant)["failed"] == {"wrong"}


def test_an_example_that_names_a_replaced_rule_is_skipped_though_it_would_pass(game):
    (game / "more.rules").write_text('variant v "V" { replace let wage = 2 - 1 }')
    assert verdicts(game, "--with", "v")["skipped"] == {"the wage"}


def test_a_variant_does_not_excuse_its_own_fault(game):
    (game / "more.rules").write_text('variant bad "Bad" { modify m: wage times 1 / (purse - 5) }')
    assert verdicts(game, "--with", "bad")["failed"] == {"the wage"}


def test_a_variant_can_remove_an_example(game):
    (game / "more.rules").write_text('variant v "V" { remove example "the wage" }')
    assert verdicts(game, "--with", "v") == {"passed": BASE - {"the wage"}}


def test_a_ruleset_inherits_the_examples_of_its_base_game(game, tmp_path):
    rules = 'replace let wage = 3\nexample "a raise" {\n  expect wage == 3\n}'
    house = write(tmp_path / "house", rules)
    (house / "ruleset.yaml").write_text("format: 1\nname: house\nextends: ../game\n")
    inherited = BASE - {"the wage"}
    assert verdicts(house) == {"passed": inherited | {"a raise"}, "skipped": {"the wage"}}
    assert "a dear purchase" in verdicts(house, "--with", "dear")["passed"]
    assert "Examples reach 1 of 1 rule." in run("test", house).stdout


def test_rules_and_tables_that_no_example_reaches_are_listed(game):
    (game / "more.rules").write_text("""
        modify bonus: wage plus 1 when purse > 100
        let cell = used[1]
        example "a table" {
          expect cell == 4
        }
    """)
    table = "{rows_by: d6, gives: number, rows: {1-6: 4}}"
    (game / "data.yaml").write_text(f"tables:\n  used: {table}\n  unused: {table}\n")
    assert unreached(game) == {"holiday", "bonus", "unused"}
    assert unreached(game, "--with", "credit") == {"bonus", "unused"}
    assert "let `holiday` (variant idle, game/main.rules:28)" in run("test", "game").stdout


def test_only_picks_examples_by_their_titles(game):
    assert verdicts(game, "--only", "DEAR") == {"passed": {"a dear purchase", "dear and taxed"}}
    assert unreached(game, "--only", "dear") == set()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [("game --only cheap", "`cheap`"), ("game --with deer", "`dear`"), ("gaem", "`gaem`")],
)
def test_a_name_that_fits_nothing_is_wrong_usage(game, arguments, said):
    result = run("test", *arguments.split())
    assert (result.exit_code, said in result.stderr) == (2, True)


def test_no_example_runs_while_the_rules_have_a_mistake(game):
    (game / "more.rules").write_text('example "slip" {\n  expect prize == 2\n}\n')
    result = run("test", game, "-v")
    assert (result.exit_code, result.stdout, "`price`" in result.stderr) == (1, "", True)


def test_junit_holds_each_verdict(game):
    (game / "more.rules").write_text('example "wrong" {\n  expect wage == 9\n}\n')
    assert run("test", "game", "--with", "credit", "--junit", "out/junit.xml").exit_code == 1
    suite = ElementTree.parse("out/junit.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "skipped")] == ["4", "1", "1"]
    assert {case.get("name"): [part.tag for part in case] for case in suite} == {
        "buying costs the price": [],
        "nothing on credit": ["skipped"],
        "the wage": [],
        "wrong": ["failure"],
    }
    failure = suite.find("testcase[@line='1']/failure")
    assert failure.get("message") == "Expected 9, but got 1."
    assert "more.rules:2:" in failure.text


@pytest.mark.parametrize("odd", ["<&>]]>'", "Łódź 🎲", "\x1b[31m", "\x01\x7f", "\ufffe\uffff"])
def test_junit_is_well_formed_whatever_a_title_holds(tmp_path, odd):
    write(tmp_path, f'example "a{odd}z" {{\n  expect 1 == 2  # {odd}\n}}')
    assert run("test", tmp_path, "--junit", tmp_path / "junit.xml").exit_code == 1
    name = ElementTree.parse(tmp_path / "junit.xml").find(".//failure/..").get("name")
    assert (name[0], name[-1], odd in name) == ("a", "z", odd.isprintable())
