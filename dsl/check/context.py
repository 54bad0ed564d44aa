"""The surroundings in which one expression is checked, and the meaning of its names there."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace

from hexside.engine.layout import Layout
from hexside.engine.primitives import SPELLINGS
from hexside.engine.terms import Apply, Constant, Local
from hexside.engine.values import HEXES, Basic, Choice, Group, Type

from ..codes import Code
from ..diagnostics import MistakeError, Report, mistake, unknown
from ..names import fold, listed, nearest
from ..parse import syntax
from ..source import Site
from .literals import TYPE_NAMES, Almanac
from .places import Found, Locator
from .typed import Broken, Function, Meaning, TableShape, Typed, coerce


class EchoError(Exception):
    """Abandons an expression because a part of it is already reported."""


@dataclass(frozen=True, eq=False)
class Setting:
    """What every expression of a ruleset may depend on, apart from the names that it uses."""

    layout: Layout
    almanac: Almanac
    unit_fields: Mapping[str, Type]


@dataclass(frozen=True)
class Context:
    report: Report
    setting: Setting
    site: Site
    look_up: Callable[[str], tuple[Meaning, ...]]
    known_names: Callable[[], Iterable[str]]
    locals: Mapping[str, Type] = field(default_factory=dict)

    def binding(self, name: str, kind: Type) -> Context:
        return replace(self, locals={**self.locals, name: kind})

    def error(
        self, code: Code, node: syntax.Node, cause: str, hint: str | None = None
    ) -> MistakeError:
        return mistake(code, self.site.span(node.extent), cause, hint)

    def meanings(self, name: syntax.Name) -> tuple[Meaning, ...]:
        found = self.look_up(name.text)
        if found and isinstance(found[0], Broken):
            raise EchoError
        return found

    def values(self, name: syntax.Name, hint: Type | None) -> list[Typed]:
        """What a name can stand for, likeliest first. The ruleset's names hide built-in ones."""
        if name.text in self.locals and not name.quoted:
            return [Typed(Local(name.text), self.locals[name.text])]
        if name.quoted and hint is Basic.TEXT:
            return [Typed(Constant(name.text), Basic.TEXT)]
        if isinstance(hint, Choice) and (option := option_named(hint, name.text)):
            return [Typed(Constant(option), hint)]
        if self.setting.layout.grid.read(name.text):
            named = [m for m in self.meanings(name) if isinstance(m, Typed)]
            return named or [Typed(Constant(self.locator().hex(name)), Basic.HEX)]

        found = [meaning for meaning in self.meanings(name) if isinstance(meaning, Typed)]
        found += [
            Typed(Apply(spelling.primitive, (), name.extent), spelling.gives)
            for spelling in SPELLINGS.get(name.text, ())
            if not spelling.parameters
        ]
        if not found:
            raise self._no_value(name, hint)
        return sorted(found, key=lambda value: _misfit(value, hint))

    def type_named(self, name: syntax.Name) -> Type:
        """A built-in type; or a table, which stands for the type of its row headings."""
        if name.text in TYPE_NAMES:
            return TYPE_NAMES[name.text]
        for meaning in self.meanings(name):
            if isinstance(meaning, TableShape):
                return meaning.keys[0]
        span, hint = self.site.span(name.extent), f"There are {listed([*TYPE_NAMES], most=20)}."
        raise MistakeError(unknown(Code.UNKNOWN_NAME, span, "type", name.text, TYPE_NAMES, hint))

    def locator(self) -> Locator:
        def find(name: str) -> Found:
            for meaning in self.look_up(name):
                match meaning:
                    case Typed(Constant(str(label)), Basic.HEX):
                        return Found(label)
            return Found()

        return Locator(self.report, self.setting.layout, self.site, find, self.known_names)

    def unknown(self, what: str, name: syntax.Name, known: Iterable[str]) -> MistakeError:
        span = self.site.span(name.extent)
        hint = "To subtract, put spaces round the minus." if "-" in name.text else None
        return MistakeError(unknown(Code.UNKNOWN_NAME, span, what, name.text, known, hint))

    def _no_value(self, name: syntax.Name, hint: Type | None) -> MistakeError:
        for meaning in self.meanings(name):
            if isinstance(meaning, TableShape):
                cause = f"The table `{name.text}` needs a key, as in `{name.text}[...]`."
                return self.error(Code.WRONG_ARGUMENTS, name, cause)
        if name.text in SPELLINGS or any(isinstance(m, Function) for m in self.meanings(name)):
            cause = f"`{name.text}` needs its arguments, as in `{name.text}(...)`."
            return self.error(Code.WRONG_ARGUMENTS, name, cause)
        if isinstance(hint, Choice):
            span, options = self.site.span(name.extent), hint.options
            advice = f"It can be {listed(options, 'or')}."
            return MistakeError(
                unknown(Code.UNKNOWN_NAME, span, "choice", name.text, options, advice)
            )
        known = [*self.locals, *self.known_names(), *filter(str.isidentifier, SPELLINGS)]
        near = nearest(name.text, known)
        # Of several near names, prefer those of the type that is wanted.
        fitting = [
            other
            for other in near
            for meaning in self.look_up(other)
            if hint and isinstance(meaning, Typed) and coerce(meaning, hint)
        ]
        nouns = {Basic.HEX: "place", Basic.COUNTRY: "country", Basic.SIDE: "side", HEXES: "place"}
        return self.unknown(nouns.get(hint or Basic.NONE, "value"), name, fitting or known)


def option_named(choice: Choice, name: str) -> str | None:
    return next((option for option in choice.options if fold(option) == fold(name)), None)


def _misfit(value: Typed, hint: Type | None) -> int:
    """Where hexes are wanted, a country comes before a city of the same name."""
    if hint is None or value.type == hint:
        return 0
    if coerce(value, hint):
        return 1 + (isinstance(hint, Group) and value.type is Basic.HEX)
    return 3
