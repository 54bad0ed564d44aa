"""The colours of source text and its marks, in the light and the dark theme."""

from PySide6.QtGui import QColor, QFont, QSyntaxHighlighter, QTextCharFormat, QTextDocument

from hexside.dsl.queries.colouring import Class, classes_in_rules, classes_in_yaml

from ..look import is_dark
from .units import position_of

Ink = tuple[str, str]

ERROR: Ink = "#c62828", "#ff7b72"
WARNING: Ink = "#a86500", "#e3b341"
CURRENT_LINE: Ink = "#f2f5fa", "#292c31"
POINTED_AT: Ink = "#cfe2fa", "#2d4a6b"
MATCH: Ink = "#fbe7a2", "#5c4d16"
_CLASSES: dict[Class, Ink] = {
    Class.COMMENT: ("#6a737d", "#8f98a3"),
    Class.KEYWORD: ("#8a2fa8", "#d2a0f0"),
    Class.KIND: ("#1a5aa6", "#7db8f5"),
    Class.DEFINITION: ("#22252a", "#f3f4f6"),
    Class.CALL: ("#3b4db3", "#a9b8ff"),
    Class.DIRECTION: ("#00727a", "#5fd0d0"),
    Class.NUMBER: ("#a34a00", "#f0a868"),
    Class.TEXT: ("#24722f", "#95d08a"),
}


def color(ink: Ink) -> QColor:
    return QColor(ink[is_dark()])


class Highlighter(QSyntaxHighlighter):
    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        self.is_rules = True
        self._formats = _formats()

    def follow_theme(self) -> None:
        if (formats := _formats()) != self._formats:
            self._formats = formats
            self.rehighlight()

    def highlightBlock(self, text: str) -> None:  # noqa: N802
        for start, end, sort in (classes_in_rules if self.is_rules else classes_in_yaml)(text):
            if not text.isascii():
                start, end = position_of(text, start), position_of(text, end)
            self.setFormat(start, end - start, self._formats[sort])


def _formats() -> dict[Class, QTextCharFormat]:
    formats = {sort: QTextCharFormat() for sort in Class}
    for sort, ink in _CLASSES.items():
        formats[sort].setForeground(color(ink))
    formats[Class.COMMENT].setFontItalic(True)
    formats[Class.DEFINITION].setFontWeight(QFont.Weight.Bold)
    return formats
