"""What can follow a dot in a rule that is still being typed, and so has no tree."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from hexside.engine.primitives import SPELLINGS
from hexside.engine.rules import Definition, Named, Variable, spoken
from hexside.engine.terms import Constant
from hexside.engine.values import Basic, Group, Type

from ..check import expressions
from ..check.fields import fields_of
from ..check.literals import TYPE_NAMES
from ..check.typed import Typed
from ..compiler import Compiled
from ..diagnostics import Report
from ..parse.parser import parse_expression
from ..parse.tokens import Kind, Token
from ..source import Site, Source, Span
from .words import Word, of_sort


def fields_after(compiled: Compiled, text: str, tokens: Sequence[Token], dot: int) -> list[Word]:
    """`tokens` are those of the whole rule. Where the type cannot be told, every field."""
    guess = _Guess(compiled, Source("", text), tokens)
    owner = guess.type_of(_operand_before(tokens, dot), dot, frozenset())
    functions = (
        Word(spoken(name), "let" if isinstance(rule, Definition) else "state")
        for name, rule in compiled.ruleset.definitions.items()
        if isinstance(rule, Definition | Variable) and len(rule.parameters) == 1
        if owner in (None, rule.parameters[0][1])
    )
    if owner is None:
        built_in = (spelt[1:] for spelt in SPELLINGS if spelt.startswith("."))
        return [*of_sort("field", (*built_in, *compiled.ruleset.unit_fields)), *functions]
    own = fields_of(Typed(Constant(None), owner), guess.context.setting, (0, 0))
    return [*of_sort("field", own), *functions]


class _Guess:
    """Asks the checker, after typing each local name from the tokens that seem to bind it."""

    def __init__(self, compiled: Compiled, source: Source, tokens: Sequence[Token]) -> None:
        self._rules, self._source, self._tokens = compiled.ruleset.definitions, source, tokens
        self.context = compiled.lowering.definitions.outside(Report(), Site(source, 0), "")

    def type_of(self, start: int, end: int, sought: frozenset[str]) -> Type | None:
        """Of the expression that these tokens make."""
        if not (run := self._tokens[start:end]):
            return None
        context = self.context
        for name in {token.text for token in run if token.kind == Kind.NAME} - sought:
            if bound := next(filter(None, self._bindings(name, start, sought | {name})), None):
                context = context.binding(name, bound)
        with Report().recovering():
            span = Span(self._source, run[0].start, run[-1].end)
            tree = parse_expression(span, context.site)[0]
            typed = context.attempt(tree, lambda: expressions.infer(context, tree))
            return typed.type if typed else None
        return None

    def _bindings(self, name: str, near: int, sought: frozenset[str]) -> Iterator[Type | None]:
        tokens = self._tokens
        uses = (n for n, token in enumerate(tokens) if token[:2] == (Kind.NAME, name))
        for index in sorted(uses, key=lambda n: abs(n - near)):
            before = tokens[index - 1].text if index else ""
            match tokens[index + 1 : index + 3]:
                case [Token(Kind.SIGN, ":"), Token(Kind.NAME, written)]:
                    yield TYPE_NAMES.get(written)
                case [Token(Kind.SIGN, "="), _] if before == "create":
                    yield Basic.UNIT
                case [Token(Kind.SIGN, "="), _] if before == "let":
                    yield self.type_of(index + 2, _operand_after(tokens, index + 2), sought)
                case [Token(Kind.NAME, "in"), _]:
                    group = self.type_of(index + 2, _operand_after(tokens, index + 2), sought)
                    yield group.member if isinstance(group, Group) else group and Basic.HEX
                case _ if before in ("(", ","):
                    yield self._parameter(index)

    def _parameter(self, index: int) -> Type | None:
        """For a name that stands as an argument, as those of a pattern do."""
        first = index
        while first > 2 and self._tokens[first - 1].is_sign(","):
            first -= 2
        is_call = first > 1 and self._tokens[first - 1].is_sign("(")
        rule = self._rules.get(self._tokens[first - 2].text) if is_call else None
        parameters = rule.parameters[(index - first) // 2 :] if isinstance(rule, Named) else ()
        return parameters[0][1] if parameters else None


def _operand_before(tokens: Sequence[Token], dot: int) -> int:
    """Where a chain such as `first(units).hex` starts."""
    return dot - _chain_length(tokens[:dot][::-1], opening=")]", closing="([")


def _operand_after(tokens: Sequence[Token], start: int) -> int:
    return start + _chain_length(tokens[start:], opening="([", closing=")]")


def _chain_length(tokens: Sequence[Token], opening: str, closing: str) -> int:
    """How many tokens run on with no space between them, outside brackets."""
    depth = 0
    for count, (token, following) in enumerate(pairwise(tokens), 1):
        depth += token.is_sign(*opening) - token.is_sign(*closing)
        touches = token.end == following.start or token.start == following.end
        is_link = following.is_sign(".", *opening) or following.kind in (Kind.NAME, Kind.NUMBER)
        if depth <= 0 and not (touches and is_link):
            return count
    return len(tokens)
