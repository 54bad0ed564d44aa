"""Finds which functions depend on the position, and which are worth remembering."""

from collections.abc import Mapping
from typing import NamedTuple

from ..primitives import PRIMITIVES
from ..terms import Apply, Each, Invoke, Term, parts
from .weave import Function

_WORTH_REMEMBERING = 150  # In simple operations, of which remembering costs about ten.
_FEW_HEXES = ("just", "neighbours", "units_in")


class Habits(NamedTuple):
    positional: bool
    cost: int

    @property
    def worth_remembering(self) -> bool:
        return self.cost >= _WORTH_REMEMBERING


class Survey:
    def __init__(self, functions: Mapping[str, Function]) -> None:
        self._functions = functions
        self._habits: dict[str, Habits] = {}

    def __getitem__(self, name: str) -> Habits:
        if name not in self._habits:
            self._habits[name] = self.of(self._functions[name].body)
        return self._habits[name]

    def of(self, term: Term) -> Habits:
        inner = [self.of(part) for part in parts(term)]
        match term:
            case Apply(primitive):
                own = PRIMITIVES[primitive]
                inner.append(Habits(own.positional, _WORTH_REMEMBERING * own.costly))
            case Invoke(name):
                called = self[name]
                inner.append(called._replace(cost=10) if called.worth_remembering else called)
            case Each(source=source):
                rounds = 4 if _is_few(source) else 100
                inner[1:] = [each._replace(cost=rounds * each.cost) for each in inner[1:]]
        return Habits(any(each.positional for each in inner), 1 + sum(each.cost for each in inner))


def _is_few(group: Term) -> bool:
    """Whether it is one hex, its neighbours or its units."""
    return (
        isinstance(group, Apply)
        and group.primitive in _FEW_HEXES
        and (group.primitive == "just" or _is_few(group.arguments[0]))
    )
