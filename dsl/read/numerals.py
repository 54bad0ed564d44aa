"""Reads numbers as printed tables show them, with signs such as ½."""

import re
import unicodedata
from fractions import Fraction

from hexside.engine.values import Number, exact

from ..names import fold

_MIXED = re.compile(r"(?P<sign>\D?)(?P<whole>[0-9]{0,18}) ?(?P<part>[¼-¾⅐-⅞])(?: *: *1)?")


def has_small_figures(text: str) -> bool:
    """A fraction sign or a footnote mark, which folding would turn into more digits."""
    return any(unicodedata.category(letter) == "No" for letter in text)


def mixed_number(text: str) -> Number | None:
    """`1½`, or the odds `1½:1`."""
    found = _MIXED.fullmatch(text)
    if not found or fold(found["sign"]) not in ("", "+", "-"):
        return None
    size = int(found["whole"] or 0) + Fraction(fold(found["part"]).replace("⁄", "/"))
    return exact(-size if fold(found["sign"]) == "-" else size)
