"""Where the members of a YAML list or mapping lie, and which of them a new value keeps."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from ...read.nodes import Mapping, Node, Scalar, Sequence
from .yaml_writing import Body, Data, plain

_COMMENT = re.compile(r"#[^\n]*")
_COLON = re.compile(r"(\s*:)?")
_BLANK = re.compile(r"(?:\s|#[^\n]*)*")


class Member(NamedTuple):
    start: int
    head_end: int
    """After its colon or dash."""
    key: Scalar | None
    value: Node


class Wanted(NamedTuple):
    key: str | None
    value: Data


def members_of(node: Mapping | Sequence, is_block: bool) -> list[Member]:
    text = node.span.source.text
    if isinstance(node, Mapping):
        return [Member(k.span.start, _past(_COLON, text, k.span.end), k, v) for k, v in node]
    if not is_block:
        return [Member(item.span.start, item.span.start, None, item) for item in node.items]
    ends = [node.span.start, *map(end_of, node.items[:-1])]
    dashes = (_past(_BLANK, text, end) for end in ends)
    return [Member(at, at + 1, None, item) for at, item in zip(dashes, node.items, strict=True)]


def end_of(node: Node) -> int:
    """Before the blank lines that a `|` or `>` scalar takes in."""
    return node.span.start + len(node.span.text.rstrip())


def line_end(node: Node) -> int:
    text = node.span.source.text
    return found if (found := text.find("\n", end_of(node))) >= 0 else len(text)


def scalars_in(node: Node, but: tuple[str, ...] = ()) -> Iterator[Scalar]:
    """Keys too, in the order of the text. The keys `but` are passed over, with their values."""
    match node:
        case Scalar():
            yield node
        case Sequence(items):
            yield from (each for item in items for each in scalars_in(item, but))
        case Mapping():
            for key, value in node:
                yield from () if key.text in but else (key, *scalars_in(value, but))


def comments_in(member: Member, end: int) -> list[str]:
    text, found, done = member.value.span.source.text, [], member.head_end
    for each in scalars_in(member.value):
        found += _COMMENT.findall(text, done, each.span.start)
        done = each.span.end
    return found + _COMMENT.findall(text, done, end)


def paired(
    members: list[Member], data: list[Data] | Body
) -> Iterator[tuple[Member | None, Wanted | None]]:
    """In order. A key that stands where another has gone is taken for its new name."""
    if isinstance(data, dict):
        old = [each.key.text for each in members if each.key]
        kept, known = (key for key in old if key in data), set(old)
        new = [next(kept) if key in known else key for key in data]
        wanted = [Wanted(key, data[key]) for key in new]
    else:
        old, new = [repr(plain(each.value)) for each in members], list(map(repr, data))
        wanted = [Wanted(None, item) for item in data]
        if len(old) == len(new):
            old = new
    for _, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        yield from zip_longest(members[a:b], wanted[c:d])


def _past(pattern: re.Pattern[str], text: str, offset: int) -> int:
    found = pattern.match(text, offset)
    return found.end() if found else offset
