"""A compiled ruleset: one game under one selection of variants."""

from collections.abc import Mapping
from dataclasses import dataclass

from .board import Board
from .dates import Calendar
from .forces import Country, Pool, Side, UnitType
from .rules import AnyRule
from .scenario import Scenario
from .tables import Table
from .values import Type


@dataclass(frozen=True, order=True)
class Assumption:
    """A value or reading that no source gives. `part` is empty when it is the whole rule."""

    part: str
    reason: str


@dataclass(frozen=True, order=True)
class Rule:
    """One statement in force, and the variants that brought it; none for the base game."""

    kind: str
    name: str
    variants: tuple[str, ...]
    change: str
    assumptions: tuple[Assumption, ...]


@dataclass(frozen=True, eq=False)
class Ruleset:
    name: str
    title: str
    variants: Mapping[str, str]
    """The title of each variant in force."""
    board: Board
    calendar: Calendar
    sides: Mapping[str, Side]
    countries: Mapping[str, Country]
    unit_fields: Mapping[str, Type]
    unit_types: Mapping[str, UnitType]
    pools: Mapping[str, Pool]
    tables: Mapping[str, Table]
    definitions: Mapping[str, AnyRule]
    """Every rule that runs, in the order in which triggers and victories are tried."""
    scenarios: Mapping[str, Scenario]
    rules: tuple[Rule, ...]

    def pools_in(self, scenario: Scenario) -> Mapping[str, Pool]:
        return {**self.pools, **scenario.pools}
