"""The keys that lay text out: Enter, a closing brace, Tab and Shift+Tab."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor

_STEP = "  "
_Move, _KEEP = QTextCursor.MoveOperation, QTextCursor.MoveMode.KeepAnchor
_OPENS = re.compile(r"[^#]*[{\[(:]\s*(#.*)?")


def lay_out(cursor: QTextCursor, event: QKeyEvent) -> bool:
    """Whether the key was one of them."""
    key, before = event.key(), _before(cursor)
    is_shift = key == Qt.Key.Key_Backtab or (key == Qt.Key.Key_Tab and cursor.hasSelection())
    if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
        margin = before[: len(before) - len(before.lstrip(" \t"))]
        cursor.insertText(f"\n{margin}{_STEP if _OPENS.fullmatch(before) else ''}")
    elif is_shift:
        _shift(cursor, inwards=key == Qt.Key.Key_Tab)
    elif key == Qt.Key.Key_Tab:
        cursor.insertText(_STEP)
    elif event.text() == "}" and before.endswith(_STEP) and not before.strip():
        if not cursor.hasSelection():
            cursor.movePosition(_Move.PreviousCharacter, _KEEP, len(_STEP))
        cursor.insertText("}")
    else:
        return False
    return True


def _before(cursor: QTextCursor) -> str:
    """The line as far as the cursor, or the start of the selection."""
    start = QTextCursor(cursor)
    start.setPosition(cursor.selectionStart())
    start.movePosition(_Move.StartOfBlock, _KEEP)
    return start.selectedText()


def _shift(cursor: QTextCursor, inwards: bool) -> None:
    document = cursor.document()
    first = document.findBlock(cursor.selectionStart()).blockNumber()
    last = document.findBlock(cursor.selectionEnd() - cursor.hasSelection()).blockNumber()
    cursor.beginEditBlock()
    for block in map(document.findBlockByNumber, range(first, last + 1)):
        line, text = QTextCursor(block), block.text()
        if inwards:
            line.insertText(_STEP if text else "")
        else:
            spaces = min(len(text) - len(text.lstrip(" ")), len(_STEP))
            line.movePosition(_Move.NextCharacter, _KEEP, spaces)
            line.removeSelectedText()
    cursor.endEditBlock()
