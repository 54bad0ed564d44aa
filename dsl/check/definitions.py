"""Checks `let` and `state` declarations, each when it is first needed."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from hexside.engine.terms import Apply, Constant, Definition, Invoke
from hexside.engine.values import Basic, Type

from ..codes import Code
from ..diagnostics import Diagnostic, MistakeError, Note, Report
from ..link.named import Linked
from ..link.scope import Scoped
from ..memo import Memo
from ..parse import syntax
from ..source import Site
from .context import Context, EchoError, Setting
from .expressions import check, infer
from .typed import Broken, Function, Meaning, Typed

Result = TypeVar("Result")
LookUp = Callable[[str], tuple[Meaning, ...]]


class Definitions:
    """A ruleset's definitions, in front of the names that its map and data give."""

    def __init__(
        self,
        report: Report,
        memo: Memo,
        setting: Setting,
        linked: Iterable[Linked[syntax.Definition]],
        other_meanings: LookUp,
        other_names: Callable[[], Iterable[str]],
    ) -> None:
        self._report = report
        self._memo = memo
        self._setting = setting
        self._other_meanings = other_meanings
        self._other_names = other_names
        self._open: list[str] = []
        self._checked: dict[str, Definition | None] = {}
        self.declared = {each.definition.name: each.definition for each in linked}
        self.sound = {name: found for name in self.declared if (found := self._definition(name))}

    def look_up(self, name: str) -> tuple[Meaning, ...]:
        others = self._other_meanings(name)
        if name not in self.declared:
            return others
        if (definition := self._definition(name)) is None:
            return (Broken(),)
        if definition.parameters:
            return (Function(name, definition.parameters, definition.gives), *others)
        return (Typed(Invoke(name, ()), definition.gives), *others)

    def expression(self, report: Report, site: Site, node: syntax.Expression) -> Typed | None:
        """Checks an expression that stands outside the ruleset."""
        context = self._context(report, site, self.look_up)
        return _guarded(context, node, partial(infer, context, node))

    def _definition(self, name: str) -> Definition | None:
        if name in self._open:
            self._report.add(self._circle(self._open[self._open.index(name) :]))
            return None
        if name not in self._checked:
            declared = self.declared[name]
            key, compute = (declared.parsed, self._setting), partial(self._check, declared)
            self._open.append(name)
            try:
                self._checked[name] = self._memo.trace(
                    self._report, "type", key, self.look_up, compute
                )
            finally:
                self._open.pop()
        return self._checked[name]

    def _check(
        self, declared: Scoped[syntax.Definition], report: Report, look_up: LookUp
    ) -> Definition | None:
        context = self._context(report, declared.site, look_up)
        return _guarded(context, declared.body, partial(_define, context, declared.body))

    def _context(self, report: Report, site: Site, look_up: LookUp) -> Context:
        return Context(
            report, self._setting, site, look_up, lambda: (*self.declared, *self._other_names())
        )

    def _circle(self, names: list[str]) -> Diagnostic:
        first, *others = (self.declared[name] for name in names)
        notes = tuple(Note(other.span, f"which uses `{other.name}`") for other in others)
        return Diagnostic(
            Code.CIRCULAR, first.span, f"`{first.name}` is defined in terms of itself.", None, notes
        )


def _guarded(context: Context, node: syntax.Node, run: Callable[[], Result]) -> Result | None:
    try:
        return run()
    except MistakeError as error:
        context.report.add(error.diagnostic)
    except RecursionError:
        cause = "This expression, or the chain of definitions behind it, is too long."
        context.report.add(context.error(Code.TOO_LARGE, node, cause).diagnostic)
    except EchoError:
        pass
    return None


def _define(context: Context, tree: syntax.Definition) -> Definition:
    assert tree.body
    parameters: dict[str, Type] = {}
    for name, type_name in tree.parameters:
        if name.text in parameters:
            raise context.error(Code.DUPLICATE, name, f"Two parameters are called `{name.text}`.")
        parameters[name.text] = context.type_named(type_name)
        context = context.binding(name.text, parameters[name.text])
    if tree.gives:
        value = check(context, tree.body, context.type_named(tree.gives))
    else:
        value = infer(context, tree.body)
    term = value.term
    if tree.definer == "state":
        if value.type is Basic.NONE:
            hint = f"Name its type, as in `state {tree.name.text}: hex = none`."
            raise context.error(Code.TYPE_MISMATCH, tree.body, "This state has no type.", hint)
        term = Apply("state", (Constant(tree.name.text), term))
    return Definition(tree.name.text, tuple(parameters.items()), value.type, term)
