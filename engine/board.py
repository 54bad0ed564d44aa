"""The compiled map: what lies in each hex and on each hexside."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from .key import FeatureKind, TerrainKind
from .layout import Hexside, Layout


@dataclass(frozen=True)
class Line:
    """A named river, road or border. A walk keeps its order, from its first hexside on."""

    name: str
    kind: str
    hexsides: tuple[Hexside, ...]


@dataclass(frozen=True)
class Region:
    name: str
    kind: str | None  # None for a plain region, which is never drawn.
    hexes: tuple[str, ...]


@dataclass(frozen=True)
class Place:
    name: str
    kind: str
    hex: str


@dataclass(frozen=True, eq=False)
class Board:
    """Every mapping is sorted, by name or in reading order, so that output is repeatable."""

    layout: Layout
    terrain_kinds: Mapping[str, TerrainKind]
    feature_kinds: Mapping[str, FeatureKind]
    terrain: Mapping[str, str]
    country: Mapping[str, str]
    marks: Mapping[str, tuple[str, ...]]
    """By kind of feature, the hexes that have it, named or not."""
    edges: Mapping[str, tuple[Hexside, ...]]
    """By kind of feature, the hexsides that it runs along or through, named or not."""
    places: Mapping[str, Place]
    lines: Mapping[str, Line]
    regions: Mapping[str, Region]

    def is_water(self, label: str) -> bool:
        return self.terrain_kinds[self.terrain[label]].water

    def is_coast(self, label: str) -> bool:
        """Whether this is land that open water touches."""
        return not self.is_water(label) and (
            label in self._wetted or any(map(self.is_water, self.layout.neighbours(label)))
        )

    @cached_property
    def territories(self) -> Mapping[str, tuple[str, ...]]:
        return _grouped(self.country)

    @cached_property
    def hexes_by_terrain(self) -> Mapping[str, tuple[str, ...]]:
        return _grouped(self.terrain)

    @cached_property
    def _wetted(self) -> frozenset[str]:
        def hexes_with(kind: str) -> Iterator[str]:
            yield from self.marks.get(kind, ())
            for hexside in self.edges.get(kind, ()):
                yield from hexside

        wet_kinds = (kind.name for kind in self.feature_kinds.values() if kind.surface)
        return frozenset(label for kind in wet_kinds for label in hexes_with(kind))


def _grouped(value_by_hex: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    groups: dict[str, list[str]] = {}
    for label, value in value_by_hex.items():
        groups.setdefault(value, []).append(label)
    return {value: tuple(labels) for value, labels in groups.items()}
