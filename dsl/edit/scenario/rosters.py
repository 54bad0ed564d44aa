"""A scenario's deployments as they are written: what each means, and which declaration has it."""

from collections import Counter
from dataclasses import dataclass

from hexside.engine.values import Basic

from ...compiler import Compiled
from ...diagnostics import Report
from ...link.overlay import Entry
from ...lower.cells import Cells
from ...lower.scenarios import lineage
from ...read.nodes import Mapping, Sequence
from ...source import Span
from ..entries.data import layers_of
from ..entries.layers import Layer
from ..entries.yaml_writing import Body, as_list, as_scalar, plain
from .stations import Station


@dataclass(frozen=True, eq=False)
class Group:
    node: Mapping
    declared: Layer
    nation: str
    station: Station
    units: Counter[str]

    @property
    def span(self) -> Span:
        return self.node.span


def roster(compiled: Compiled, scenario: str) -> dict[str, list[Group]]:
    """By country, in the order of the text, also where it comes from `based_on`."""
    cells, found = cells_of(compiled), {}
    for entry in lineage_of(compiled, scenario):
        layers = layers_of(compiled, "scenarios", entry.name)
        for key, groups in entry.body.mapping("setup"):
            nation = meaning(cells, key.text, Basic.COUNTRY)
            nodes = groups.mappings() if isinstance(groups, Sequence) else []
            found[nation] = [_group(cells, layers, nation, node) for node in nodes]
    return found


def lineage_of(compiled: Compiled, scenario: str) -> list[Entry]:
    entries = compiled.lowering.in_force.of("scenario")
    return lineage(next(each for each in entries if each.name == scenario), entries)


def cells_of(compiled: Compiled) -> Cells:
    """Reads values as the compiler does. Their mistakes have been reported already."""
    return compiled.lowering.cells(Report())


def meaning(cells: Cells, text: str, kind: Basic) -> str:
    """A country's or unit type's first name; or the text itself, if it names none."""
    with cells.report.recovering():
        return cells.name(as_scalar(text), kind)
    return text


def key_for(cells: Cells, body: Body, name: str, kind: Basic) -> str:
    """The author's own spelling of a country or unit type, if it is among the keys."""
    return next((key for key in body if meaning(cells, key, kind) == name), name)


def _group(cells: Cells, layers: list[Layer], nation: str, node: Mapping) -> Group:
    label = area = None
    if at := node.scalar("at"):
        with cells.report.recovering():
            label = cells.hex(at)
    if within := node.get("in"):
        area = ", ".join(map(str, as_list(plain(within)))).replace('"', "")
    units = Counter[str]()
    for name, count in node.mapping("units").scalars():
        units[meaning(cells, name.text, Basic.UNIT_TYPE)] += int(count.text)
    source, start, _ = node.span
    before = (each for each in layers if each.span.source is source and each.span.start < start)
    declared = max(before, key=lambda each: each.span.start)
    return Group(node, declared, nation, Station(label, area), +units)
