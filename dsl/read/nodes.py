"""YAML as a tree that knows its places, and in which every scalar is still the author's text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from ..source import Span


@dataclass(frozen=True)
class Scalar:
    text: str
    span: Span = field(compare=False)

    @property
    def is_null(self) -> bool:
        """Whether it is empty, or one of YAML's own words for that, without quotes."""
        return not self.text or self.span.text in ("~", "null")

    def split(self) -> tuple[Scalar, ...]:
        """The items of a list written without its brackets. Quotes keep a comma as text."""
        source, start, end = self.span
        if self.is_null:
            return ()
        if "," not in self.text or self.span.text[0] in "\"'“”„‘|>":
            return (self,)
        items = re.compile(r"[^,\s]([^,]*[^,\s])?").finditer(source.text, start, end)
        return tuple(Scalar(" ".join(i[0].split()), Span(source, *i.span())) for i in items)


@dataclass(frozen=True)
class Sequence:
    items: tuple[Node, ...]
    span: Span = field(compare=False)

    def scalars(self) -> list[Scalar]:
        return [item for item in self.items if isinstance(item, Scalar)]

    def mappings(self) -> list[Mapping]:
        return [item for item in self.items if isinstance(item, Mapping)]


@dataclass(frozen=True)
class Mapping:
    """The accessors trust the schema, which has already refused any other shape."""

    entries: tuple[tuple[Scalar, Node], ...]
    span: Span = field(compare=False)

    def __iter__(self) -> Iterator[tuple[Scalar, Node]]:
        return iter(self.entries)

    def get(self, key: str) -> Node | None:
        return next((value for name, value in self.entries if name.text == key), None)

    def scalar(self, key: str) -> Scalar | None:
        return found if isinstance(found := self.get(key), Scalar) else None

    def text(self, key: str) -> str | None:
        return found.text if (found := self.scalar(key)) else None

    def flag(self, key: str) -> bool:
        return self.text(key) == "true"

    def mapping(self, key: str) -> Mapping:
        return found if isinstance(found := self.get(key), Mapping) else Mapping((), self.span)

    def sequence(self, key: str) -> Sequence:
        return found if isinstance(found := self.get(key), Sequence) else Sequence((), self.span)

    def scalars(self) -> list[tuple[Scalar, Scalar]]:
        return [(key, value) for key, value in self.entries if isinstance(value, Scalar)]

    def mappings(self) -> list[tuple[Scalar, Mapping]]:
        return [(key, value) for key, value in self.entries if isinstance(value, Mapping)]


Node: TypeAlias = Scalar | Sequence | Mapping
