"""Draws the finished picture from the text alone, so that another process can do it."""

from collections.abc import Callable

from hexside.dsl.compiler import Project
from hexside.dsl.link.scope import Variants
from hexside.dsl.read.sources import Sources
from hexside.formats.drawing.map import draw_map
from hexside.formats.drawing.qt import to_pdf, to_png
from hexside.formats.drawing.scene import DrawingError, Scene
from hexside.formats.drawing.svg import to_svg

ENCODERS: dict[str, Callable[[Scene], bytes]] = {
    ".png": to_png,
    ".svg": lambda scene: to_svg(scene).encode(),
    ".pdf": to_pdf,
}


def picture(sources: Sources, adopted: Variants, scenario: str, suffix: str) -> bytes | str:
    """The file's bytes, or why there are none."""
    compiled, _ = Project(sources).draft(adopted)
    assert compiled, "the editor has compiled the same text"
    ruleset = compiled.ruleset
    try:
        return ENCODERS[suffix](draw_map(ruleset, scenario=ruleset.scenarios.get(scenario)))
    except DrawingError as error:
        return str(error)
