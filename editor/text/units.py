"""Leads between a file's text and Qt's copy of it, which counts and keeps characters otherwise."""

import re

# Qt would break the line at these, or drop them. Each is shown as a noncharacter, which Unicode
# keeps for just such use inside a program.
_FRAGILE, _STAND_INS = "\u2028\u2029\ufdd0\ufdd1\ufeff", "\ufde0\ufde1\ufde2\ufde3\ufde4"
_GUARD, _RESTORE = str.maketrans(_FRAGILE, _STAND_INS), str.maketrans(_STAND_INS, _FRAGILE)
_NO_TEXT = re.compile("[\0\ud800-\udfff]")


def for_qt(text: str) -> str:
    """As many characters, each of which Qt will keep."""
    return text if text.isascii() else text.translate(_GUARD)


def from_qt(shown: str) -> str:
    return shown.translate(_RESTORE)


def pasted(text: str) -> str:
    """With the line ends of a file that has been read, and nothing that no file could hold."""
    return _NO_TEXT.sub("", re.sub(r"\r+\n|\r", "\n", text))


def position_of(text: str, offset: int) -> int:
    """In UTF-16 units, from code points."""
    return len(text[:offset].encode("utf-16-le", "surrogatepass")) // 2


def offset_of(text: str, position: int) -> int:
    """In code points, from UTF-16 units."""
    units = text[:position].encode("utf-16-le", "surrogatepass")[: 2 * position]
    return len(units.decode("utf-16-le", "surrogatepass"))
