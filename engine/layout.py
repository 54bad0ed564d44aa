"""The hexes that a map has, and which of them touch. Outside geometry, a hex is its label."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from .geometry import Corner, Direction, Hex, ends
from .grid import Cell, Grid
from .hexset import Mesh

Hexside = tuple[str, str]
"""Two neighbours in reading order: the hexside between them, or the link through it."""


class Layout:
    def __init__(self, grid: Grid, cells: Iterable[Cell]) -> None:
        self.grid = grid
        reading_order = sorted(cells, key=(lambda c: c[::-1]) if grid.row_first else None)
        self.hexes: dict[str, Hex] = {
            label: grid.hex(cell) for cell in reading_order if (label := grid.label(cell))
        }
        self.labels: dict[Hex, str] = {at: label for label, at in self.hexes.items()}
        self._rank = {label: rank for rank, label in enumerate(self.hexes)}

    @cached_property
    def mesh(self) -> Mesh:
        """Slots run along axial rows, so that each of the six directions is one shift."""
        qs, rs = ([at[axis] for at in self.labels] or [0] for axis in (0, 1))
        left, top, width = min(qs), min(rs), max(qs) - min(qs) + 1
        slots = {label: (r - top) * width + q - left for label, (q, r) in self.hexes.items()}
        return Mesh(slots, {label: self.ordered(self.neighbours(label)) for label in self.hexes})

    def ordered(self, labels: Iterable[str]) -> tuple[str, ...]:
        """Each hex once, in reading order."""
        return tuple(sorted(set(labels), key=self._rank.__getitem__))

    def neighbours(self, label: str) -> list[str]:
        return [self.labels[at] for at in self.hexes[label].neighbours() if at in self.labels]

    def step(self, label: str, direction: Direction, count: int = 1) -> str | None:
        return self.labels.get(self.grid.orientation.step(self.hexes[label], direction, count))

    def distance(self, a: str, b: str) -> int:
        return self.hexes[a].distance(self.hexes[b])

    def within(self, reach: int, centres: Iterable[str]) -> tuple[str, ...]:
        """The hexes at most `reach` from any of `centres`, counted straight across gaps."""
        points = [self.hexes[label] for label in centres]
        if (2 * reach + 1) ** 2 > len(self.hexes):
            candidates: Iterable[Hex] = (
                at for at in self.labels if any(at.distance(point) <= reach for point in points)
            )
        else:
            candidates = (
                Hex(point.q + dq, point.r + dr)
                for point in points
                for dq in range(-reach, reach + 1)
                for dr in range(max(-reach, -reach - dq), min(reach, reach - dq) + 1)
            )
        return self.ordered(self.labels[at] for at in candidates if at in self.labels)

    def hexside(self, a: str, b: str) -> Hexside:
        return (a, b) if self._rank[a] < self._rank[b] else (b, a)

    def hexsides(self) -> Iterator[Hexside]:
        """Every hexside with a hex on both hands, in reading order."""
        for label, rank in self._rank.items():
            for other in self.ordered(self.neighbours(label)):
                if self._rank[other] > rank:
                    yield label, other

    def ends(self, hexside: Hexside) -> tuple[Corner, Corner]:
        return ends(self.hexes[hexside[0]], self.hexes[hexside[1]])
