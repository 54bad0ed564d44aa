"""A scenario: a position on the board at one date."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from .values import Number, Unit, Value


@dataclass(frozen=True)
class Deployment:
    """Some of one country's units: on a hex, or to be placed anywhere in an area."""

    nation: str
    units: Mapping[str, int]
    hex: str | None
    area: tuple[str, ...] | None
    area_name: str | None


@dataclass(frozen=True, eq=False)
class Scenario:
    name: str
    title: str
    date: int
    ends: int | None
    sides: Mapping[str, str | None]
    """Every country's side in this scenario; None for a neutral."""
    control: Mapping[str, str]
    """The hexes held by a country other than their own."""
    treasury: Mapping[str, Number]
    state: Mapping[str, Value]
    setup: tuple[Deployment, ...]

    @cached_property
    def units(self) -> tuple[Unit, ...]:
        counters = (
            (group, unit_type)
            for group in self.setup
            for unit_type, count in group.units.items()
            for _ in range(count)
        )
        return tuple(
            Unit(serial, group.nation, unit_type, group.hex)
            for serial, (group, unit_type) in enumerate(counters)
        )

    @cached_property
    def stacks(self) -> Mapping[str, list[Unit]]:
        stacks: dict[str, list[Unit]] = {}
        for unit in self.units:
            if unit.hex is not None:
                stacks.setdefault(unit.hex, []).append(unit)
        return stacks
