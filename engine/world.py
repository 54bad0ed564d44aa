"""What an expression can see: a ruleset and, if there is one, a position."""

from dataclasses import dataclass, field

from .ruleset import Ruleset
from .scenario import Scenario
from .terms import Extent
from .values import Value


class RuleError(Exception):
    """A rule that is well typed but has no answer here. It learns its place on the way out."""

    extent: Extent | None = None
    definition: str | None = None


class NoPositionError(RuleError):
    pass


@dataclass
class World:
    ruleset: Ruleset
    scenario: Scenario | None
    _members: dict[int, tuple[object, frozenset[Value]]] = field(default_factory=dict)

    @property
    def position(self) -> Scenario:
        if self.scenario is None:
            raise NoPositionError("This depends on the position, and no scenario is given.")
        return self.scenario

    def members(self, group: tuple[Value, ...]) -> frozenset[Value]:
        """The group as a set. Holding on to the group keeps its id from being used again."""
        if id(group) not in self._members:
            if len(self._members) > _GROUPS_KEPT:
                self._members.clear()
            self._members[id(group)] = group, frozenset(group)
        return self._members[id(group)][1]


_GROUPS_KEPT = 256
