"""What a form or a grid offers for a value: the keys that the schema gives, and their words."""

from collections.abc import Iterable
from dataclasses import dataclass

from hexside import schemas
from hexside.engine.ruleset import Ruleset
from hexside.engine.values import Basic, Choice, Group, Type
from hexside.schemas import Schema, part, words

from ...check.literals import TYPE_NAMES
from ...names import natural

NO, YES = "false", "true"
CELL_TYPES = tuple(name for name in TYPE_NAMES if name not in ("unit", "units", "line", "dice"))
FIRST_COLOR = "#c8c2a8"
_TURNS_OFFERED = 24


@dataclass(frozen=True)
class Offer:
    key: str
    about: str = ""
    words: tuple[str, ...] = ()
    is_color: bool = False
    is_list: bool = False
    is_required: bool = False

    @property
    def is_flag(self) -> bool:
        return self.words == (NO, YES)

    @property
    def title(self) -> str:
        return self.key.replace("_", " ").replace("color", "colour")


def offers(ruleset: Ruleset, section: str) -> list[Offer]:
    """For each key that an entry of the section takes."""
    entry = _resolved(part(part(part(_root(), "properties"), section), "additionalProperties"))
    found = []
    for key in part(entry, "properties"):
        written = part(part(entry, "properties"), key)
        schema = _resolved(written)
        types = words(schema, "type")
        options = (NO, YES) if types == ["boolean"] else tuple(words(schema, "enum"))
        offer = Offer(
            key,
            "".join(words(schema, "description")).replace("`", ""),
            tuple(ruleset.sides) if key == "side" else options,
            words(written, "$ref") == ["#/$defs/color"],
            types == ["array"],
            key in words(entry, "required"),
        )
        found += [offer] if key != "assumed" else []
    return found


def words_for(ruleset: Ruleset, kind: Type | None) -> tuple[str, ...]:
    match kind:
        case Choice(options):
            return options
        case Basic.TRUTH:
            return NO, YES
        case Basic.DATE:
            return _dates(ruleset)
        case Group(Basic.HEX):
            return _sorted([*ruleset.countries, *ruleset.board.regions])
        case Group(member):
            return words_for(ruleset, member)
    named: dict[Type | None, Iterable[str]] = {
        Basic.COUNTRY: ruleset.countries,
        Basic.SIDE: ruleset.sides,
        Basic.UNIT_TYPE: ruleset.unit_types,
        Basic.TERRAIN: ruleset.board.terrain_kinds,
        Basic.HEX: ruleset.board.places,
    }
    return _sorted(named.get(kind, ()))


def starter(kind: Type | None) -> str:
    """What a new cell holds until it is filled in."""
    match kind:
        case Choice(options):
            return options[0]
        case Basic.NUMBER:
            return "0"
        case Basic.TRUTH:
            return NO
        case Basic.TEXT | Group() | None:
            return ""
    return "none"


def _dates(ruleset: Ruleset) -> tuple[str, ...]:
    calendar, scenarios = ruleset.calendar, ruleset.scenarios.values()
    if calendar.periods and not scenarios:
        return ()
    first = min((each.date for each in scenarios), default=1)
    last = max([first + _TURNS_OFFERED, *(each.ends or each.date for each in scenarios)])
    return tuple(map(calendar.show, range(first, min(last, first + 500) + 1)))


def _sorted(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(names), key=natural))


def _root() -> Schema:
    return schemas.load("data")


def _resolved(schema: Schema) -> Schema:
    return schemas.resolved(schema, _root())
