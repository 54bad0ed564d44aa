"""The syntax of expressions and the map. Trees are equal when they say the same, however typed."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeAlias

from hexside.engine.geometry import Direction
from hexside.engine.terms import Extent


@dataclass(frozen=True)
class Node:
    extent: Extent = field(compare=False)


@dataclass(frozen=True)
class Name(Node):
    text: str = field(compare=False)
    key: str
    quoted: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Numeral(Node):
    """Digits, whose meaning the context decides: 12, the hex 0121 or 37:0121, the odds 2:1."""

    text: str


@dataclass(frozen=True)
class Bearing(Node):
    text: str = field(compare=False)
    direction: Direction | None


@dataclass(frozen=True)
class Relative(Node):
    count: Numeral
    bearing: Bearing
    origin: Expression


@dataclass(frozen=True)
class Literal(Node):
    value: bool | None


@dataclass(frozen=True)
class Throw(Node):
    """`2d6`. A lone `d6` is a name, since it may be a hex."""

    text: str


@dataclass(frozen=True)
class Percentage(Node):
    amount: Numeral


@dataclass(frozen=True)
class Date(Node):
    period: Name
    year: Numeral


@dataclass(frozen=True)
class Listing(Node):
    members: tuple[Expression, ...]


@dataclass(frozen=True)
class Operation(Node):
    operator: Name
    operands: tuple[Expression, ...]


@dataclass(frozen=True)
class Field(Node):
    owner: Expression
    name: Name


@dataclass(frozen=True)
class Call(Node):
    function: Name
    arguments: tuple[Expression, ...]


@dataclass(frozen=True)
class Index(Node):
    table: Name
    keys: tuple[Expression, ...]


@dataclass(frozen=True)
class Conditional(Node):
    condition: Expression
    then: Expression
    otherwise: Expression


@dataclass(frozen=True)
class Filtered(Node):
    """`h in Spain where ...`; the checker insists on that form of `membership`."""

    membership: Expression
    condition: Expression


@dataclass(frozen=True)
class Mapped(Node):
    result: Expression
    variable: Name
    source: Expression
    condition: Expression | None


Place: TypeAlias = Name | Numeral | Relative
Expression: TypeAlias = (
    Place
    | Literal
    | Throw
    | Percentage
    | Date
    | Listing
    | Operation
    | Field
    | Call
    | Index
    | Conditional
    | Filtered
    | Mapped
)


@dataclass(frozen=True)
class Block(Node):
    first: Place
    last: Place


@dataclass(frozen=True)
class Chain(Node):
    places: tuple[Place, ...]


@dataclass(frozen=True)
class SideOf(Node):
    bearing: Bearing
    place: Place


@dataclass(frozen=True)
class Within(Node):
    reach: Numeral
    centre: Place


Item: TypeAlias = Place | Block | Chain | SideOf | Within


@dataclass(frozen=True)
class Selection(Node):
    items: tuple[Item, ...]
    excepted: tuple[Item, ...]
    count: Numeral | None = field(compare=False)


@dataclass(frozen=True)
class Walk(Node):
    start: Item | None
    """None when the walk goes on from the end of the line that it extends."""
    steps: tuple[Bearing, ...]
    count: Numeral | None = field(compare=False)


class Change(StrEnum):
    ADD = "add"
    EXTEND = "extend"
    REPLACE = "replace"
    REMOVE = "remove"
    REROUTE = "reroute"


@dataclass(frozen=True)
class OnMap(Node):
    change: Change
    kind: Name
    name: Name | None
    spellings: tuple[Name, ...]
    body: Walk | Selection | None


@dataclass(frozen=True)
class Relation(Node):
    verb: str
    variants: tuple[Name, ...]


@dataclass(frozen=True)
class Preset(Node):
    name: Name
    title: str | None
    members: tuple[Name, ...]


@dataclass(frozen=True)
class Statement:
    """It has no tree when it is an `assumed` on a line of its own."""

    tree: Node | None
    assumed: str | None


@dataclass(frozen=True)
class Variant:
    name: Name
    title: str | None
    assumed: str | None


@dataclass(frozen=True)
class Joint:
    variants: tuple[Name, ...]
