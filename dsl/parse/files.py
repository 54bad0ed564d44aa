"""Reads any file of a ruleset into declarations, and says what is lost if it cannot."""

import re
from pathlib import Path

from ..diagnostics import Report
from ..memo import Memo
from ..read.text import read_text
from ..source import Source
from .data_file import read_data
from .declarations import Contents
from .rules_file import read_rules

_KEY = re.compile(r"([\w][\w .'-]{0,60})[\"']?:")


def read_file(report: Report, path: Path, memo: Memo) -> Contents:
    with report.recovering():
        return memo.run(report, _declared_in, str(path), read_text(path, str(path)), memo)
    return Contents()


def _declared_in(report: Report, path: str, text: str, memo: Memo) -> Contents:
    source = Source(path, text)
    with report.recovering():
        if path.lower().endswith(".rules"):
            return read_rules(report, source, memo)
        return read_data(report, source)
    # Whatever looks like a key may be a name that other files use.
    report.doubt(*_KEY.findall(text))
    return Contents()
