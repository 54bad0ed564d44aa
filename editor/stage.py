"""The chosen scenario as its tools and panels see it, worked out once for each compile."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QObject, Signal

from hexside.dsl.compiler import Compiled
from hexside.dsl.diagnostics import Diagnostic
from hexside.dsl.edit.scenario.flags import flags
from hexside.dsl.edit.scenario.pieces import pieces_of
from hexside.engine.ruleset import Ruleset
from hexside.engine.scenario import Scenario

from .desk import Desk, Piece, Selection
from .view.counter_art import CounterArt, looks


@dataclass(frozen=True, eq=False)
class Position:
    compiled: Compiled
    scenario: Scenario
    art: CounterArt

    @property
    def ruleset(self) -> Ruleset:
        return self.compiled.ruleset

    @cached_property
    def stacks(self) -> dict[str, list[Piece]]:
        """By hex, from the bottom up."""
        stacks: dict[str, list[Piece]] = {}
        for piece in pieces_of(self.scenario):
            if piece.unit_type in self.ruleset.unit_types:  # Broken text may name others.
                stacks.setdefault(piece.hex, []).append(piece)
        return stacks

    @cached_property
    def nations(self) -> list[str]:
        """Side by side and neutrals last, as in the game: a change of side moves no row."""
        ranks, countries = {s: n for n, s in enumerate(self.ruleset.sides)}, self.ruleset.countries
        return sorted(countries, key=lambda name: ranks.get(countries[name].side or "", len(ranks)))

    @property
    def forces(self) -> object:
        """All that the panels of counters show."""
        return self.scenario, self.art, self.ruleset.pools, self.ruleset.calendar

    @cached_property
    def flags(self) -> dict[str, list[Diagnostic]]:
        """By hex, why its counters may not start there."""
        return flags(self.compiled, self.scenario)


class Stage(QObject):
    changed = Signal()
    forces_changed = Signal()
    """Far more seldom, since most edits leave the scenario and the pools alone."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self.position: Position | None = None
        """None while no scenario is chosen."""
        desk.recompiled.connect(self._catch_up)
        self._catch_up()

    def select(self, pieces: frozenset[Piece]) -> None:
        self._desk.select(Selection(pieces=pieces))

    def select_last(self, arrivals: Iterable[tuple[str, str, str]]) -> None:
        """Selects a counter for each hex, nation and unit type, from the top of those alike."""
        stacks, chosen = self.position.stacks if self.position else {}, list[Piece]()
        for kind, count in Counter(arrivals).items():
            chosen += [each for each in stacks.get(kind[0], ()) if each[:3] == kind][-count:]
        self.select(frozenset(chosen))

    def _catch_up(self) -> None:
        compiled, scenario = self._desk.document.compiled, self._desk.document.scenario
        old, self.position = self.position, None
        if compiled and scenario:
            is_alike = old and old.art.looks == looks(compiled.ruleset, scenario)
            art = old.art if old and is_alike else CounterArt(compiled.ruleset, scenario)
            self.position = Position(compiled, scenario, art)
        self._forget_missing_pieces()
        self.changed.emit()
        if (old and old.forces) != (self.position and self.position.forces):
            self.forces_changed.emit()

    def _forget_missing_pieces(self) -> None:
        if (selection := self._desk.selection).pieces:
            stacks = self.position.stacks if self.position else {}
            kept = frozenset(each for each in selection.pieces if each in stacks.get(each.hex, ()))
            self._desk.select(Selection(selection.hexes, selection.hexside, kept))
