"""The compiler's front door: opens a ruleset, and checks or compiles selections of its variants."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from hexside.engine.ruleset import Ruleset

from .blame import explain_absence, name_selection
from .diagnostics import CompileError, Diagnostic, Report, distinct
from .link.catalog import Adoptable, Preset
from .link.program import Program
from .link.scope import Variants
from .lower.inventory import rules_in_force
from .lower.roster import lower_sides
from .lower.ruleset import Lowering
from .memo import Memo
from .names import natural
from .parse.declarations import Reference
from .parse.files import read_file
from .read import folders
from .source import Span


@dataclass(frozen=True)
class Compiled:
    ruleset: Ruleset
    warnings: list[Diagnostic]
    program: Program
    adopted: Variants
    lowering: Lowering


class Project:
    """A ruleset's files, read and parsed. Opening it again with the same memo reuses all it can.

    Raises CompileError if not even the ruleset's folders can be told.
    """

    def __init__(self, ruleset: str, memo: Memo | None = None) -> None:
        self.memo = memo or Memo()
        self.memo.age()
        self._report = report = Report()
        layers: list[folders.Folder] = []
        with report.recovering():
            layers = folders.layers(report, folders.locate(ruleset))
        if not layers:
            raise CompileError(report.diagnostics())
        self.folder = layers[-1]
        files = [
            (folder.layer, read_file(report, path, self.memo))
            for folder in layers
            for path in folders.files(report, folder.path)
        ]
        self.program = Program(report, files, self.memo)
        self.catalog = self.program.catalog

    def problems(self) -> list[Diagnostic]:
        """What is wrong whichever variants are adopted."""
        return self._report.diagnostics()

    def select(self, names: Iterable[str]) -> Variants:
        """What adopting these variants and presets puts in force."""
        report = Report()
        chosen: list[Adoptable] = []
        for name in names:
            with report.recovering():
                chosen.append(self.catalog.find(Reference(name, Span.of_file(self.folder.name))))
        if report.events:
            # A mistake in a file may be what hides the variant.
            both = Report()
            both.include(self._report)
            both.include(report)
            raise CompileError(both.diagnostics())
        return self.catalog.adopt(chosen)

    def check(self, adopted: Variants) -> list[Diagnostic]:
        return self._lower(adopted)[1]

    def check_each(self) -> list[Diagnostic]:
        """Checks the base game, each variant, each preset and each joint block by itself."""
        catalog = self.catalog
        singly: list[Adoptable] = [*catalog.variants.values()]
        singly += (each for each in catalog.visible() if isinstance(each, Preset))
        selections = dict.fromkeys(
            [
                frozenset(),
                *(catalog.adopt([each]) for each in singly),
                *(d.scope.given for d in self.program.declarations() if len(d.scope.needs) > 1),
            ]
        )
        return distinct(
            name_selection(diagnostic, self.program, adopted)
            for adopted in sorted(selections, key=len)
            for diagnostic in self.check(adopted)
        )

    def compile(self, adopted: Variants) -> Compiled:
        lowering, diagnostics = self._lower(adopted)
        if lowering is None or any(d.is_error for d in diagnostics):
            raise CompileError(diagnostics)
        variants = sorted(
            (self.catalog.variants[each] for each in adopted), key=lambda v: natural(v.id.name)
        )
        ruleset = Ruleset(
            self.folder.name,
            self.folder.title,
            {variant.id.name: variant.title for variant in variants},
            lowering.board,
            lowering.calendar,
            lower_sides(lowering.in_force.of("side")),
            lowering.countries,
            lowering.unit_fields.types,
            lowering.unit_types,
            lowering.pools,
            lowering.tables,
            lowering.definitions.sound,
            lowering.scenarios,
            rules_in_force(lowering.in_force, variants),
        )
        return Compiled(ruleset, diagnostics, self.program, adopted, lowering)

    def _lower(self, adopted: Variants) -> tuple[Lowering | None, list[Diagnostic]]:
        report = Report()
        report.include(self._report)
        # Variants that exclude each other would conflict in many places, to no purpose.
        if exclusions := list(self.catalog.exclusions(adopted)):
            return None, distinct([*self.problems(), *exclusions])
        lowering = Lowering(report, self.memo, self.program.link(report, adopted))
        advice = "Add `requires {names}` to this variant, or put this in `with {names} {{ ... }}`."
        return lowering, [
            explain_absence(d, self.program, adopted, advice) for d in report.diagnostics()
        ]


def compile_ruleset(ruleset: str, variants: Iterable[str] = ()) -> Ruleset:
    project = Project(ruleset)
    return project.compile(project.select(variants)).ruleset
