"""Searches the trees of parsed and of checked rules."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import TypeVar

Node = TypeVar("Node")


def nodes_in(tree: object, kind: type[Node]) -> Iterator[Node]:
    """At any depth of a tree of dataclasses and tuples."""
    waiting = [tree]
    for node in waiting:
        if isinstance(node, kind):
            yield node
        if isinstance(node, tuple):
            waiting += node
        elif is_dataclass(node):
            waiting += (getattr(node, each.name) for each in fields(node))
