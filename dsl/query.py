"""Answers one expression about a compiled ruleset."""

from hexside.engine.evaluate import evaluate
from hexside.engine.plain import show
from hexside.engine.scenario import Scenario
from hexside.engine.world import NoPositionError, RuleError, World

from .blame import explain_absence
from .codes import Code
from .compiler import Compiled
from .diagnostics import CompileError, Diagnostic, Note, Report
from .names import listed
from .parse import syntax
from .parse.parser import parse_expression
from .read.text import typed_text
from .source import Site, Span


def answer(compiled: Compiled, expression: str, scenario: Scenario | None) -> str:
    """The expression's value as text. Raises CompileError if it has none."""
    source = typed_text(expression, "<expression>")
    whole = Span(source, 0, len(source.text))
    definitions, report, typed = compiled.lowering.definitions, Report(), None
    with report.recovering():
        # A shell eats the quotes round a name with spaces, and here it can do without them.
        if " " in source.text and definitions.look_up(source.text):
            site = Site(source, 0)
            tree: syntax.Expression = syntax.Name((0, whole.end), source.text, source.text, True)
        else:
            tree, site = parse_expression(whole)
        typed = definitions.expression(report, site, tree)
    if typed is None:
        program, adopted = compiled.program, compiled.adopted
        raise CompileError(
            explain_absence(d, program, adopted, "Add `--with {names}`.")
            for d in report.diagnostics()
        )
    try:
        value = evaluate(typed.term, World(compiled.ruleset, scenario))
    except RuleError as error:
        raise CompileError([_located(compiled, error, whole, site)]) from None
    return show(value, typed.type, compiled.ruleset)


def _located(compiled: Compiled, error: RuleError, whole: Span, site: Site) -> Diagnostic:
    declared = compiled.lowering.definitions.declared.get(error.definition or "")
    span = (declared.site if declared else site).span(error.extent) if error.extent else whole
    notes = (Note(whole, "while working this out"),) if declared else ()
    hint = None
    if isinstance(error, NoPositionError):
        names = listed([f"`--scenario {name}`" for name in compiled.ruleset.scenarios], "or")
        hint = f"Add {names}." if names else "Describe one under `scenarios` in a YAML file."
    return Diagnostic(Code.EVALUATION, span, str(error), hint, notes)
