"""Classes the tokens of a line for highlighting. It needs no compile, so broken text has it too."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from ..names import fold
from ..parse.builder import DIRECTIONS
from ..parse.tokens import Kind, Token, tokenize
from .words import CHANGES, DEFINERS, keywords


class Class(Enum):
    COMMENT = auto()
    KEYWORD = auto()
    KIND = auto()
    """What a map statement draws; in YAML, a key."""
    DEFINITION = auto()
    CALL = auto()
    DIRECTION = auto()
    NUMBER = auto()
    """Dice and hex labels too."""
    TEXT = auto()


class Classed(NamedTuple):
    start: int
    end: int
    sort: Class


_LABEL = re.compile("[A-Z]{1,3}[0-9]+")
_NOTHING = Token(Kind.NEWLINE, "", 0, 0)
_YAML_TOKEN = re.compile(
    r"""(?P<COMMENT> (?<!\S)\#.* )
      | (?P<KEYWORD> ^(?:---|\.\.\.)(?!\S) )
      | (?P<KIND>    (?:"[^"]*" | '[^']*' | (?!-\s)[^\s"'\#,\[\]{}:][^\#,\[\]{}:]{0,80}+)
                     (?=:(?!\S)) )
      | (?P<TEXT>    "(?:\\.|[^"\\])*"? | '[^']*'? )
      | (?P<NUMBER>  (?:[-+]?[0-9][0-9.:/%]* | [A-Z]{1,3}[0-9]+(?:\.\.\w+)? | true | false) (?!\w) )
      | \w[\w'’]*""",
    re.VERBOSE,
)


def classes_in_rules(line: str) -> Iterator[Classed]:
    tokens = tokenize(line)
    kind_at = _kind_at(tokens)
    padded = [_NOTHING, *tokens, _NOTHING]
    for index, (before, token, after) in enumerate(zip(padded, tokens, padded[2:], strict=False)):
        if index == kind_at:
            yield Classed(token.start, token.end, Class.KIND)
        elif kind_at is not None and index == kind_at + 1 and token.kind != Kind.SIGN:
            yield Classed(token.start, token.end, Class.DEFINITION)
        elif sort := _class_of(before, token, after, opens=_opens(tokens, index - 1)):
            yield Classed(token.start, token.end, sort)
    if (start := line.find("#", tokens[-1].end if tokens else 0)) >= 0:
        yield Classed(start, len(line), Class.COMMENT)


def classes_in_yaml(line: str) -> Iterator[Classed]:
    for found in _YAML_TOKEN.finditer(line):
        if found.lastgroup:
            yield Classed(*found.span(), Class[found.lastgroup])


def _opens(tokens: list[Token], index: int) -> bool:
    """Whether a token is the first of its line, but for a word such as `replace`."""
    return index == 0 or (index == 1 and tokens[0].text.lower() in CHANGES)


def _kind_at(tokens: list[Token]) -> int | None:
    """Which token is the kind, if the line starts a map statement."""
    is_change = len(tokens) > 1 and tokens[0].text.lower() in CHANGES
    match tokens[is_change:]:
        case [Token(Kind.NAME, word), *rest] if word.lower() not in keywords():
            has_colon = any(token.text in (":", "also") for token in rest[:2])
            return int(is_change) if is_change or has_colon else None
    return None


def _class_of(before: Token, token: Token, after: Token, opens: bool) -> Class | None:
    """`opens` says whether the token before this one opens the line."""
    if token.kind in (Kind.STRING, Kind.OPEN_STRING):
        return Class.TEXT
    if token.kind != Kind.NAME:
        return None if token.kind == Kind.SIGN else Class.NUMBER
    if before.is_sign("."):
        return None
    if opens and before.text.lower() in DEFINERS:
        return Class.DEFINITION
    if after.is_sign("(") and after.start == token.end:
        return Class.CALL
    if token.text.lower() in keywords() and not after.is_sign(":"):
        return Class.KEYWORD
    # `s` and `n` are more often a side and a number.
    if fold(token.text) in DIRECTIONS and (token.text.isupper() or len(token.text) > 2):
        return Class.DIRECTION
    return Class.NUMBER if _LABEL.fullmatch(token.text) else None
