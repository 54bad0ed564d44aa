"""Adds to a diagnostic what only the whole ruleset shows: which variant is missing, or to blame."""

from dataclasses import replace

from .codes import Code
from .diagnostics import Diagnostic, Note
from .link.program import Program
from .link.scope import Variants
from .names import fold
from .parse.syntax import Change

_ABSENT = (Code.UNKNOWN_NAME, Code.UNKNOWN_PLACE, Code.UNKNOWN_KIND, Code.MISSING_TARGET)


def explain_absence(
    diagnostic: Diagnostic, program: Program, adopted: Variants, advice: str
) -> Diagnostic:
    """Says so where an unknown name exists in a variant, or was removed by one."""
    if diagnostic.code not in _ABSENT or not diagnostic.rests_on:
        return diagnostic
    wanted = fold(diagnostic.rests_on[0])
    for declared in (d for d in program.declarations() if fold(d.name) == wanted):
        missing = declared.scope.needs - adopted
        if declared.change is Change.REMOVE and not missing and declared.span != diagnostic.span:
            note = Note(declared.span, f"{declared.scope} removes it")
            return replace(diagnostic, hint=None, notes=(note,), suggestions=())
        if declared.change is Change.ADD and missing:
            hint = advice.format(names=", ".join(sorted(variant.name for variant in missing)))
            note = Note(declared.span, f"only {declared.scope} has it")
            return replace(diagnostic, hint=hint, notes=(note,), suggestions=())
    return diagnostic


def name_selection(diagnostic: Diagnostic, program: Program, adopted: Variants) -> Diagnostic:
    """Points at the adopted variant, where it is the base game's text that fails under it."""
    if not adopted or diagnostic.notes:
        return diagnostic
    source, start, _ = diagnostic.span
    above = [d for d in program.declarations() if d.span.source is source and d.span.start <= start]
    if not above or max(above, key=lambda declared: declared.span.start).scope.needs:
        return diagnostic
    catalog = program.catalog
    variants = [catalog.variants[each] for each in sorted(adopted)]
    chosen = max(variants, key=lambda variant: catalog.adopt([variant]) == adopted)
    return replace(diagnostic, notes=(Note(chosen.span, "only when this is adopted"),))
