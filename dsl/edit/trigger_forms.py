"""What a trigger's form can say: its phrases, and how each is written as a rule and read back."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from .splices import EditError
from .statements import as_name

Filling = str | tuple[str, ...]
"""A word, or for an area the labels of its hexes."""


class Slot(StrEnum):
    """In the order in which the form asks for them."""

    COUNTRY = "country"
    SIDE = "side"
    PLACE = "place"
    DATE = "date"
    LEAST = "least"
    MOST = "most"
    AREA = "area"


class Phrase(NamedTuple):
    title: str
    template: str
    slots: tuple[Slot, ...]


class Sentence(NamedTuple):
    phrase: Phrase
    fillings: Mapping[Slot, Filling]


@dataclass(frozen=True)
class TriggerForm:
    title: str
    needs_all: bool
    clauses: tuple[Sentence, ...]
    effects: tuple[Sentence, ...]


_HELD = Slot.SIDE, Slot.LEAST, Slot.AREA
CLAUSES = (
    Phrase(
        "A side's units occupy a place",
        "any(u.side == {side} for u in units_in({place}))",
        (Slot.SIDE, Slot.PLACE),
    ),
    Phrase(
        "A side's units occupy hexes",
        "count(h in {area} where any(u.side == {side} for u in units_in(h))) >= {least}",
        _HELD,
    ),
    Phrase("A side controls a place", "{place}.controller.side == {side}", (Slot.SIDE, Slot.PLACE)),
    Phrase(
        "A side controls hexes",
        "count(h in {area} where h.controller.side == {side}) >= {least}",
        _HELD,
    ),
    Phrase("A date has come", "today >= {date}", (Slot.DATE,)),
    Phrase(
        "A country has few units",
        "count(u in units where u.nation == {country}) <= {most}",
        (Slot.COUNTRY, Slot.MOST),
    ),
)
WINS = Phrase("A side wins", "", (Slot.SIDE,))
EFFECTS = (
    Phrase("A country turns neutral", "set {country}.side = none", (Slot.COUNTRY,)),
    Phrase("A country changes side", "set {country}.side = {side}", (Slot.COUNTRY, Slot.SIDE)),
    Phrase(
        "A country's units are removed",
        "destroy u in units where u.nation == {country}",
        (Slot.COUNTRY,),
    ),
    WINS,
)

_NAME = r'"[^"]+"|[^\s"()\[\],.]+'
_PATTERNS = {Slot.LEAST: "[0-9]{1,4}", Slot.MOST: "[0-9]{1,4}", Slot.DATE: f"(?:{_NAME}) [0-9]+"}


def written(sentence: Sentence) -> str:
    words = {
        slot.value: word(slot, sentence.fillings.get(slot, "")) for slot in sentence.phrase.slots
    }
    return sentence.phrase.template.format_map(words)


def word(slot: Slot, filling: Filling) -> str:
    if filling == ():
        raise EditError("Select some hexes on the map.")
    if isinstance(filling, tuple):
        # Bare digits are numbers, except where a hex is wanted.
        return f"within(0, [{', '.join(filling)}])"
    if not filling.strip():
        raise EditError(f"Choose {'an' if slot is Slot.AREA else 'a'} {slot}.")
    if slot is Slot.DATE:
        period, _, year = " ".join(filling.split()).rpartition(" ")
        if not (period and year.isdecimal()):
            raise EditError(f"`{filling}` is not a date.")
        return f"{as_name(period)} {year}"
    is_figure = re.fullmatch("[0-9]+|[0-9]+[A-Za-z]?:[A-Za-z]*[0-9]+", filling)
    return filling if is_figure and slot not in (Slot.COUNTRY, Slot.SIDE) else as_name(filling)


def read(text: str, phrases: Sequence[Phrase]) -> Sentence | None:
    for phrase in phrases:
        pattern = re.escape(phrase.template)
        for slot in phrase.slots:
            pattern = pattern.replace(rf"\{{{slot}\}}", f"(?P<{slot}>{_PATTERNS.get(slot, _NAME)})")
        if phrase.template and (found := re.fullmatch(pattern, " ".join(text.split()))):
            return Sentence(phrase, {s: found[s.value].replace('"', "") for s in phrase.slots})
    return None


def condition_of(form: TriggerForm) -> str:
    """As one expression that needs nothing else to be written."""
    if not form.clauses:
        raise EditError("Add a condition.")
    return (" and " if form.needs_all else " or ").join(map(written, form.clauses))
