"""All the text that a ruleset is made of. A saved game holds this, and needs no folder."""

from dataclasses import dataclass
from typing import NamedTuple

from ..diagnostics import CompileError, Report
from . import folders
from .text import read_text


class File(NamedTuple):
    layer: int
    name: str
    """Its path from the ruleset or module that it belongs to, the same on every machine."""
    path: str
    text: str


@dataclass(frozen=True)
class Sources:
    name: str
    title: str
    files: tuple[File, ...]
    top: int
    """The ruleset's own layer."""


def gather(report: Report, ruleset: str) -> Sources:
    """Raises CompileError if not even the ruleset's folders can be told."""
    layers: list[folders.Folder] = []
    with report.recovering():
        layers = folders.layers(report, folders.locate(ruleset))
    if not layers:
        raise CompileError(report.diagnostics())
    files = []
    for folder in layers:
        for path in folders.files(report, folder.path):
            name = f"{folder.name}/{path.relative_to(folder.path).as_posix()}"
            with report.recovering():
                files.append(File(folder.layer, name, str(path), read_text(path, str(path))))
    return Sources(layers[-1].name, layers[-1].title, tuple(files), layers[-1].layer)
