"""Lets a tool learn which words the checker reads as hex labels, and not as numbers or names."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from hexside.engine.terms import Extent

from ..source import Site, Span

_SEEN: ContextVar[list[Span] | None] = ContextVar("labels seen", default=None)


@contextmanager
def watching_labels() -> Iterator[list[Span]]:
    """The list fills as text is checked. Work that a `Memo` remembers adds nothing to it."""
    seen: list[Span] = []
    token = _SEEN.set(seen)
    try:
        yield seen
    finally:
        _SEEN.reset(token)


def note_label(site: Site, extent: Extent) -> None:
    if (seen := _SEEN.get()) is not None:
        seen.append(site.span(extent))
