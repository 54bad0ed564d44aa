"""Source text, and places in it."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import NamedTuple

from hexside.engine.terms import Extent


@dataclass(frozen=True, eq=False)
class Source:
    """A file's decoded text, with `\\n` line ends."""

    path: str
    text: str
    name: str = ""
    """Its path from the ruleset that it belongs to."""

    @property
    def shown_briefly(self) -> str:
        return self.name if self.name and PurePath(self.path).is_absolute() else self.path

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, both from 1."""
        line = bisect_right(self.line_starts, offset)
        return line, offset - self.line_starts[line - 1] + 1

    def line(self, number: int) -> str:
        start = self.line_starts[number - 1]
        end = self.text.find("\n", start)
        return self.text[start:] if end < 0 else self.text[start:end]


class Span(NamedTuple):
    source: Source
    start: int
    end: int

    @staticmethod
    def of_file(path: str) -> Span:
        """Stands for a whole file or folder, when no line of it is to blame."""
        return Span(Source(path, ""), 0, 0)

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def order(self) -> tuple[str, int]:
        return self.source.path, self.start


class Site(NamedTuple):
    """Where a statement stands. Its tree holds offsets from here, so moving it needs no reparse."""

    source: Source
    offset: int

    def span(self, extent: Extent) -> Span:
        return Span(self.source, self.offset + extent[0], self.offset + extent[1])
