"""Lays out the page: panels go into the corners that the map leaves empty, or else below it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import shapely
from shapely.geometry.base import BaseGeometry

from .colors import BLACK, FAINT_INK, INK, PAGE, PAPER, mix
from .crowd import Box
from .outlines import rectangle
from .panels import Panel
from .scene import Area, Group, Pen, Point, Shape

_PADDING = 20.0  # Within a panel's frame.
_GAP = 14.0
_MARGIN = 50
_CORNERS = ((0, 0), (0, 1), (1, 1), (1, 0))
_SHRINKING = (1, 0.92, 0.84, 0.76, 0.68)


@dataclass(frozen=True)
class _Card:
    panel: Panel
    box: Box
    scale: float


class Page:
    def __init__(self, board: BaseGeometry) -> None:
        self._board, self._extent = board, Box(*board.bounds)
        self._cards: list[_Card] = []
        self._shelves: list[list[Panel]] = [[]]
        width = self._extent.right - self._extent.left
        # Panels grow with the map, but text of any size needs some room.
        self._scale = min(max(width / 2500, min(width / 700, 0.72), 0.42), 4)
        self.room = max(width / self._scale - 2 * _PADDING, 340)
        """The width of a panel that spans the page."""

    def add(self, forms: Sequence[Panel]) -> None:
        """Puts in one form of a panel. They are listed from the narrowest to the widest."""
        for corner, shrink, panel in product(_CORNERS, _SHRINKING, forms):
            if box := self._room_in(corner, panel, self._scale * shrink):
                self._cards.append(_Card(panel, box, self._scale * shrink))
                return
        if self._shelves[-1] and forms[0].width > self._spare(self._shelves[-1]):
            self._shelves.append([])
        fitting = [panel for panel in forms if panel.width <= self._spare(self._shelves[-1])]
        self._shelves[-1].append(min(fitting or forms[:1], key=lambda panel: panel.height))

    def finish(self) -> tuple[Box, list[Shape]]:
        """The page's bounds, and its panels and frame."""
        cards = [*self._cards, *self._shelved()]
        lefts, tops, rights, bottoms = zip(self._extent, *(card.box for card in cards), strict=True)
        left, top = (math.floor(min(edges)) - _MARGIN for edges in (lefts, tops))
        right, bottom = (math.ceil(max(edges)) + _MARGIN for edges in (rights, bottoms))
        frame = (
            Area(
                (rectangle(left + inset, top + inset, right - inset, bottom - inset),),
                None,
                Pen(mix(PAGE, PAPER, 0.75), width),
            )
            for inset, width in ((16, 3), (22, 0.8))
        )
        return Box(left, top, right, bottom), [*map(_framed, cards), *frame]

    def _room_in(self, corner: Point, panel: Panel, scale: float) -> Box | None:
        width, height = ((side + 2 * _PADDING) * scale for side in (panel.width, panel.height))
        left, top, right, bottom = self._extent
        spare = right - left - width, bottom - top - height
        x, y = left + corner[0] * spare[0], top + corner[1] * spare[1]
        box = Box(x, y, x + width, y + height)
        taken = [self._board, *(shapely.box(*card.box) for card in self._cards)]
        crowded = min(spare) < 0 or shapely.dwithin(taken, shapely.box(*box), _GAP).any()
        return None if crowded else box

    def _spare(self, shelf: Sequence[Panel]) -> float:
        """How wide one more panel could be."""
        return self.room - sum(panel.width + 2 * _PADDING + _GAP for panel in shelf)

    def _shelved(self) -> Iterator[_Card]:
        """Rows below the map, each stretched to its width."""
        scale, top = self._scale, self._extent.bottom + 2 * _GAP
        for shelf in filter(None, self._shelves):
            slack = max(self._spare(shelf) + 2 * _PADDING + _GAP, 0) / len(shelf)
            bottom = top + (max(panel.height for panel in shelf) + 2 * _PADDING) * scale
            left = self._extent.left
            for panel in shelf:
                right = left + (panel.width + slack + 2 * _PADDING) * scale
                yield _Card(panel, Box(left, top, right, bottom), scale)
                left = right + _GAP * scale
            top = bottom + _GAP * scale


def _framed(card: _Card) -> Shape:
    panel, (left, top, right, bottom) = card.panel, card.box
    width, height = (right - left) / card.scale, (bottom - top) / card.scale
    shapes = (
        Area((rectangle(3, 3, width + 3, height + 3),), BLACK, opacity=0.2),
        Area((rectangle(0, 0, width, height),), PAPER, Pen(INK, 1.3)),
        Area((rectangle(5, 5, width - 5, height - 5),), None, Pen(FAINT_INK, 0.6)),
        Group(panel.shapes, ((width - panel.width) / 2, (height - panel.height) / 2)),
    )
    return Group(shapes, (left, top), card.scale)
