"""Turns edited text back into a file's bytes, leaving every unchanged line as it was saved."""

import re
from collections import Counter
from difflib import SequenceMatcher

from ..read.text import codec_of, text_of

_LINE = re.compile(r"[^\r\n]*(?:\r+\n|\r|\n)|[^\r\n]+")
_UNDECODED = re.compile("[\udc80-\udcff]")


def encoded(text: str, like: bytes) -> bytes:
    """`like` is the file before the edit; new lines take its encoding and its usual line end."""
    codec = codec_of(like)
    errors = "surrogateescape" if codec == "utf-8" else "strict"
    raw = like.decode(codec, errors)
    mark, stop = "\ufeff" * raw.startswith("\ufeff"), "\x1a" * raw.endswith("\x1a")
    saved = _LINE.findall(raw[len(mark) : len(raw) - len(stop)])
    ends = Counter(line[len(line.rstrip("\r\n")) :] for line in saved)
    usual = next((end for end, _ in ends.most_common() if end), "\n")
    is_windows = bool(_UNDECODED.search(raw))

    def fresh(line: str) -> str:
        line = line.encode("utf-8", "replace").decode().replace("\n", usual)
        return _as_windows_1252(line) if is_windows else line

    old, new = _LINE.findall(text_of(like)), _LINE.findall(text)
    lines: list[str] = []
    for verb, a, b, c, d in SequenceMatcher(None, old, new).get_opcodes():
        lines += saved[a:b] if verb == "equal" else map(fresh, new[c:d])
    data = "".join([mark, *lines, stop]).encode(codec, errors)
    # Bytes that are put side by side can read as something else, such as a lone CR and an LF.
    return data if text_of(data) == text else text.encode("utf-8", "replace")


def _as_windows_1252(line: str) -> str:
    """A line with a letter that it lacks stays UTF-8, since Hexside reads files that have both."""
    try:
        return line.encode("cp1252").decode("ascii", "surrogateescape")
    except UnicodeError:
        return line
