"""Who fights, and with what: sides, countries, unit types and force pools."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from .values import Value


@dataclass(frozen=True)
class Side:
    name: str
    color: str | None = None


@dataclass(frozen=True)
class Country:
    name: str
    side: str | None = None
    color: str | None = None
    code: str | None = None


@dataclass(frozen=True, eq=False)
class UnitType:
    name: str
    fields: Mapping[str, Value]
    symbol: str | None = None
    size: str | None = None
    face: str | None = None


@dataclass(frozen=True, eq=False)
class Pool:
    """The counters that one country may ever have, by unit type."""

    start: Mapping[str, int]
    additions: Mapping[int, Mapping[str, int]]
    """By date, what joins the pool then, or leaves it if the number is negative."""

    def at(self, date: int) -> Counter[str]:
        held = Counter(self.start)
        for day, added in self.additions.items():
            if day <= date:
                held.update(added)
        return held

    def changed_by(self, change: "Pool") -> "Pool":
        def summed(*parts: Mapping[str, int]) -> dict[str, int]:
            names = sorted({name for part in parts for name in part})
            return {name: sum(part.get(name, 0) for part in parts) for name in names}

        dates = sorted({*self.additions, *change.additions})
        additions = {
            d: summed(self.additions.get(d, {}), change.additions.get(d, {})) for d in dates
        }
        return Pool(summed(self.start, change.start), additions)


NO_POOL = Pool({}, {})
