"""`hexside.load`, as a program sees it."""

import pickle

import networkx as nx
import pytest

import hexside

from support import build, write

RULES = 'hexes: 0101..0303\nvariant wet "Wet" {\n  terrain swamp: 0202\n}\n'
DATA = "tables: {t: {rows_by: d6, gives: number, rows: {1-6: 1/2}}}"


def test_load_gives_what_build_prints(tmp_path):
    game = hexside.load(write(tmp_path, RULES, DATA), variants=["wet"])
    built = build(tmp_path, "--with", "wet")
    assert (game.name, game.variants) == ("test", ("wet",))
    assert game.graph.nodes["0202"]["terrain"] == "swamp"
    assert nx.utils.graphs_equal(game.graph, nx.node_link_graph(built["map"], edges="edges"))
    assert game.tables == built["tables"]


def test_a_string_of_variants_is_not_taken_letter_by_letter(tmp_path):
    assert hexside.load(write(tmp_path, RULES), "wet").variants == ("wet",)


@pytest.mark.parametrize(
    ("name", "variants", "code"),
    [
        ("nowhere", [], "missing-ruleset"),
        ("", [], "missing-ruleset"),
        ("good", ["dry"], "unknown-variant"),
        ("bad", [], "yaml-syntax"),
    ],
)
def test_all_bad_input_raises_one_exception(tmp_path, monkeypatch, name, variants, code):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "good", RULES)
    write(tmp_path / "bad", data="sides: [")
    with pytest.raises(hexside.RulesetError, match=code) as caught:
        hexside.load(name, variants)
    # Worker processes hand their exceptions back by pickling them.
    assert [each.code for each in pickle.loads(pickle.dumps(caught.value)).diagnostics] == [code]
