"""Carries counters between the panels and the map.

It follows the pointer itself: `QDrag` runs a loop of its own, which not every platform has.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QWidget

from hexside.dsl.edit.scenario.pieces import relocate
from hexside.dsl.edit.scenario.stations import Lot, Station, available
from hexside.formats.drawing.counters import SIZE

from .desk import Desk
from .stage import Stage


class Hand(QObject):
    changed = Signal()

    def __init__(self, desk: Desk, stage: Stage) -> None:
        super().__init__(desk)
        self._desk, self._stage = desk, stage
        self._targets: dict[QWidget, Callable[[QPoint], Station | None]] = {}
        self.lot: Lot | None = None
        """What a click on the map would place."""
        self.over: Station | None = None
        """Where a drag would end."""

    def may_drop_on(self, widget: QWidget, station_at: Callable[[QPoint], Station | None]) -> None:
        self._targets[widget] = station_at

    def station_at(self, on_screen: QPoint) -> Station | None:
        for widget, station_at in self._targets.items():
            if widget.visibleRegion().contains(at := widget.mapFromGlobal(on_screen)):
                return station_at(at)
        return None

    def hold(self, lot: Lot | None) -> None:
        if lot != self.lot:
            self.lot = lot
            self.changed.emit()

    def point_at(self, station: Station | None) -> None:
        if station != self.over:
            self.over = station
            self.changed.emit()

    def cursor(self, nation: str, unit_type: str) -> QCursor:
        if (position := self._stage.position) is None:
            return QCursor(Qt.CursorShape.ClosedHandCursor)
        return QCursor(position.art.picture(nation, unit_type, SIZE, 1))

    def put(self, lot: Lot, target: Station) -> None:
        """One counter. On the map it is then selected, so that any objection to it shows."""
        is_put = self._desk.perform(partial(relocate, lots=[lot], target=target))
        if is_put and target.hex:
            self._desk.tool_requested.emit("Counters")
            self._stage.select_last([(target.hex, lot.nation, lot.unit_type)])

    def put_and_keep(self, lot: Lot, target: Station) -> None:
        """Takes up the next of the lot, while there is one."""
        self.put(lot, target)
        if position := self._stage.position:
            left = available(position.ruleset, position.scenario, lot)
            self.hold(lot if left is None or left > 0 else None)
