"""A map's key: the kinds of terrain and feature that a ruleset declares, and how they look."""

from dataclasses import dataclass
from enum import StrEnum


class Placement(StrEnum):
    """What a kind of feature lies on."""

    HEXES = "hexes"
    HEXSIDES = "hexsides"
    PATHS = "paths"
    REGIONS = "regions"


class Ground(StrEnum):
    """What must lie under a terrain or a feature."""

    LAND = "land"
    COAST = "coast"


class Surface(StrEnum):
    """The water that a feature stands for. Either kind makes its hexes coastal."""

    WATER = "water"  # No land joins the two hexes here.
    SHORE = "shore"  # Both land and water.


@dataclass(frozen=True)
class TerrainKind:
    name: str
    title: str
    color: str
    symbol: str | None = None
    symbol_color: str | None = None
    water: bool = False
    needs: Ground | None = None


@dataclass(frozen=True)
class FeatureKind:
    name: str
    title: str
    on: Placement
    color: str
    symbol: str | None = None
    size: float = 1.0
    label_color: str | None = None  # Given to the name of a place that has this feature.
    needs: Ground | None = None
    surface: Surface | None = None
