"""Compiled rules against hand-written Python, networkx and deepcopy, on the Third Reich board."""

import copy
import tempfile
from pathlib import Path

import networkx as nx
from measure import Ratio, calls

from hexside.dsl.compiler import Project
from hexside.engine.graph import map_graph
from hexside.engine.primitives.paths import connected
from hexside.engine.setting_up import position

RULES = """
let bench_held(h: hex, s: side) = any(u.side == s for u in units_in(h))

trigger bench_defection once
  when bench_held(Sofia, Allies) or count(h in Bulgaria where bench_held(h, Allies)) >= 2
{ set Bulgaria.side = Allies }

let bench_open = h in hexes where not h.terrain.water
let bench_blocked(s: side): hexes = u.hex for u in units where u.side != s and u.hex != none
let bench_supplied(s: side) = connected(Berlin, bench_open - bench_blocked(s))
"""


def ratios():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "ruleset.yaml").write_text("format: 1\nname: bench\nextends: third-reich\n")
        Path(folder, "bench.rules").write_text(RULES)
        game = Project(folder).compile(frozenset())
    state = position(game.code, game.ruleset.scenarios["1939-deployed"])
    yield trigger(game, state)
    yield from flood(game, state)
    yield copying(state)


def afresh(state, function, *arguments):
    """Calls a rule as if the position had just changed, so that nothing is remembered."""

    def call():
        state.known = {}
        return function(state, *arguments)

    return call


def trigger(game, state):
    board = game.ruleset.board
    sofia, bulgaria = board.places["Sofia"].hex, board.territories["Bulgaria"]
    stacks, nation, sides = state.stacks, state.nation, state.sides

    def held(label, side):
        return any(sides[nation[unit]] == side for unit in stacks.get(label, ()))

    def by_hand():
        return held(sofia, "Allies") or sum(held(label, "Allies") for label in bulgaria) >= 2

    compiled = afresh(state, game.code.function("bench_defection"))
    assert compiled() == by_hand()
    times = (1e6 * each for each in calls(compiled, by_hand, times=2000))
    return Ratio("a trigger's condition / the same by hand", *times, "us", at_most=2)


def flood(game, state):
    board = game.ruleset.board
    graph, berlin = map_graph(board), board.places["Berlin"].hex
    water = {label for label, kind in board.terrain.items() if board.terrain_kinds[kind].water}

    def blocked():
        return {state.hex[u] for u in state.units if state.sides[state.nation[u]] != "Axis"}

    def by_networkx():
        closed = water | blocked()
        view = nx.subgraph_view(graph, filter_node=lambda label: label not in closed)
        return nx.node_connected_component(view, berlin)

    compiled = afresh(state, game.code.function("bench_supplied"), "Axis")
    assert set(compiled()) == by_networkx()
    times = (1e6 * each for each in calls(by_networkx, compiled, times=50))
    yield Ratio("supply from a position: networkx / the rule", *times, "us", at_least=10)

    # The search alone, where networkx is given the cut graph for nothing.
    cut = graph.subgraph(set(graph) - water - blocked()).copy()
    through = board.layout.mesh.everything.those(board.layout.ordered(cut))
    searches = (
        lambda: nx.node_connected_component(cut, berlin),
        lambda: connected(state, (berlin,), through),
    )
    assert searches[0]() == set(searches[1]())
    times = (1e6 * each for each in calls(*searches, times=50))
    yield Ratio("the search alone: networkx / connected", *times, "us", at_least=10)


def copying(state):
    def deep():
        # The rules are no part of a position, so deepcopy is spared them too.
        return copy.deepcopy(state, {id(each): each for each in (state.program, state.ruleset)})

    assert deep().key() == state.copy().key()
    times = 1e6 * calls(deep, times=10)[0], 1e6 * calls(state.copy, times=10_000)[0]
    return Ratio("copying a state: deepcopy / copy", *times, "us", at_least=100)
