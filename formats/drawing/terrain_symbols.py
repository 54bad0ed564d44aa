"""The pictures of peaks, trees and the like that tell terrain apart without colour."""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice

import shapely

from hexside.engine.board import Board
from hexside.engine.key import TerrainKind

from .coast import Coast
from .colors import BLACK, WHITE, mix
from .crowd import Box, Crowd
from .outlines import oval
from .plan import Plan, polar
from .scene import Area, Disc, Glyph, Group, Lines, Pen, Point, Shape

HATCH = "hatch"
"""The one symbol that is ruled across a whole area, not scattered."""

_ARRANGEMENTS = 12


def ink_of(kind: TerrainKind) -> str:
    return kind.symbol_color or mix(kind.color, BLACK, 0.5)


def _peak(ground: str, ink: str) -> Glyph:
    west = (-12.5, 6.0), (-8.0, 0.5), (-6.0, -0.8), (-3.2, -6.0), (-0.4, -9.5)
    east = (3.0, -4.6), (4.8, -3.8), (8.0, 1.6), (12.5, 6.0)
    spur = (3.4, 7.2), (0.4, 3.0), (1.6, 0.4), (-0.9, -3.6)
    return (
        Area(((*west, *east, spur[0]),), mix(ground, WHITE, 0.5)),
        Area(((west[-1], *east, *spur),), mix(ground, ink, 0.55)),
        Lines(((*west, *east),), Pen(ink, 0.9)),
        Lines((((-3.6, -1.6), (-5.2, 3.2)),), Pen(mix(ground, ink, 0.6), 0.6)),
    )


def _hill(ground: str, ink: str) -> Glyph:
    brow = tuple((x, 3 - 7.5 * math.cos(x / 6.4) ** 1.4) for x in map(float, range(-10, 11)))
    hachures = ((2.5, -1.8), (4.0, 2.0)), ((5.2, 0.2), (6.4, 2.8)), ((0.2, -1.4), (1.2, 1.4))
    return (
        Area((brow,), mix(ground, WHITE, 0.25)),
        Lines((brow,), Pen(ink, 1.0)),
        Lines(hachures, Pen(ink, 0.6)),
    )


def _tree(ground: str, ink: str) -> Glyph:
    crown = tuple(
        polar(4.1 + abs(math.sin(math.radians(3 * a))), a, (0, -1.5)) for a in range(0, 360, 10)
    )
    return (
        Lines((((0, 2), (0, 6.2)),), Pen(ink, 1.2)),
        Area((crown,), mix(ground, ink, 0.5), Pen(ink, 0.7)),
        Disc((-1.1, -2.7), 2.1, mix(ground, ink, 0.22)),
    )


def _reeds(ground: str, ink: str) -> Glyph:
    blades = tuple(
        ((lean * 1.3, 2.0), (lean * 2.5, -4.6 + lean * lean * 0.75)) for lean in range(-2, 3)
    )
    pools = ((-7.0, 2.4), (7.0, 2.4)), ((-3.5, 4.8), (4.5, 4.8))
    return Lines(blades, Pen(ink, 0.8)), Lines(pools, Pen(ink, 0.7))


def _dots(ground: str, ink: str) -> Glyph:
    return tuple(Disc(at, 0.8, ink) for at in ((-3.2, 1.6), (0.4, -2.8), (3.4, 2.2)))


def _wave(ground: str, ink: str) -> Glyph:
    crests = tuple(oval(x, -1, 2.6, 2.2, 10, 170) for x in (-5.1, 0, 5.1))
    return (Lines(crests, Pen(ink, 0.8)),)


@dataclass(frozen=True)
class _Scatter:
    draw: Callable[[str, str], Glyph]
    count: int  # In one hex.
    reach: float  # From the glyph's middle.


_SCATTERS = {
    "peaks": _Scatter(_peak, 5, 9),
    "hills": _Scatter(_hill, 4, 8),
    "trees": _Scatter(_tree, 11, 5),
    "reeds": _Scatter(_reeds, 6, 6),
    "dots": _Scatter(_dots, 12, 4),
    "waves": _Scatter(_wave, 3, 7),
}
TERRAIN_SYMBOLS = (*_SCATTERS, HATCH)


@cache
def arrangement(kind: TerrainKind, number: int = 0) -> tuple[Group, ...]:
    """One of the ways to fill a hex with a terrain's symbol, the farthest glyph first."""
    if kind.symbol not in _SCATTERS:
        return ()
    scatter, dice = _SCATTERS[kind.symbol], random.Random(number)
    glyph = scatter.draw(kind.color, ink_of(kind))
    turn, spread = dice.random() * 360, 27 - scatter.reach * 0.6
    # Seeds on a sunflower's spiral are evenly spaced without lining up.
    spots = [
        polar(spread * math.sqrt((seed + 0.4) / scatter.count), turn + 137.5 * seed)
        for seed in range(scatter.count)
    ]
    spots.sort(key=lambda spot: spot[1])
    return tuple(Group(glyph, spot, round(0.85 + dice.random() * 0.4, 2)) for spot in spots)


def terrain_symbols(board: Board, plan: Plan, coast: Coast, crowd: Crowd) -> Iterator[Shape]:
    """Glyphs shrink or give way where they would stand in the water or under a mark."""

    def fits(glyph: Group, centre: Point, kind: TerrainKind) -> bool:
        x, y = centre[0] + glyph.at[0], centre[1] + glyph.at[1]
        reach = _SCATTERS[kind.symbol or ""].reach * glyph.scale
        xs, ys = (
            (x - reach * 1.2, x + reach * 1.2, x),
            (y + reach * 0.6, y + reach * 0.6, y - reach),
        )
        ground = coast.water if kind.water else coast.land
        return crowd.is_free([Box.around((x, y), reach / 3, reach / 3)]) and bool(
            shapely.contains_xy(ground, xs, ys).all()
        )

    for label in sorted(board.terrain, key=lambda label: plan.centre(label)[1]):
        kind, centre = board.terrain_kinds[board.terrain[label]], plan.centre(label)
        if kind.symbol not in _SCATTERS:
            continue
        kept = []
        for glyph in arrangement(kind, random.Random(label).randrange(_ARRANGEMENTS)):
            tries = (g for g in _retreating(glyph) if fits(g, centre, kind))
            kept += islice(tries, 1)
        crowd.add([Box.around(centre, 22, 22)], 0.16)  # Names read better on open ground.
        yield Group(tuple(kept), centre)


def _retreating(glyph: Group) -> Iterator[Group]:
    yield glyph
    for nearer, smaller in (0.9, 0.75), (0.65, 0.6), (0.45, 0.5):
        yield Group(
            glyph.shapes, (glyph.at[0] * nearer, glyph.at[1] * nearer), glyph.scale * smaller
        )
