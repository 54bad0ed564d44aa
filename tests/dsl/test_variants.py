"""What adopting a variant brings, what prevails, and that order never decides."""

import random

import pytest

from support import build, check, mistakes, run, value, write

DATA = """
    grid: {orientation: pointy, lettering: doubled}
    countries: {France: {}, Spain: {}, Malta: {}}
"""
MAP = """
    hexes: A1..L12
    terrain sea: A1..L2
    city Kiel: D3
    river Po: from E of J6 go NE, N
"""


def ruleset(folder, rules, data=""):
    return write(folder, rules, data, base_rules=MAP, base_yaml=DATA)


NESTED = """
    variant W {
      terrain forest: F5..F7
      variant W1 { terrain swamp: F6 }
      variant W2 { terrain rough: F7 }
    }
    variant deep {
      requires W1
      terrain mountain: F6
    }
    variant dry {
      overrides W
      terrain desert: F5..F6
    }
    with W2, dry { terrain lake: F7 }
    preset most: W, dry
    preset again: most
"""


@pytest.mark.parametrize(
    ("adopted", "expected"),
    [
        ("W", "forest swamp rough"),
        ("w1", "forest swamp forest"),
        ("deep", "forest mountain forest"),
        ("dry", "desert desert clear"),
        ("dry,W1", "desert desert forest"),
        ("again", "desert desert lake"),
    ],
)
def test_the_nearest_word_prevails(tmp_path, adopted, expected):
    nodes = build(ruleset(tmp_path, NESTED), "--with", adopted)["map"]["nodes"]
    assert [n["terrain"] for n in nodes if n["id"] in ("F5", "F6", "F7")] == expected.split()


def test_a_conflict_shows_both_places(tmp_path):
    result = run("check", ruleset(tmp_path, NESTED), "--with", "deep,dry")
    assert result.exit_code == 1
    assert "terrain mountain: F6" in result.output
    assert "terrain desert: F5..F6" in result.output


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("variant A { requires A }", "circular A"),
        ("variant A { excludes A }", "circular A"),
        ("variant A { overrides B }\nvariant B { overrides A }", "circular B"),
        ("variant A { overrides B }\nvariant B { requires A }", "circular B"),
        ("preset P: Q\npreset Q: P", "circular P"),
        ("with A { variant B { } }\nwith B { variant A { } }", "circular A"),
        ("variant A { }\nvariant a { }", "duplicate a"),
        ("variant A { excludes B }\nvariant B { }\npreset P: A, B", "excluded-variant B"),
        ("variant A { }\npreset P: A\nvariant B { requires P }", "unknown-variant P"),
        ("variant A { replace city Ulm: F8 }", "missing-target replace city Ulm"),
        ("variant A { city Kiel: F8 }", "duplicate city Kiel"),
    ],
)
def test_a_mistake_between_variants_gives_one_error(tmp_path, rules, expected):
    assert mistakes(ruleset(tmp_path, rules)) == [expected]


def test_what_builds_on_a_misspelt_requirement_is_not_blamed(tmp_path):
    rules = """
        variant towns { city Ulm: F8 }
        variant A {
          requires twons
          variant A1 { fortress: Ulm }
        }
        variant B {
          requires A
          fortress: Ulm
        }
    """
    assert mistakes(ruleset(tmp_path, rules)) == ["unknown-variant twons"]


def test_a_misspelt_override_is_not_also_a_conflict(tmp_path):
    rules = """
        variant wet { terrain swamp: F8 }
        variant dry {
          overrides wte
          terrain desert: F8, F99
        }
        preset both: wet, dry
    """
    assert mistakes(ruleset(tmp_path, rules)) == ["unknown-variant wte", "off-map F99"]


def test_advice_on_joint_blocks_names_variants_that_can_settle_it(tmp_path):
    rules = """
        variant A { }
        variant B { }
        variant C { }
        with A, C { terrain swamp: F8 }
        with B, C { terrain forest: F8 }
    """
    (found,) = check(ruleset(tmp_path, rules), "--with", "A,B,C")
    assert "In variant B, write `overrides A`" in found["hint"]


def test_each_ruleset_of_a_chain_prevails_over_those_that_it_extends(tmp_path):
    ruleset(tmp_path / "game", "terrain forest: F5..F7\nvariant V { terrain desert: G5 }")
    write(tmp_path / "mod", "terrain swamp: F6..F7", manifest="extends: ../game")
    rules = "terrain rough: F7\nvariant V { terrain lake: G6 }"
    folder = write(tmp_path / "mine", rules, manifest="extends: ../mod")
    expected = {"F5": "forest", "F6": "swamp", "F7": "rough", "G5": "clear", "G6": "lake"}
    for label, terrain in expected.items():
        assert value(folder, f"{label}.terrain", "--with", "V") == terrain


def test_rulesets_that_extend_each_other_are_one_mistake(tmp_path):
    write(tmp_path / "one", manifest="extends: ../other")
    folder = write(tmp_path / "other", manifest="extends: ../one")
    assert mistakes(folder) == ["circular ../other"]


PIECES = [
    *MAP.strip().split("\n"),
    NESTED,
    "city Ulm also Ulma: 2 SE Kiel",
    "city Neu-Ulm: Ulm",
    "country France: A3..C12",
    "region Realm: France, within 1 of Ulma",
    'front North: Realm assumed "A guess."',
    "with W { extend river Po: NE }",
    "with W { reroute river Po: from SW of I7 go N, NE, SE }",
    "with dry { extend river Po: NE }",
    "with dry { country Spain: France except A3 }",
    "with dry { extend region Realm: L12 }",
]
DOCUMENTS = [
    DATA,
    "calendar: {periods: [spring]}\nunit_types: {foot: {}}\npools: {France: {start: {foot: 9}}}",
    "scenarios: {war: {date: spring 1940, setup: {France: [{at: B4, units: {foot: 1}}]}}}",
    *(
        f"variant: W\nextend: {{scenarios: {{war: {{setup: {{France: [{group}]}}}}}}}}"
        for group in ("{at: B5, units: {foot: 1}}", "{at: B6, units: {foot: 2}}")
    ),
]


def test_the_order_of_files_statements_and_options_never_shows(tmp_path):
    outputs = set()
    for seed in range(8):
        chance, files = random.Random(seed), {}
        for suffix, texts in (("rules", PIECES), ("yaml", DOCUMENTS)):
            for number, text in enumerate(chance.sample(texts, len(texts))):
                files[f"part{number}_{suffix}"] = text
        adopted = ",".join(chance.sample(["W1", "W2", "dry", "most"], 4))
        result = run("build", write(tmp_path / str(seed), **files), "--with", adopted)
        assert result.exit_code == 0, result.stderr
        outputs.add(result.stdout)
    assert len(outputs) == 1
