"""NATO symbols for ground units and silhouettes for the rest, each in a box of 22 by 14."""

from .lettering import centred
from .outlines import oval, rectangle
from .scene import Area, Face, Glyph, Lines, Pen, Run, Style

_X, _Y = 11.0, 7.0
_CROSS: tuple[Run, ...] = ((-_X, -_Y), (_X, _Y)), ((-_X, _Y), (_X, -_Y))
_TRACK = (*oval(3.6, 0, 3.7, 3.7, -90, 90), *oval(-3.6, 0, 3.7, 3.7, 90, 270), (3.6, -3.7))

_STROKES: dict[str, tuple[Run, ...]] = {
    "infantry": _CROSS,
    "armor": (_TRACK,),
    "mechanized": (*_CROSS, _TRACK),
    "motorized": (*_CROSS, ((0, -_Y), (0, _Y))),
    "cavalry": _CROSS[1:],
    "airborne": (*_CROSS, oval(-2.2, 6, 2.2, 2.2, 180, 360), oval(2.2, 6, 2.2, 2.2, 180, 360)),
    "mountain": _CROSS,
    "artillery": (),
    "anti-air": (oval(0, _Y, _X, 6.5, 180, 360),),
    "anti-tank": (((-_X, _Y), (0, -_Y), (_X, _Y)),),
    "engineer": (((-6, 3), (-6, -2.5), (6, -2.5), (6, 3)), ((0, -2.5), (0, 3))),
    "headquarters": (),
    "supply": (((-_X, 3.2), (_X, 3.2)),),
    "replacement": (),
    "partisan": (),
}
_LETTERS = {"headquarters": "HQ", "replacement": "R", "partisan": "P"}
_SOLIDS: dict[str, Run] = {
    "mountain": ((-4, _Y), (0, 2), (4, _Y)),
    "artillery": oval(0, 0, 3, 3),
}

_WING: Run = (
    (0, -8.6), (1.1, -7.4), (1.4, -4.4), (11, -3.2), (12, -2), (11, -0.8), (1.3, 0.8), (0.7, 5),
    (4.4, 6), (4.4, 7.4), (0, 7.8),
)  # fmt: skip
_SILHOUETTES: dict[str, Run] = {
    "air": (*_WING, *((-x, y) for x, y in reversed(_WING))),
    "naval": (
        (-13, 1.6), (-9, 1.6), (-9, 0), (-12, -1), (-11.8, -1.6), (-6.4, -0.6), (-6.4, 1), (-5, 1),
        (-5, -2.6), (-3.8, -2.6), (-3.4, -7.6), (-2.7, -7.6), (-2.2, -1.4), (-0.4, -1.4),
        (0, -4.6), (2.4, -4.6), (2.4, -1.4), (4.6, -1.4), (4.6, 1.2), (6, 1.2), (6, -0.2),
        (11, -0.8), (11, -0.1), (8.6, 0.6), (8.6, 2.2), (13, 2.2), (12, 5.4), (-10.6, 5.4),
    ),
    "submarine": (
        (-13, 1), (-3.4, 0.6), (-3, -3), (-1.4, -3), (-1.4, -6.4), (-0.6, -6.4), (-0.6, -3),
        (1.6, -3), (2.6, 0.6), (10, 1.4), (13, 0.4), (13, 4.6), (10, 3.8), (3, 5), (-10, 4.6),
    ),
}  # fmt: skip


def unit_symbol(symbol: str, ink: str, field: str) -> Glyph:
    if symbol in _SILHOUETTES:
        return (Area((_SILHOUETTES[symbol],), ink),)
    glyph: Glyph = (Area((rectangle(-_X, -_Y, _X, _Y),), field, Pen(ink, 1.2)),)
    if strokes := _STROKES[symbol]:
        glyph += (Lines(strokes, Pen(ink, 1.05)),)
    if solid := _SOLIDS.get(symbol):
        glyph += (Area((solid,), ink),)
    if letters := _LETTERS.get(symbol):
        glyph += (centred(letters, (0, 3.6), Style(Face.BOLD, 10, ink)),)
    return glyph
