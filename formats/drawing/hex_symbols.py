"""The pictures of what lies in a hex: towns, ports and fortifications."""

from collections.abc import Callable

from .colors import PAPER
from .outlines import oval
from .plan import SIDE, between, polar
from .scene import Area, Disc, Glyph, Lines, Pen, Point, Run

_RIM = Pen(PAPER, 2.2)


def _solid(outline: Run, color: str) -> Glyph:
    return Area((outline,), PAPER, _RIM), Area((outline,), color)


def _regular(corners: int, radius: float, first: float) -> Run:
    return tuple(polar(radius, first + 360 * corner / corners) for corner in range(corners))


def _dot(color: str) -> Glyph:
    return Disc((0, 0), 5.1, PAPER), Disc((0, 0), 4, color)


def _star(color: str) -> Glyph:
    return _solid(tuple(polar(3.2 if n % 2 else 7.8, 36 * n - 90) for n in range(10)), color)


def _ring(color: str) -> Glyph:
    return Disc((0, 0), 10.8, PAPER), Disc((0, 0), 8.8, None, Pen(color, 2.3))


def _anchor(color: str) -> Glyph:
    shank, stock = ((0, -2.4), (0, 4.2)), ((-2, -1.1), (2, -1.1))
    return (
        Disc((0, 0), 6.4, color, Pen(PAPER, 0.8)),
        Lines((shank, stock, oval(0, 0.6, 3.7, 3.6, 8, 172)), Pen(PAPER, 1.1)),
        Disc((0, -3.5), 1, None, Pen(PAPER, 0.8)),
    )


def _fort(color: str) -> Glyph:
    """Curtain walls with a bastion at each corner."""
    wall: list[Point] = []
    for corner in range(30, 390, 60):
        trace = (0.7, -15), (0.79, -13), (0.93, 0), (0.79, 13), (0.7, 15)
        wall += (polar(radius * SIDE, corner + turn) for radius, turn in trace)
    return (
        Area((tuple(wall),), None, Pen(PAPER, 4), opacity=0.7),
        Area((tuple(wall),), None, Pen(color, 2.1)),
    )


def _bunker(color: str) -> Glyph:
    corners = _regular(6, 0.77 * SIDE, 30)
    teeth = []
    for side, (a, b) in enumerate(zip(corners, corners[1:] + corners[:1], strict=True)):
        for share in 0.2, 0.5, 0.8:
            tip = polar(3.6, 60 * side + 60, between(a, b, share))
            teeth.append((between(a, b, share - 0.1), tip, between(a, b, share + 0.1)))
    return Area((corners,), None, Pen(color, 1.1)), Area(tuple(teeth), color)


CENTRES: dict[str, Callable[[str], Glyph]] = {
    "star": _star,
    "square": lambda color: _solid(_regular(4, 5.8, 45), color),
    "diamond": lambda color: _solid(_regular(4, 5.8, 0), color),
    "triangle": lambda color: _solid(_regular(3, 6.2, -90), color),
    "dot": _dot,
}
"""Symbols for the middle of a hex, in the order of their claim to it."""

WALLS: dict[str, Callable[[str], Glyph]] = {"fort": _fort, "bunker": _bunker}
"""Symbols that line a hex, as they would a pointy one."""

GLYPHS = {**CENTRES, **WALLS, "ring": _ring, "anchor": _anchor}
