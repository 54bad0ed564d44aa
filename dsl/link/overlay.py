"""Lays the `extend` entries of YAML files over the entry that they extend, key by key."""

from dataclasses import dataclass
from typing import NamedTuple

from ..diagnostics import Report
from ..names import fold
from ..read.nodes import Mapping, Node, Scalar, Sequence
from ..source import Span
from .named import Linked
from .scope import Scope, conflict, unbeaten


@dataclass(frozen=True, eq=False)
class Entry:
    name: str
    span: Span
    body: Mapping


class _Layer(NamedTuple):
    node: Node
    scope: Scope
    original: bool


def overlay(report: Report, linked: Linked[Mapping]) -> Entry:
    definition = linked.definition
    # Extensions of equal standing go by their content, so that the order of files cannot show.
    amendments = sorted(linked.amendments, key=lambda d: (d.scope.order, _words(d.body)))
    layers = [_Layer(d.body, d.scope, d is definition) for d in (definition, *amendments)]
    body = _merge(report, layers, (), str(definition))
    assert isinstance(body, Mapping)
    return Entry(definition.name, definition.span, body)


def _words(node: Node) -> list[str]:
    match node:
        case Scalar(text=text):
            return [text]
        case Sequence(items=items):
            return [word for item in items for word in _words(item)]
        case Mapping(entries=entries):
            return [word for key, child in entries for word in (key.text, *_words(child))]


def _merge(report: Report, layers: list[_Layer], path: tuple[str, ...], what: str) -> Node:
    first = layers[0].node
    if len(layers) == 1 or path == ("assumed",):
        return first
    if all(isinstance(layer.node, Mapping) for layer in layers):
        return Mapping(tuple(_merge_entries(report, layers, path, what)), first.span)
    if path[:1] == ("setup",):
        lists = (layer.node for layer in layers if isinstance(layer.node, Sequence))
        return Sequence(tuple(item for each in lists for item in each.items), first.span)

    rivals = [layer for layer in layers if not layer.original] or layers
    winner, *others = unbeaten(rivals, lambda layer: layer.scope)
    for other in others:
        if other.node != winner.node:
            sides = (winner.scope, winner.node.span), (other.scope, other.node.span)
            report.add(conflict(f"`{path[-1]}` in {what}", *sides))
    return winner.node


def _merge_entries(
    report: Report, layers: list[_Layer], path: tuple[str, ...], what: str
) -> list[tuple[Scalar, Node]]:
    found: dict[str, tuple[Scalar, list[_Layer]]] = {}
    for layer in layers:
        assert isinstance(layer.node, Mapping)
        for key, child in layer.node:
            found.setdefault(fold(key.text), (key, []))[1].append(layer._replace(node=child))
    # Added keys go last in alphabetical order, so that the order of files cannot show.
    ordered = sorted(found.items(), key=lambda item: "" if item[1][1][0].original else item[0])
    return [(key, _merge(report, under, (*path, key.text), what)) for _, (key, under) in ordered]
