"""Builds rulesets from text, and reads drawings back as a viewer would."""

from itertools import count
from xml.etree import ElementTree

import pytest

from hexside.formats.drawing.map import draw_map
from hexside.formats.drawing.scene import Group, Text
from hexside.formats.drawing.svg import to_svg

from support import compiled


@pytest.fixture
def build(tmp_path):
    numbers = count()

    def build(rules, data="", variants=()):
        folder = tmp_path / f"game-{next(numbers)}"
        folder.mkdir()
        return compiled(folder, rules=rules, data=data, variants=list(variants))

    return build


@pytest.fixture
def layer():
    return lambda scene, name: next(each.shapes for each in scene.layers if each.name == name)


@pytest.fixture
def words(layer):
    """The texts in one layer of a scene, however deep in groups."""

    def within(shapes):
        for shape in shapes:
            if isinstance(shape, Text):
                yield shape.text
            elif isinstance(shape, Group):
                yield from within(shape.shapes)

    return lambda scene, name: list(within(layer(scene, name)))


@pytest.fixture
def svg_words():
    """The texts that an XML parser finds in a ruleset's SVG."""

    def svg_words(ruleset):
        root = ElementTree.fromstring(to_svg(draw_map(ruleset)).encode())
        return [element.text for element in root.iterfind(".//{*}text")]

    return svg_words
