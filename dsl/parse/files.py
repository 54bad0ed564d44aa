"""Reads any file of a ruleset into declarations, and says what is lost if it cannot."""

import re

from ..diagnostics import Report
from ..memo import Memo
from ..read.sources import File
from ..source import Source
from .data_file import read_data
from .declarations import Contents
from .rules_file import read_rules

_KEY = re.compile(r"([\w][\w .'-]{0,60})[\"']?:")


def read_file(report: Report, file: File, memo: Memo) -> Contents:
    return memo.run(report, _declared_in, file, memo)


def _declared_in(report: Report, file: File, memo: Memo) -> Contents:
    source = Source(file.path, file.text, file.name)
    with report.recovering():
        if file.path.lower().endswith(".rules"):
            return read_rules(report, source, memo)
        return read_data(report, source)
    # Whatever looks like a key may be a name that other files use.
    report.doubt(*_KEY.findall(file.text))
    return Contents()
