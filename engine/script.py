"""An example as the compiler hands it over: a position, scripted play, and what to expect."""

from dataclasses import dataclass
from typing import TypeAlias

from .statements import Body
from .terms import Extent, Term
from .values import Type


@dataclass(frozen=True)
class Do:
    """Ordinary statements, after which the locals called `variables` have values."""

    extent: Extent
    body: Body
    variables: tuple[str, ...]


@dataclass(frozen=True)
class ActAs:
    """Makes a side the player, unless a game that is under way has one."""

    extent: Extent
    side: Term


@dataclass(frozen=True)
class Take:
    """An action or a procedure, which must not be refused."""

    extent: Extent
    procedure: str
    arguments: tuple[Term, ...]


@dataclass(frozen=True)
class Answer:
    """Meets a roll or a choice with the option that has this value or is spelt like this text."""

    extent: Extent
    is_roll: bool
    text: str
    value: Term | None
    type: Type | None


@dataclass(frozen=True)
class Pass:
    extent: Extent
    until: Term | None = None


@dataclass(frozen=True)
class Start:
    extent: Extent


@dataclass(frozen=True)
class Wait:
    extent: Extent
    turns: Term


@dataclass(frozen=True)
class Expect:
    extent: Extent
    actual: Term
    expected: Term
    type: Type


@dataclass(frozen=True)
class ExpectRefusal:
    extent: Extent
    attempt: Take
    rule: str | None


@dataclass(frozen=True)
class ExpectChance:
    extent: Extent
    condition: Term
    attempt: Take
    expected: Term


Line: TypeAlias = (
    Do | ActAs | Take | Answer | Pass | Start | Wait | Expect | ExpectRefusal | ExpectChance
)


@dataclass(frozen=True)
class Script:
    name: str
    """Stands for its text in a `Where`."""
    lines: tuple[Line, ...]
    scenario: str | None = None
