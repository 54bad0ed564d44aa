"""Pictures of single counters, whose rim and emblem tell the sides apart without colour."""

import math
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from hexside.engine.ruleset import Ruleset
from hexside.engine.scenario import Deployment, Scenario
from hexside.formats.drawing.colors import INK, WHITE
from hexside.formats.drawing.counters import SIZE, CounterSheet, abbreviations
from hexside.formats.drawing.painting import paint
from hexside.formats.drawing.plan import polar
from hexside.formats.drawing.scene import Area, Pen, Point, Run, Shape

_FRAME = SIZE + 10  # Leaves room for the emblem and the shadow.
_SMALLEST_FACE = 14  # Pixels. Below this, the emblem stands for the whole counter.
_LARGEST_PICTURE = 512
_RIM = tuple(
    polar(3, 90 * corner + turn, polar(16 * math.sqrt(2), 90 * corner + 45))
    for corner in range(4)
    for turn in (0, 30, 60, 90)
)
_EMBLEMS = (
    (24, 0),
    (3, -90),
    (4, 0),
    (3, 90),
    (4, 45),
    (5, -90),
)  # Corners, and the first's angle.


class CounterArt:
    """It keeps what it has drawn, so it should live for as long as `looks` stay the same."""

    def __init__(self, ruleset: Ruleset, scenario: Scenario) -> None:
        # The sheet knows only countries that set up, and any of them may be about to.
        everyone = tuple(Deployment(name, {}, None, None, None) for name in ruleset.countries)
        self._sheet = CounterSheet(ruleset, replace(scenario, setup=everyone))
        ranks = {side: rank for rank, side in enumerate(ruleset.sides)}
        self._ranks = {nation: ranks.get(side or "") for nation, side in scenario.sides.items()}
        self._pictures: dict[tuple[str, str, int, bool], QPixmap] = {}
        self.tags = abbreviations(sorted(ruleset.countries))
        self.tags |= {name: each.code for name, each in ruleset.countries.items() if each.code}
        self.looks = looks(ruleset, scenario)

    def color(self, nation: str) -> str:
        return self._sheet.color(nation)

    def rank(self, nation: str) -> int | None:
        """Its side's place among the sides; None for a neutral."""
        return self._ranks[nation]

    def draw(
        self, painter: QPainter, nation: str, unit_type: str, at: Point, size: float = SIZE
    ) -> None:
        on_screen = size * scale_of(painter)
        picture = self.picture(nation, unit_type, on_screen, painter.device().devicePixelRatioF())
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmap(square(at, size * _FRAME / SIZE), picture, QRectF(picture.rect()))

    def picture(self, nation: str, unit_type: str, size: float, density: float) -> QPixmap:
        """In a few steps of size, so that zooming seldom draws it anew."""
        step = round(4 * math.log2(max(size * density * _FRAME / SIZE, 2)))
        pixels = min(round(2 ** (step / 4)), _LARGEST_PICTURE)
        key = nation, unit_type, pixels, size >= _SMALLEST_FACE
        if key not in self._pictures:
            self._pictures[key] = self._drawn(*key)
        return self._pictures[key]

    def _drawn(self, nation: str, unit_type: str, pixels: int, has_face: bool) -> QPixmap:
        picture = QPixmap(pixels, pixels)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(pixels / 2, pixels / 2)
            painter.scale(pixels / _FRAME, pixels / _FRAME)
            paint(painter, self._counter(nation, unit_type) if has_face else self._token(nation))
        return picture

    def _counter(self, nation: str, unit_type: str) -> list[Shape]:
        shapes: list[Shape] = [self._sheet.pile(nation, unit_type, 1, (0, 0))]
        if (rank := self.rank(nation)) is not None:
            tone, other = _tones(rank)
            shapes += (
                Area((_RIM,), None, Pen(INK, 2.8)),
                Area((_RIM,), None, Pen(tone, 1.8)),
                Area((_emblem(rank, 5.4, (-17, -17)),), tone, Pen(other, 1)),
            )
        return shapes

    def _token(self, nation: str) -> list[Shape]:
        if (rank := self.rank(nation)) is None:
            return [Area((_RIM,), self.color(nation), Pen(INK, 2))]
        tone, other = _tones(rank)
        return [
            Area((_emblem(rank, 22, (0, 0)),), tone, Pen(other, 3)),
            Area((_emblem(rank, 11, (0, 0)),), self.color(nation)),
        ]


def looks(ruleset: Ruleset, scenario: Scenario) -> object:
    """All that the pictures depend on."""
    return ruleset.countries, ruleset.sides, ruleset.unit_types, scenario.sides


def scale_of(painter: QPainter) -> float:
    return abs(painter.transform().m11()) or 1


def square(centre: Point, size: float) -> QRectF:
    box = QRectF(0, 0, size, size)
    box.moveCenter(QPointF(*centre))
    return box


def _tones(rank: int) -> tuple[str, str]:
    return (INK, WHITE) if rank % 2 else (WHITE, INK)


def _emblem(rank: int, radius: float, centre: Point) -> Run:
    corners, first = _EMBLEMS[rank % len(_EMBLEMS)]
    radius *= 0.8 if corners > 5 else 1.1 if corners == 3 else 1
    return tuple(polar(radius, first + 360 * n / corners, centre) for n in range(corners))
