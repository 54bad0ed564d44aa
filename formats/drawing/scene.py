"""A drawing as plain data: named layers of shapes, which every file format renders alike.

x runs east and y south, in pixels of a screen at normal size. Colours are "#rrggbb" or "#rgb".
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
Run: TypeAlias = tuple[Point, ...]


class DrawingError(Exception):
    """A map cannot be drawn or saved as asked. The message is for the user."""


@dataclass(frozen=True)
class Pen:
    """Joins are round. So are ends, unless `blunt`."""

    color: str
    width: float
    dashes: tuple[float, ...] = ()
    blunt: bool = False


@dataclass(frozen=True)
class Lines:
    runs: tuple[Run, ...]
    pen: Pen
    opacity: float = 1.0


@dataclass(frozen=True)
class Area:
    """What an odd number of the rings enclose."""

    rings: tuple[Run, ...]
    fill: str | None
    pen: Pen | None = None
    opacity: float = 1.0


@dataclass(frozen=True)
class Disc:
    centre: Point
    radius: float
    fill: str | None
    pen: Pen | None = None


class Face(Enum):
    """A typeface: whether it has serifs, is bold and is italic."""

    PLAIN = (False, False, False)
    BOLD = (False, True, False)
    ROMAN = (True, True, False)
    ITALIC = (True, False, True)

    def __init__(self, serif: bool, bold: bool, italic: bool) -> None:
        self.serif, self.bold, self.italic = serif, bold, italic

    @property
    def families(self) -> tuple[str, ...]:
        """The font that text is measured in, then others of about its width."""
        if self.serif:
            return "DejaVu Serif Condensed", "Georgia", "Liberation Serif", "serif"
        return "DejaVu Sans Condensed", "Helvetica", "Arial", "Liberation Sans", "sans-serif"


@dataclass(frozen=True)
class Style:
    face: Face
    size: float
    color: str
    spacing: float = 0.0  # Added between letters.
    halo: str | None = None
    opacity: float = 1.0

    @property
    def halo_width(self) -> float:
        return min(self.size / 4.5, 3.5)


@dataclass(frozen=True)
class Text:
    """One line, centred on a point of its baseline, and held to `width` in whatever font."""

    text: str
    at: Point
    width: float
    style: Style
    angle: float = 0.0  # Degrees clockwise about `at`.


@dataclass(frozen=True)
class Group:
    """Shapes drawn about their own origin, which is put at `at`."""

    shapes: tuple[Shape, ...]
    at: Point
    scale: float = 1.0
    angle: float = 0.0


Shape: TypeAlias = Lines | Area | Disc | Text | Group
Glyph: TypeAlias = tuple[Shape, ...]
"""A small picture about the origin, to be repeated in groups."""


@dataclass(frozen=True)
class Layer:
    name: str
    shapes: tuple[Shape, ...]


@dataclass(frozen=True)
class Scene:
    """The layers, from the bottom up, on a page whose north-west corner is `origin`."""

    title: str
    origin: Point
    width: float
    height: float
    background: str
    layers: tuple[Layer, ...]
