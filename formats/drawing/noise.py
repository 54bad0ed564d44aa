"""Irregularity that depends on position alone, so that an edit redraws only its surroundings."""

import random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]

_PERIOD = 128
_SEEDED = random.Random(0)
_LATTICE = np.array([[_SEEDED.random() * 2 - 1 for _ in range(_PERIOD)] for _ in range(_PERIOD)])


def noise(x: Floats, y: Floats, wavelength: float, octaves: int = 1, fade: float = 0.5) -> Floats:
    """Smooth values about 0. Each octave is twice as fine as the last, and `fade` as strong."""
    total = np.zeros_like(x)
    u, v = x / wavelength, y / wavelength
    for octave in range(octaves):
        u, v = 0.8 * u - 0.6 * v + 17.3, 0.6 * u + 0.8 * v + 5.9  # Turning hides the lattice.
        total += fade**octave * _smooth(u * 2**octave, v * 2**octave)
    return total


def warp(points: Floats, reach: float, wavelength: float, octaves: int = 2) -> Floats:
    """The points, each pushed about `reach` at most, and nearly as its neighbours are."""
    x, y = points.T
    push = noise(x, y, wavelength, octaves), noise(y + 1000, x, wavelength, octaves)
    return points + reach * np.column_stack(push)


def _smooth(x: Floats, y: Floats) -> Floats:
    column, row = np.floor(x).astype(int), np.floor(y).astype(int)
    s, t = x - column, y - row
    s, t = s * s * (3 - 2 * s), t * t * (3 - 2 * t)

    def along(line: NDArray[np.int64]) -> Floats:
        west, east = (_LATTICE[line % _PERIOD, c % _PERIOD] for c in (column, column + 1))
        return np.asarray(west + (east - west) * s)

    north, south = along(row), along(row + 1)
    return np.asarray(north + (south - north) * t)
