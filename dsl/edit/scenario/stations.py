"""Where a counter can be in a scenario, and how many are in each place off the map."""

from collections import Counter
from typing import NamedTuple

from hexside.engine.forces import NO_POOL
from hexside.engine.ruleset import Ruleset
from hexside.engine.scenario import Scenario


class Station(NamedTuple):
    """On a hex; still to be placed in an area, or both; or due at a date. Else in the pool."""

    hex: str | None = None
    area: str | None = None
    date: int | None = None

    @property
    def is_set_up(self) -> bool:
        return self.hex is not None or self.area is not None


POOL = Station()


class Lot(NamedTuple):
    """Counters that nothing tells apart."""

    nation: str
    unit_type: str
    station: Station = POOL


class Piece(NamedTuple):
    """One counter on the map. Like counters in a hex are told apart by `serial`, from 0."""

    hex: str
    nation: str
    unit_type: str
    serial: int


def set_up(scenario: Scenario) -> Counter[Lot]:
    lots = Counter[Lot]()
    for group in scenario.setup:
        for unit_type, count in group.units.items():
            lots[Lot(group.nation, unit_type, Station(group.hex, group.area_name))] += count
    return lots


def in_use(scenario: Scenario, nation: str) -> Counter[str]:
    """By unit type, on the map or still to be placed."""
    return sum((Counter(g.units) for g in scenario.setup if g.nation == nation), Counter())


def in_pool(ruleset: Ruleset, scenario: Scenario, nation: str) -> Counter[str]:
    """By unit type, at the scenario's date, in use or not."""
    return ruleset.pools_in(scenario).get(nation, NO_POOL).at(scenario.date)


def available(ruleset: Ruleset, scenario: Scenario, lot: Lot) -> int | None:
    """None for no limit. It is negative if the scenario uses more than the pool holds."""
    nation, unit_type, station = lot
    if station.is_set_up:
        return set_up(scenario)[lot]
    if station.date is not None:
        additions = pool.additions if (pool := ruleset.pools.get(nation)) else {}
        return additions.get(station.date, {}).get(unit_type, 0)
    if not ruleset.pools_in(scenario):
        return None
    return in_pool(ruleset, scenario, nation)[unit_type] - in_use(scenario, nation)[unit_type]
