"""Lays out the page: panels go into the corners that the map leaves empty, or else below it."""

from collections.abc import Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from .colors import BLACK, FAINT_INK, INK, PAGE, PAPER, mix
from .crowd import Box
from .outlines import rectangle
from .panels import Panel
from .scene import Area, Group, Pen, Point, Shape

_PADDING = 20.0  # Within a panel's frame.
_GAP = 14.0
_MARGIN = 50.0
_SHRINKING = (1, 0.92, 0.84, 0.76)


class Page:
    def __init__(self, board: BaseGeometry) -> None:
        self._board = Box(*board.bounds)
        self._taken = [board]
        self._shelf = self._board.left, self._board.bottom + 2 * _GAP
        self.shapes: list[Shape] = []
        width = self._board.right - self._board.left
        self._scale = min(max(width / 2800, 0.62), 4)
        self.room = max(width / self._scale - 2 * _PADDING, 460)
        """The width of a panel that spans the page."""

    def add(self, forms: Sequence[Panel]) -> None:
        """Puts in one form of a panel. They are listed from the narrowest to the widest."""
        for shrink in _SHRINKING:
            for panel in forms:
                for corner in self._corners(panel, self._scale * shrink):
                    self._put(panel, corner, self._scale * shrink)
                    return
        self._shelve(forms)

    @property
    def bounds(self) -> Box:
        left, top, right, bottom = map(float, shapely.total_bounds(self._taken))
        return Box(left - _MARGIN, top - _MARGIN, right + _MARGIN, bottom + _MARGIN)

    def frame(self) -> Iterator[Shape]:
        left, top, right, bottom = self.bounds
        for inset, width in (16, 3), (22, 0.8):
            edge = rectangle(left + inset, top + inset, right - inset, bottom - inset)
            yield Area((edge,), None, Pen(mix(PAGE, PAPER, 0.75), width))

    def _corners(self, panel: Panel, scale: float) -> Iterator[Point]:
        width, height = _size(panel, scale)
        left, top, right, bottom = self._board
        if width > right - left or height > bottom - top:
            return
        for x in left, right - width:
            for y in top, bottom - height:
                box = shapely.box(x, y, x + width, y + height)
                if not shapely.dwithin(self._taken, box, _GAP).any():
                    yield x, y

    def _shelve(self, forms: Sequence[Panel]) -> None:
        x, y = self._shelf
        right = self._board.left + (self.room + 2 * _PADDING) * self._scale + 1
        if x > self._board.left and x + _size(forms[0], self._scale)[0] > right:
            x, y = self._board.left, self.bounds.bottom - _MARGIN + _GAP
        fitting = [panel for panel in forms if x + _size(panel, self._scale)[0] <= right]
        panel = min(fitting or forms[:1], key=lambda panel: panel.height)
        self._put(panel, (x, y), self._scale)
        self._shelf = x + _size(panel, self._scale)[0] + _GAP, y

    def _put(self, panel: Panel, corner: Point, scale: float) -> None:
        width, height = _size(panel, 1)
        card = (
            Area((rectangle(3, 3, width + 3, height + 3),), BLACK, opacity=0.13),
            Area((rectangle(0, 0, width, height),), PAPER, Pen(INK, 1.3)),
            Area((rectangle(5, 5, width - 5, height - 5),), None, Pen(FAINT_INK, 0.6)),
            Group(panel.shapes, (_PADDING, _PADDING)),
        )
        self.shapes.append(Group(card, corner, scale))
        x, y = corner
        self._taken.append(shapely.box(x, y, x + width * scale, y + height * scale))


def _size(panel: Panel, scale: float) -> tuple[float, float]:
    return (panel.width + 2 * _PADDING) * scale, (panel.height + 2 * _PADDING) * scale
