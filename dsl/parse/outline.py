"""Cuts a file into statements and blocks, so that each is parsed, and can fail, by itself."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from .. import limits
from ..codes import Code
from ..diagnostics import Diagnostic, Report, mistake
from ..source import Source, Span
from .tokens import Kind, Token, tokenize

_HEADERS = frozenset(
    {"variant", "with", "procedure", "sequence", "action", "trigger", "example"}
    | {"if", "else", "for", "while", "repeat", "as", "secretly", "after"}
)
_OPENERS = (_HEADERS - {"if", "else", "for"}) | frozenset(
    {"requires", "excludes", "overrides", "preset", "let", "state", "choices", "insert"}
    | {"extend", "replace", "remove", "reroute", "forbid", "modify", "victory", "setup"}
    | {"set", "add", "subtract", "create", "destroy", "roll", "draw", "choose", "expect"}
)
_CONNECTIVES = frozenset(
    {"and", "or", "+", "-", "*", "/", "==", "where", "for", "then", "else", "when", "until"}
    | {"usually", "seen", "beside", "once", "before", "after", "by", "at", "is", "plus"}
    | {"minus", "times", "<", "<=", ">", ">=", "!=", "in", "of", "first", "last"}
)
_INFIX = frozenset(["and", "or", "in", "not", "where", "for", "then", "else", "of", "except"])


@dataclass
class Piece:
    """A statement's tokens; or a block's header, with the pieces inside it."""

    tokens: list[Token]
    brace: Token | None = None
    inside: list[Piece] = field(default_factory=list)
    closer: Token | None = None

    @property
    def end(self) -> int:
        """Where its last statement ends."""
        return self.inside[-1].end if self.inside else (self.brace or self.tokens[-1]).end


def outline(report: Report, source: Source, start: int = 0, end: int | None = None) -> list[Piece]:
    lines = list(_statements(tokenize(source.text[:end], start), source))
    # Which block lost its brace shows in the indentation, but only trust that if one did.
    missing = sum(line[0].is_sign("{") - line[0].is_sign("}") for line in lines)
    top = Piece([])
    open_blocks = [top]

    def span(first: Token, last: Token) -> Span:
        return Span(source, first.start, last.end)

    indent = partial(indent_of, source)

    def abandon(block: Piece) -> None:
        assert block.brace
        header = span((block.tokens or [block.brace])[0], block.brace)
        name = " ".join(token.text for token in block.tokens[:2]) or "{"
        cause = f"The block `{name}` is never closed."
        report.add(Diagnostic(Code.UNCLOSED, header, cause, "End it with a `}`."))

    for line in lines:
        first = line[0]
        while missing > 0 and (brace := open_blocks[-1].brace):
            inset = indent(first) - indent((open_blocks[-1].tokens or [brace])[0])
            inner = open_blocks[-1].inside
            flush = not inner or indent((inner[0].tokens or [brace])[0]) <= indent(brace)
            if first.is_sign("{") or flush or inset > (-1 if first.is_sign("}") else 0):
                break
            abandon(open_blocks.pop())
            missing -= 1

        siblings = open_blocks[-1].inside
        if first.is_sign("{"):
            if len(open_blocks) > limits.NESTING:
                cause = f"Blocks are nested over {limits.NESTING} deep."
                raise mistake(Code.TOO_LARGE, span(first, first), cause)
            if not siblings or siblings[-1].brace:
                siblings.append(Piece([]))
            siblings[-1].brace = first
            open_blocks.append(siblings[-1])
        elif not first.is_sign("}"):
            siblings.append(Piece(line))
        elif len(open_blocks) > 1:
            open_blocks.pop().closer = first
        elif not any(_lacks_brace(piece) for piece in _all(top)):
            report.add(Diagnostic(Code.SYNTAX, span(first, first), "This `}` closes no block."))

    for block in open_blocks[1:]:
        abandon(block)
    return top.inside


def _all(block: Piece) -> Iterator[Piece]:
    for piece in block.inside:
        yield piece
        yield from _all(piece)


def indent_of(source: Source, token: Token) -> int:
    line = source.line(source.position(token.start)[0]).expandtabs(4)
    return len(line) - len(line.lstrip())


def is_header(tokens: list[Token]) -> bool:
    words = [token.text.lower() for token in tokens[:2] if token.kind == Kind.NAME]
    return bool(words) and words[words[0] == "replace" and len(words) > 1] in _HEADERS


def _lacks_brace(piece: Piece) -> bool:
    return is_header(piece.tokens) and not piece.brace


def _statements(tokens: list[Token], source: Source) -> Iterator[list[Token]]:
    """Each statement's tokens. A brace is a statement by itself."""
    current: list[Token] = []
    depth = 0
    for index, token in enumerate(tokens):
        if token.kind == Kind.NEWLINE:
            is_open = bool(current) and (depth > 0 or _dangles(current))
            ends = not is_open or _starts_statement(tokens, index, current, depth)
            ends = ends and not (current and _is_continued(source, current[0], tokens, index))
        elif token.kind == Kind.SIGN and token.text in "{}":
            # A brace after `=` or `:` is a list in the wrong brackets: one error, not a block.
            listing = depth > 0 if token.text == "}" else _in_body(current)
            ends = not (listing and _on_one_line(tokens, index, current))
            if not ends:
                depth += 1 if token.text == "{" else -1
                current.append(token)
        else:
            ends = False
            current.append(token)
            if token.kind == Kind.SIGN:
                depth += (token.text in "([") - (token.text in ")]")
        if ends:
            if current:
                yield current
            if token.kind == Kind.SIGN:
                yield [token]
            current, depth = [], 0
    if current:
        yield current


def _dangles(statement: list[Token]) -> bool:
    last = statement[-1]
    if last.kind != Kind.NAME:
        return last.is_sign(",", ":", "=", "+")
    # A modifier's stage follows its pattern. Anywhere else, those words may be names.
    follows_pattern = len(statement) > 1 and statement[-2].is_sign(")")
    return last.text in ("and", "or") or (follows_pattern and last.text in ("is", "plus", "minus"))


def _is_continued(source: Source, first: Token, tokens: list[Token], newline: int) -> bool:
    """Whether the next line is indented further, and starts as no statement usually does."""
    ahead = (tokens[index] for index in range(newline, len(tokens)))
    token = next((each for each in ahead if each.kind != Kind.NEWLINE), None)
    if token is None or (token.kind != Kind.STRING and token.text.lower() not in _CONNECTIVES):
        return False
    # Under a header that lacks its brace, these start the statements of its block.
    is_unopened = token.text.lower() in _HEADERS and first.text.lower() in _HEADERS - {"trigger"}
    line_end = source.text.find("\n", token.start)
    has_block = "{" in source.text[token.start : None if line_end < 0 else line_end].split("#")[0]
    is_loop = token.text.lower() in ("for", "after") and has_block and not is_header([first])
    is_loop = is_loop and first.text.lower() != "replace"
    return not (is_unopened or is_loop) and indent_of(source, token) > indent_of(source, first)


def _in_body(tokens: list[Token]) -> bool:
    return not is_header(tokens) and any(token.is_sign(":", "=") for token in tokens)


def _on_one_line(tokens: list[Token], index: int, current: list[Token]) -> bool:
    """Whether a brace shares its line with the statement so far, or pairs with one inside it."""
    return tokens[index - 1].kind != Kind.NEWLINE or any(t.is_sign("{") for t in current)


def _starts_statement(tokens: list[Token], newline: int, current: list[Token], depth: int) -> bool:
    """Whether a line is plainly a new statement, although the one before it is unfinished."""
    match tokens[newline + 1 : newline + 5]:
        case [Token(Kind.NAME), Token(Kind.NAME | Kind.STRING), Token(_, ":" | "also"), *_]:
            return True
        case [Token(Kind.NAME, word, start), Token(Kind.NAME | Kind.STRING, second), *_] if (
            second not in _INFIX
        ):
            # No list has two names side by side, but a name that lacks its quotes is indented.
            flush = start == tokens[newline].end and word not in _INFIX | {"if", "from"}
            return word.lower() in _OPENERS or flush
        case [Token(Kind.NAME), Token(Kind.SIGN, ":"), *_]:
            # In the brackets before `=`, this is a parameter.
            return depth == 0 or any(token.is_sign("=") for token in current)
    return False
