"""Feeds one statement's tokens to Lark's LALR parser."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import cast

import lark

from .. import limits
from ..codes import Code
from ..diagnostics import mistake
from ..source import Site, Source, Span
from . import syntax
from .builder import Builder
from .syntax_errors import explain
from .tokens import Kind, Token, tokenize


def parse_statement(source: Source, tokens: Sequence[Token]) -> syntax.Statement:
    return cast("syntax.Statement", _parse("statement", source, tokens))


def parse_header(source: Source, tokens: Sequence[Token]) -> syntax.Variant | syntax.Joint:
    return cast("syntax.Variant | syntax.Joint", _parse("header", source, tokens))


def parse_expression(span: Span) -> tuple[syntax.Expression, Site]:
    tree, site = _parse_fragment("expression", span)
    return cast("syntax.Expression", tree), site


def parse_selection(span: Span) -> tuple[syntax.Selection, Site]:
    tree, site = _parse_fragment("selection", span)
    return cast("syntax.Selection", tree), site


def _parse_fragment(start: str, span: Span) -> tuple[object, Site]:
    """Parses text that stands outside a rules file: in YAML, or on the command line."""
    tokens = [
        token._replace(start=token.start + span.start, end=token.end + span.start)
        for token in tokenize(span.text)
        if token.kind != Kind.NEWLINE
    ]
    if not tokens:
        raise mistake(Code.SYNTAX, span, "This is empty.")
    return _parse(start, span.source, tokens), Site(span.source, tokens[0].start)


@cache
def _lark() -> lark.Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    starts = ["statement", "header", "expression", "selection"]
    return lark.Lark(grammar, parser="lalr", lexer="basic", start=starts, transformer=Builder())


@cache
def _terminals() -> dict[str, str]:
    """The grammar's name for each keyword and sign."""
    return {terminal.pattern.value: terminal.name for terminal in _lark().terminals}


def _parse(start: str, source: Source, tokens: Sequence[Token]) -> object:
    parser = _lark().parse_interactive(start=start)
    terminals, origin = _terminals(), tokens[0].start
    taken: list[lark.Token] = []
    try:
        for kind, text, begin, end in tokens:
            if kind == Kind.SIGN:
                kind = terminals.get(text, kind)
            elif kind == Kind.NAME:
                keyword = terminals.get(text.lower())
                kind = keyword if keyword and keyword in parser.choices() else kind
            elif kind != Kind.STRING and text[0].isdigit() and len(text) > limits.DIGITS:
                cause = f"This number has more than {limits.DIGITS} digits."
                raise mistake(Code.TOO_LARGE, Span(source, begin, end), cause)
            token = lark.Token(kind, text, begin - origin, end_pos=end - origin)
            parser.feed_token(token)
            taken.append(token)
        return parser.feed_token(lark.Token("$END", ""))
    except lark.UnexpectedToken:
        raise explain(source, tokens, len(taken), _expected(start, taken)) from None


def _expected(start: str, taken: list[lark.Token]) -> set[str]:
    """What could have come next. The parser that failed has already reduced too far to say."""
    parser = _lark().parse_interactive(start=start)
    for token in taken:
        parser.feed_token(token)
    spellings = {name: text for text, name in _terminals().items()}
    return {spellings.get(name, name) for name in parser.accepts()}
