"""What goes wrong while well-typed rules run, and where."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from .terms import Extent

Present = TypeVar("Present")


class Where(NamedTuple):
    """A part of a rule's text, or with no extent its heading."""

    rule: str
    extent: Extent | None = None


class RuleError(Exception):
    """A rule has no answer here. `places` lead from the fault out to what asked for it."""

    def __init__(self, cause: str, places: Iterable[Where] = ()) -> None:
        super().__init__(cause)
        self.places = list(places)


class NoPositionError(RuleError):
    pass


class RunawayError(RuleError):
    """Rules go on without end. `places` are the parts of the cycle."""


def needed(value: Present | None) -> Present:
    if value is None:
        raise RuleError("This needs a value, but got `none`.")
    return value
