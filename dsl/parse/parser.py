"""Feeds one statement's tokens to Lark's LALR parser."""

from collections.abc import Sequence
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import cast

import lark
from lark.parsers.lalr_analysis import Shift
from lark.parsers.lalr_interactive_parser import InteractiveParser

from .. import limits
from ..codes import Code
from ..diagnostics import mistake
from ..source import Site, Source, Span
from . import syntax
from .rule_builder import RuleBuilder
from .rule_syntax import Nested, Order
from .syntax_errors import explain
from .tokens import Kind, Token, tokenize

_OUTSIDE, _INSIDE = ("statement", "header"), ("order", "opening")
_NO_DIRECTIONS = ("then", "times", "to", "from", "do", "unless", "if", "when", "turns", "is")


def parse_statement(source: Source, tokens: Sequence[Token]) -> syntax.Statement:
    return cast("syntax.Statement", _parse("statement", Site(source, tokens[0].start), tokens))


def parse_header(
    source: Source, tokens: Sequence[Token]
) -> syntax.Variant | syntax.Joint | syntax.Statement:
    header = _parse("header", Site(source, tokens[0].start), tokens)
    return cast("syntax.Variant | syntax.Joint | syntax.Statement", header)


def parse_order(site: Site, tokens: Sequence[Token]) -> Order | str:
    """A statement of the rule at `site`, or the reason of an `assumed`."""
    return cast("Order | str", _parse("order", site, tokens))


def parse_opening(site: Site, tokens: Sequence[Token]) -> Nested:
    return cast("Nested", _parse("opening", site, tokens))


def parse_expression(span: Span, site: Site | None = None) -> tuple[syntax.Expression, Site]:
    tree, site = _parse_fragment("expression", span, site)
    return cast("syntax.Expression", tree), site


def parse_selection(span: Span) -> tuple[syntax.Selection, Site]:
    tree, site = _parse_fragment("selection", span, None)
    return cast("syntax.Selection", tree), site


def _parse_fragment(start: str, span: Span, site: Site | None) -> tuple[object, Site]:
    """Parses text that is no statement of a rules file: in YAML, in quotes, or in a command."""
    tokens = [
        token._replace(start=token.start + span.start, end=token.end + span.start)
        for token in tokenize(span.text)
        if token.kind != Kind.NEWLINE
    ]
    if not tokens:
        raise mistake(Code.SYNTAX, span, "This is empty.")
    site = site or Site(span.source, tokens[0].start)
    return _parse(start, site, tokens), site


@cache
def _lark() -> lark.Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    starts = [*_OUTSIDE, *_INSIDE, "expression", "selection"]
    return lark.Lark(grammar, parser="lalr", lexer="basic", start=starts, transformer=RuleBuilder())


@cache
def _terminals() -> dict[str, str]:
    """The grammar's name for each keyword and sign."""
    return {terminal.pattern.value: terminal.name for terminal in _lark().terminals}


@cache
def opening_words(start: str) -> frozenset[str]:
    """The keywords that can start a line where one of this sort can stand."""
    starts = next((each for each in (_OUTSIDE, _INSIDE) if start in each), ())
    return frozenset(word for each in starts for word in _expected(each, []) if word.islower())


def _parse(start: str, site: Site, tokens: Sequence[Token]) -> object:
    parser = _lark().parse_interactive(start=start)
    terminals, (source, origin) = _terminals(), site
    taken: list[lark.Token] = []
    try:
        for (kind, text, begin, end), following in zip_longest(tokens, tokens[1:]):
            if kind == Kind.SIGN:
                kind = terminals.get(text, kind)
            elif kind == Kind.NAME:
                keyword = terminals.get(text.lower())
                if keyword and not (following and following.is_sign(":")):
                    kind = keyword if _takes(parser, keyword) else kind
                # After a number, a name is a direction; these words are surely meant otherwise.
                if (
                    kind == Kind.NAME
                    and text in _NO_DIRECTIONS
                    and taken[-1:]
                    and taken[-1].type == Kind.NUMBER
                ):
                    kind = Kind.SIGN
            elif kind != Kind.STRING and text[0].isdigit() and len(text) > limits.DIGITS:
                cause = f"This number has more than {limits.DIGITS} digits."
                raise mistake(Code.TOO_LARGE, Span(source, begin, end), cause)
            token = lark.Token(kind, text, begin - origin, end_pos=end - origin)
            parser.feed_token(token)
            taken.append(token)
        return parser.feed_token(lark.Token("$END", ""))
    except lark.UnexpectedToken:
        expected = _expected(start, taken)
        raise explain(source, tokens, len(taken), expected, opening_words(start)) from None


def _takes(parser: InteractiveParser, terminal: str) -> bool:
    """Whether the parser would shift this. Its own `choices` are looser, as LALR merges states."""
    table, stack = parser.parser_state.parse_conf.states, list(parser.parser_state.state_stack)
    while step := table[stack[-1]].get(terminal):
        action, rule = step
        if action is Shift:
            return True
        del stack[len(stack) - len(rule.expansion) :]
        stack.append(table[stack[-1]][rule.origin.name][1])
    return False


def _expected(start: str, taken: list[lark.Token]) -> set[str]:
    """What could have come next. The parser that failed has already reduced too far to say."""
    parser = _lark().parse_interactive(start=start)
    for token in taken:
        parser.feed_token(token)
    spellings = {name: text for text, name in _terminals().items()}
    return {spellings.get(name, name) for name in parser.accepts()}
