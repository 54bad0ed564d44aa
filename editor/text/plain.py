"""Keeps a ruleset's words as they are in a tooltip, which Qt might read as markup."""

from html import escape

from hexside.dsl.diagnostics import Diagnostic
from hexside.dsl.source import Span


def tooltip(text: str) -> str:
    return f"<p style='white-space: pre-wrap'>{escape(text)}</p>" if text else ""


def in_full(problem: Diagnostic) -> str:
    notes = (f"{place_of(note.span)}: {note.text}" for note in problem.notes)
    return "\n".join(filter(None, (problem.message, problem.hint, *notes)))


def place_of(span: Span) -> str:
    source = span.source
    name = source.name or source.path.replace("\\", "/").rpartition("/")[2]
    return f"{name}:{source.position(span.start)[0]}" if source.text else name
