"""Draws the finished picture from the text alone, so that another process can do it."""

from hexside.dsl.compiler import Project
from hexside.dsl.link.scope import Variants
from hexside.dsl.read.sources import Sources
from hexside.formats.drawing.map import draw_map
from hexside.formats.drawing.picture import encoded
from hexside.formats.drawing.scene import DrawingError

SUFFIXES = ".png", ".svg", ".pdf"
"""The first is the default."""


def picture(sources: Sources, adopted: Variants, scenario: str, suffix: str) -> bytes | str:
    """The file's bytes, or why there are none."""
    compiled, _ = Project(sources).draft(adopted)
    assert compiled, "the editor has compiled the same text"
    ruleset = compiled.ruleset
    try:
        return encoded(draw_map(ruleset, scenario=ruleset.scenarios.get(scenario)), suffix)
    except DrawingError as error:
        return str(error)
