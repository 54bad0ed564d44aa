"""Where a Markov chain ends up: exactly, loops included."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TypeVar

import networkx as nx

Weight = TypeVar("Weight", float, Fraction)


class NeverEndsError(Exception):
    """The chain can reach these nodes, and never leave them."""

    def __init__(self, nodes: Sequence[int]) -> None:
        self.nodes = nodes


def absorbed(moves: Sequence[Mapping[int, Weight]], one: Weight) -> dict[int, Weight]:
    """From node 0, the probability of ending in each node that has no moves."""
    graph: nx.DiGraph[int] = nx.DiGraph()
    graph.add_nodes_from(range(len(moves)))
    graph.add_edges_from((node, target) for node, onward in enumerate(moves) for target in onward)
    parts = nx.condensation(graph)
    mass: dict[int, Weight] = defaultdict(lambda: one - one, {0: one})
    for part in nx.topological_sort(parts):
        nodes = sorted(parts.nodes[part]["members"])
        if not moves[nodes[0]]:
            continue
        if parts.out_degree(part) == 0:
            raise NeverEndsError(nodes)
        _drain(nodes, moves, mass)
    return {node: mass[node] for node, onward in enumerate(moves) if not onward}


def _drain(
    nodes: list[int], moves: Sequence[Mapping[int, Weight]], mass: dict[int, Weight]
) -> None:
    """Passes on all the mass in a cycle of nodes, by taking them out of it one at a time."""
    onward = {node: dict(moves[node]) for node in nodes}
    sources: dict[int, set[int]] = defaultdict(set)
    for node in nodes:
        for target in onward[node]:
            sources[target].add(node)
    for node in reversed(nodes):
        ways = onward.pop(node)
        ways.pop(node, None)
        # Summing the ways out, where 1 - stay would do, keeps floats accurate.
        total = sum(ways.values())
        ways = {target: weight / total for target, weight in ways.items()}
        for target, weight in ways.items():
            mass[target] += mass[node] * weight
        for source in sources[node] & onward.keys():
            through = onward[source].pop(node)
            for target, weight in ways.items():
                onward[source][target] = onward[source].get(target, 0) + through * weight
                sources[target].add(source)
