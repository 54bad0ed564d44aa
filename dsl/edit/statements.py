"""Adds, rewrites and removes whole statements of `.rules` files, laid out as a person would."""

import re
from collections.abc import Iterator, Sequence
from textwrap import indent

from ..diagnostics import Report
from ..link.scope import Scoped
from ..names import fold
from ..parse.outline import Piece, outline
from ..parse.tokens import Kind, tokenize
from ..source import Source, Span
from .splices import EditError, Splice
from .workspace import Workspace

_INDENT = "  "


def as_name(name: str) -> str:
    """A name as a rule must write it: in quotes unless it is one word."""
    if not name.strip() or re.search('["“”„\n]', name):
        raise EditError("A name cannot be empty, or hold a double quote.")
    tokens = tokenize(name)
    is_word = [(token.kind, token.text) for token in tokens] == [(Kind.NAME, name)]
    return name if is_word and name.lower() not in _KEYWORDS else f'"{name}"'


_KEYWORDS = {"also", "assumed", "except", "from", "go", "of", "within", "none", "true", "false"}


def add_statements(workspace: Workspace, statements: Sequence[str], file: str) -> Splice:
    """Puts them last in the active variant; or for the base game, last in `file`."""
    text, variant = "\n".join(statements), workspace.variant
    if variant is None:
        return at_end_of(workspace, file, text)
    if own := _block_of(workspace):
        return _last_in(*own, text)
    block = f"with {as_name(variant.id.name)} {{\n{indent(text, _INDENT)}\n}}"
    return at_end_of(workspace, file, block, apart=True)


def at_end_of(workspace: Workspace, file: str, text: str, apart: bool = False) -> Splice:
    """`apart` leaves a blank line before it."""
    old = workspace.texts.get(file, "")
    wanted = 2 if apart or old.rstrip().endswith("}") else 1
    breaks = len(old) - len(old.rstrip("\n"))
    gap = "\n" * max(wanted - breaks, 0) if old.strip() else ""
    return Splice(file, len(old), len(old), f"{gap}{text}\n")


def whole_span(declared: Scoped[object]) -> Span:
    """A statement from its first token to its last, less any `assumed` on the next line."""
    source, start = declared.site
    piece = next(p for p in _pieces(source) if p.tokens and p.tokens[0].start == start)
    return Span(source, start, _closer(source, piece) + 1 if piece.brace else piece.end)


def remove_statement(workspace: Workspace, declared: Scoped[object]) -> Splice:
    """With its lines and its `assumed`. A comment on its line stays."""
    source, start, end = whole_span(declared)
    if under := re.compile(r"[^\n]*\n[ \t]*assumed\b[^\n]*", re.I).match(source.text, end):
        end = under.end()
    line_start = source.text.rfind("\n", 0, start) + 1
    rest = re.compile(r"[ \t]*(\n|\Z)?").match(source.text, end)
    assert rest
    is_alone = not source.text[line_start:start].strip() and rest[1] is not None
    end = rest.end() if is_alone or rest[1] is None else end
    return workspace.splice(Span(source, line_start if is_alone else start, end), "")


def _block_of(workspace: Workspace) -> tuple[str, Source, Piece] | None:
    """The variant's own block; or if it is another game's, a `with` block that adds to it."""
    assert workspace.variant
    span, name = workspace.variant.span, fold(workspace.variant.id.name)
    if file := workspace.file_of(span):
        headers = (p for p in _pieces(span.source) if p.brace)
        return (
            file,
            span.source,
            next(p for p in headers if span.start in [t.start for t in p.tokens]),
        )
    for file, text in sorted(workspace.texts.items()):
        source = Source(file, text)
        for piece in outline(Report(), source) if file.lower().endswith(".rules") else ():
            if piece.brace and [fold(token.text) for token in piece.tokens] == ["with", name]:
                return file, source, piece
    return None


def _last_in(file: str, source: Source, block: Piece, statements: str) -> Splice:
    text, closer = source.text, _closer(source, block)
    outer = _margin(text, block.tokens[0].start)
    first = next((piece.tokens[0].start for piece in block.inside if piece.tokens), None)
    inner = _margin(text, first) if first else outer
    lines = indent(statements, inner if len(inner) > len(outer) else outer + _INDENT)
    line_start = text.rfind("\n", 0, closer) + 1
    if not text[line_start:closer].strip():
        return Splice(file, line_start, line_start, f"{lines}\n")
    return Splice(file, len(text[:closer].rstrip(" \t")), closer, f"\n{lines}\n{outer}")


def _margin(text: str, offset: int) -> str:
    line = text[text.rfind("\n", 0, offset) + 1 : offset]
    return line[: len(line) - len(line.lstrip())]


def _closer(source: Source, block: Piece) -> int:
    if block.closer is None:
        header = Span(source, block.tokens[0].start, block.tokens[-1].end)
        raise EditError("This block is never closed. Mend that in the text first.", header)
    return block.closer.start


def _pieces(source: Source) -> Iterator[Piece]:
    waiting = outline(Report(), source)
    for piece in waiting:
        yield piece
        waiting += piece.inside
