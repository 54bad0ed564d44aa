"""Measures and sets text without a font, so that every format lays it out alike."""

import unicodedata
from dataclasses import replace
from functools import cache, lru_cache

from .scene import Face, Point, Style, Text

CAP_HEIGHT = 0.73
"""Of a font's size."""

# The widths of the characters from space to tilde, in hundredths of the size.
_WIDTHS = {
    Face.PLAIN: """
        29 36 41 75 57 85 70 25 35 35 45 75 29 32 29 30 57 57 57 57 57 57 57 57 57 57 30 30 75 75 75
        48 90 62 62 63 69 57 52 70 68 27 27 59 50 78 67 71 54 71 62 57 55 66 62 89 62 55 62 35 30 35
        75 45 45 55 57 49 57 55 32 57 57 25 25 52 25 88 57 55 57 57 37 47 35 57 53 74 53 53 47 57 30
        57 75""",
    Face.BOLD: """
        31 41 47 75 63 90 78 28 41 41 47 75 34 37 34 33 63 63 63 63 63 63 63 63 63 63 36 36 75 75 75
        52 90 70 69 66 75 61 61 74 75 33 33 70 57 90 75 76 66 76 69 65 61 73 70 99 69 65 65 41 33 41
        75 45 45 61 64 53 64 61 39 64 64 31 31 60 31 94 64 62 64 64 44 54 43 64 59 83 58 59 52 64 33
        64 75""",
    Face.ROMAN: """
        31 40 47 75 63 85 81 28 43 43 47 75 31 37 31 33 63 63 63 63 63 63 63 63 63 63 33 33 75 75 75
        53 90 70 76 72 78 69 64 77 85 42 43 78 63 100 82 78 68 78 75 65 67 78 70 101 70 64 66 43 33
        43 75 45 45 58 63 55 63 57 39 63 65 34 33 62 34 95 65 60 63 63 47 51 42 65 52 77 54 52 51 58
        33 58 75""",
    Face.ITALIC: """
        29 36 41 75 57 85 80 25 35 35 45 75 29 30 29 30 57 57 57 57 57 57 57 57 57 57 30 30 75 75 75
        48 90 65 66 69 72 66 62 72 78 36 36 67 60 92 79 74 61 74 68 62 60 76 65 92 64 59 62 35 30 35
        75 45 45 54 58 50 58 53 33 58 58 29 28 54 29 85 58 54 58 58 43 46 36 58 51 77 51 51 47 57 30
        57 75""",
}


@lru_cache(maxsize=1024)
def printable(text: str) -> str:
    """The text on one line, with a mark for each character that no file can hold."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(
        "\N{REPLACEMENT CHARACTER}" if unicodedata.category(c) in ("Cc", "Cs", "Cn") else c
        for c in line
    )


def measure(text: str, style: Style) -> float:
    line = printable(text)
    return _ems(line, style.face) * style.size + style.spacing * len(line)


def centred(text: str, at: Point, style: Style, angle: float = 0.0) -> Text:
    return Text(printable(text), at, measure(text, style), style, angle)


def flush_left(text: str, at: Point, style: Style) -> Text:
    return centred(text, (at[0] + measure(text, style) / 2, at[1]), style)


def shrunk(style: Style, text: str, room: float) -> Style:
    """The style, made smaller if the text would be wider than `room`."""
    width = measure(text, style)
    return style if width <= room else scaled(style, room / width)


def scaled(style: Style, factor: float) -> Style:
    return replace(style, size=style.size * factor, spacing=style.spacing * factor)


def wrapped(text: str, style: Style, room: float) -> list[str]:
    """Lines break at plain spaces only."""
    lines: list[str] = []
    for word in text.split(" "):
        if lines and measure(f"{lines[-1]} {word}", style) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@lru_cache(maxsize=1024)
def _ems(line: str, face: Face) -> float:
    return sum(_width(character, face) for character in line)


@cache
def _width(character: str, face: Face) -> float:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0.0
    if unicodedata.east_asian_width(character) in "WF":
        return 1.0
    letter = unicodedata.normalize("NFD", character)[0]
    if not " " <= letter <= "~":
        letter = "H" if letter.isupper() else "n"
    return int(_WIDTHS[face].split()[ord(letter) - ord(" ")]) / 100
