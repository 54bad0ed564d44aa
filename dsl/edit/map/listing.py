"""Changes the list after a statement's colon, and keeps its line breaks and comments."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...lower.atlas import Statement
from ...parse.syntax import Selection
from ...parse.tokens import Kind, Token, tokenize
from ...source import Span
from ..blocks import margin_at
from ..splices import Splice, shared, spliced
from ..statements import INDENT

WIDTH = 100


class Entry(NamedTuple):
    gap: str
    """The spaces, line ends and comments before it."""
    text: str
    is_new: bool = False
    start: int = 0
    """Where an old one stands in its file."""


@dataclass(frozen=True)
class Listing:
    """A selection's items or a walk's steps, as they are written."""

    span: Span
    """The whole statement, less any `assumed`."""
    head: str
    """Up to the colon, and with it."""
    items: tuple[Entry, ...]
    excepted: tuple[Entry, ...] = ()


def listing_of(statement: Statement) -> Listing:
    tree, (source, start) = statement.body, statement.site
    names = (each for each in (tree.kind, tree.name, *tree.spellings) if each)
    text, head_end = source.text, start + max(each.extent[1] for each in names)
    if tree.body is None:
        return Listing(Span(source, start, head_end), f"{text[start:head_end]}:", ())
    colon, end = text.index(":", head_end) + 1, start + tree.body.extent[1]
    body, entries, done = text[colon:end], [], 0
    for tokens, after in _parted(body):
        first, last = tokens[0].start, tokens[-1].end
        entries.append(Entry(body[done:first], body[first:last], start=colon + first))
        done = after
    listed = len(tree.body.items) if isinstance(tree.body, Selection) else len(entries)
    end = text.index(")", start + tree.body.count.extent[1]) + 1 if tree.body.count else end
    span = Span(source, start, end)
    return Listing(span, text[start:colon], tuple(entries[:listed]), tuple(entries[listed:]))


def changed(
    entries: Sequence[Entry], instead: Mapping[int, Sequence[str]], more: Sequence[str] = ()
) -> tuple[Entry, ...]:
    """With others `instead` of some, and `more` at the end. An empty entry holds only its gap."""
    found: list[Entry] = []
    for number, entry in enumerate(entries):
        if number in instead:
            first, *rest = instead[number] or [""]
            found += Entry(entry.gap, first, True), *(Entry(" ", text, True) for text in rest)
        else:
            found.append(entry)
    return *found, *(Entry(" ", text, True) for text in more)


def reworded(entries: Sequence[Entry], texts: list[str]) -> tuple[Entry, ...]:
    """Entries for these texts, which leave alone as much of the start and end as they can."""
    old = [entry.text for entry in entries]
    start = shared(old, texts)
    tail = shared(old[start:][::-1], texts[start:][::-1])
    middle = [Entry(" ", text, True) for text in texts[start : len(texts) - tail]]
    gaps = [Entry(entry.gap, "", True) for entry in entries[start : len(old) - tail]]
    return *entries[:start], *gaps[:1], *middle, *gaps[1:], *entries[len(old) - tail :]


def substituted(listing: Listing, words: Mapping[Span, str]) -> Listing:
    """With other words in place of parts of its head and its entries."""

    def revised(entry: Entry) -> Entry:
        at, end = entry.start, entry.start + len(entry.text)
        inside = [Splice("", a - at, b - at, w) for (_, a, b), w in words.items() if at <= a < end]
        return entry._replace(text=spliced(entry.text, inside), is_new=bool(inside))

    head = revised(Entry("", listing.head, start=listing.span.start))
    first, *rest = map(revised, listing.items)
    items = first._replace(is_new=first.is_new or head.is_new), *rest
    return Listing(listing.span, head.text, items, tuple(map(revised, listing.excepted)))


def written(listing: Listing, ending: str = "") -> str:
    """The text for its span. Only a line that has changed is broken for its length."""
    (items, loose), (excepted, last) = _closed_up(listing.items), _closed_up(listing.excepted)
    homeless = _comments([Entry(loose, ""), *excepted[:1], Entry(last, "")])
    if excepted:
        # No line can start or end with `except`.
        joint, first = items.pop(), excepted.pop(0)
        is_new = joint.is_new or first.is_new
        items += Entry(joint.gap, f"{joint.text} except {first.text}", is_new), *excepted
    items[-1] = items[-1]._replace(text=items[-1].text + ending)
    source, start, end = listing.span
    text = listing.head + _flowed(items, source.position(start)[1] - 1 + len(listing.head), listing)
    if len(homeless) == 1 and not source.text[end:].partition("\n")[0].strip():
        return f"{text}  {homeless[0]}"
    return "".join(f"{comment}\n{margin_at(listing.span)}" for comment in homeless) + text


def new_statement(head: str, items: Sequence[str], width: int) -> str:
    """A list that needs several lines starts under its head, but a walk beside it."""
    lines = [f"{head}:"]
    if len(f"{head}: {', '.join(items)}") > width and not items[0].startswith("from "):
        lines.append(INDENT[1:])
    for item in items:
        if len(lines[-1]) + len(item) + 2 > width and lines[-1].endswith(","):
            lines.append(INDENT[1:])
        lines[-1] += f" {item},"
    return "\n".join(lines).removesuffix(",")


def _flowed(entries: list[Entry], column: int, listing: Listing) -> str:
    breaks = (entry.gap.rpartition("\n")[2] for entry in entries if "\n" in entry.gap)
    fresh_line = "\n" + next(breaks, margin_at(listing.span) + INDENT)
    parts, is_changed = [], False
    for gap, text, is_new, _ in entries:
        is_changed = is_new or (is_changed and "\n" not in gap)
        if is_changed and "\n" not in gap and column + len(gap + text) + 1 > WIDTH:
            gap = fresh_line
        parts.append(gap + text)
        column = (0 if "\n" in parts[-1] else column) + len(parts[-1].rpartition("\n")[2]) + 1
    return ",".join(parts)


def _closed_up(entries: Iterable[Entry]) -> tuple[list[Entry], str]:
    """Without the empty ones, whose gaps pass to the next; and the gap that is left over."""
    kept, gap = [], ""
    for entry in entries:
        if "\n" not in gap:
            gap = entry.gap
        elif "#" in entry.gap:
            gap += entry.gap.lstrip()
        if entry.text:
            kept.append(entry._replace(gap=gap))
            gap = ""
    return kept, gap


def _parted(body: str) -> Iterable[tuple[list[Token], int]]:
    """The tokens of each entry, and where the comma or `except` after it ends."""
    tokens: list[Token] = []
    for token in tokenize(body):
        is_except = token.kind == Kind.NAME and token.text.lower() == "except"
        if tokens and (is_except or token.is_sign(",")):
            yield tokens, token.end
            tokens = []
        elif token.kind != Kind.NEWLINE:
            tokens.append(token)
    yield tokens, len(body)


def _comments(entries: Iterable[Entry]) -> list[str]:
    return [comment for entry in entries for comment in re.findall("#.*", entry.gap)]
