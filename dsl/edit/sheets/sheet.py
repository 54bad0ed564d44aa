"""A grid of text whose first column holds the headings of its rows, and what one can show."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from hexside.engine.values import Type

from ...compiler import Compiled
from ...diagnostics import Report
from ...link.named import link_named
from ...names import fold
from ..entries.data import KINDS, Revision
from ..entries.layers import Layer, merged
from ..entries.offers import Offer
from ..entries.yaml_writing import Body, Data
from ..splices import EditError


@dataclass(frozen=True)
class Column:
    heading: str
    offer: Offer
    kind: Type | None = None
    """What the rules read its cells as; without one, the schema says."""
    schema_path: tuple[str, ...] = ()
    """Leads to such a cell in a data file."""
    name: str | None = None
    """By which it is renamed or removed, if it can be. Several columns may share one."""
    usual: str = ""
    """What an empty cell stands for."""
    starter: str = ""


class Row(NamedTuple):
    was: str | None
    """Its heading before any change; None for a new row."""
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Sheet:
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]


class NewColumn(NamedTuple):
    name: str
    type: Data = "number"
    default: str = "0"

    @property
    def value(self) -> Data:
        """An empty group, unless it is text that is empty."""
        return self.default if self.default or self.type == "text" else []


class Entries:
    """The entries in force; or what they would be without some declarations."""

    def __init__(self, compiled: Compiled, without: Callable[[Layer], bool] = lambda _: False):
        self.compiled, self.ruleset = compiled, compiled.ruleset
        self._layers = [
            each
            for each in compiled.program.entries
            if each.scope.needs <= compiled.adopted and not without(each)
        ]
        self.of = cache(self._of)

    def _of(self, section: str) -> dict[str, Body]:
        """In the order in which they are written. Callers must not change them."""
        layers = tuple(each for each in self._layers if each.kind == KINDS[section])
        linked = {fold(each.definition.name): each for each in link_named(Report(), layers)}
        written = dict.fromkeys(fold(d.name) for d in sorted(layers, key=lambda d: d.scope.order))
        return {
            each.definition.name: merged([each.definition, *each.amendments])
            for name in written
            if (each := linked.get(name))
        }


class Subject(ABC):
    """What a grid shows."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def sheet(self, entries: Entries) -> Sheet: ...

    @abstractmethod
    def with_rows(self, entries: Entries, rows: list[Row]) -> list[Revision]: ...

    def new_column(self, entries: Entries) -> tuple[Offer, bool] | None:
        """What to call one, and whether it has a type of its own. None if there can be no more."""
        return None

    def with_column(self, entries: Entries, new: NewColumn) -> list[Revision]:
        raise EditError("This grid takes no more columns.")

    def with_column_renamed(self, entries: Entries, old: str, new: str | None) -> list[Revision]:
        """None removes it."""
        raise EditError("This column is fixed.")


def rekeyed(body: Body, old: str, new: str | None) -> Body:
    """With a key renamed where it stands, or for None removed."""
    pairs = ((new if fold(key) == fold(old) else key, value) for key, value in body.items())
    return {key: value for key, value in pairs if key is not None}
