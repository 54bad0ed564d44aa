"""Runs the lowering stages in order, remembering each: a variant redoes only what it touches."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from hexside.engine.scenario import Scenario
from hexside.engine.values import Basic, Type

from ..check.context import Setting
from ..check.definitions import Definitions
from ..check.places import Found
from ..diagnostics import Report
from ..link.map_statements import Role
from ..link.program import InForce
from ..memo import Memo
from ..names import fold
from .board import Artwork, lower_board
from .cells import Cells, Dictionary
from .forces import lower_pool, lower_unit_fields, lower_unit_type
from .geography import lower_geography
from .grid import lower_layout
from .roster import lower_almanac, lower_countries, lower_key, names_of
from .scenarios import Draft, assemble, draft_scenario, lineage
from .tables import lower_table
from .vocabulary import Vocabulary

Inputs = TypeVarTuple("Inputs")
Result = TypeVar("Result")

_NAMED: dict[Type, tuple[str, str]] = {
    Basic.COUNTRY: ("country", "country"),
    Basic.SIDE: ("side", "side"),
    Basic.TERRAIN: ("terrain kind", "terrain"),
    Basic.UNIT_TYPE: ("unit type", "unit type"),
}


class Lowering:
    """Everything in force for one selection of variants, as the engine's objects."""

    def __init__(self, report: Report, memo: Memo, in_force: InForce) -> None:
        self._report, self._memo = report, memo
        of, statements = in_force.of, in_force.statements
        self.in_force = in_force

        names = {
            t: memo.run(report, names_of, sort, of(kind)) for t, (kind, sort) in _NAMED.items()
        }
        key = memo.run(report, lower_key, of("terrain kind"), of("feature kind"))
        layout = memo.run(report, lower_layout, of("grid"), statements[Role.EXTENT])
        almanac = memo.run(report, lower_almanac, of("calendar"))
        geography = memo.run(
            report,
            lower_geography,
            memo,
            layout,
            key,
            names[Basic.COUNTRY],
            (in_force.named[Role.PLACE], statements[Role.PLACE]),
            (in_force.named[Role.REGION], statements[Role.REGION]),
            statements[Role.TERRITORY] + statements[Role.NO_TERRITORY],
        )
        art = Artwork(
            statements[Role.EXTENT],
            statements[Role.TERRAIN],
            statements[Role.MARK],
            statements[Role.EDGE],
            in_force.named[Role.LINE],
            statements[Role.LINE],
        )
        self.board, lines = memo.run(report, lower_board, geography, key, names[Basic.TERRAIN], art)
        self.calendar = almanac.calendar
        self.countries = memo.run(report, lower_countries, of("country"), names[Basic.SIDE])

        self._atlas = geography.atlas
        self._dictionary = memo.keep(
            "dictionary",
            (layout, almanac, *names.values()),
            lambda: Dictionary(layout, almanac, names),
        )
        self.unit_fields = fields = memo.run(report, lower_unit_fields, of("unit field"))
        unit_types = (
            self._read(each.name, lower_unit_type, each, fields) for each in of("unit type")
        )
        self.unit_types = {each.name: each for each in unit_types if each}
        pools = (self._read("", lower_pool, each) for each in in_force.entries.get("pool", ()))
        self.pools = dict(each for each in pools if each)
        tables = (self._read(each.name, lower_table, each) for each in of("table"))
        self.tables = {each.name: each for each in tables if each}

        by_name = {fold(name): table for name, table in self.tables.items()}
        words = Vocabulary(self._dictionary, geography, lines, key, by_name)
        setting = memo.keep(
            "setting", (layout, almanac, fields), lambda: Setting(layout, almanac, fields.types)
        )
        self.definitions = Definitions(
            report, memo, setting, in_force.definitions, words.meanings, words.names
        )
        self.scenarios = self._scenarios()

    def _scenarios(self) -> dict[str, Scenario]:
        declared, sound = self.definitions.declared, self.definitions.sound
        states = tuple((n, d.gives) for n, d in sound.items() if declared[n].kind == "state")
        self._report.doubt(*(name for name in declared if name not in sound))
        entries = self.in_force.of("scenario")
        drafts = {
            each: self._read(each.name, draft_scenario, each, states) or Draft() for each in entries
        }
        scenarios = {}
        for entry in entries:
            with self._report.recovering():
                chain = [(each, drafts[each]) for each in lineage(entry, entries)]
                scenarios[entry.name] = assemble(
                    self._report, chain, self.countries, self.pools, self.calendar
                )
        return scenarios

    def _read(
        self, name: str, lower: Callable[[Cells, *Inputs], Result], *inputs: *Inputs
    ) -> Result | None:
        """Lowers one YAML entry; remembered while the places that it names stay put."""

        def compute(report: Report, find: Callable[[str], Found]) -> Result | None:
            with report.recovering(name):
                return lower(
                    Cells(report, self._dictionary, find, self._atlas.known_names), *inputs
                )
            return None

        key = self._dictionary, inputs
        return self._memo.trace(self._report, lower.__name__, key, self._atlas.find, compute)
