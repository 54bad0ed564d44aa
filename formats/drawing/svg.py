"""Writes a scene as SVG, one element a line."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from html import escape
from itertools import groupby, pairwise

from .scene import Area, Disc, Glyph, Group, Lines, Pen, Run, Scene, Shape, Style, Text


def to_svg(scene: Scene) -> str:
    uses = Counter(glyph for layer in scene.layers for glyph in _glyphs(layer.shapes))
    repeated = (glyph for glyph, count in uses.items() if count > 1)
    names = {glyph: f"g{number}" for number, glyph in enumerate(repeated)}
    x, y, width, height = map(_number, (*scene.origin, scene.width, scene.height))
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        f' width="{width}" height="{height}" viewBox="{x} {y} {width} {height}"'
        ' fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round"'
        ' text-anchor="middle" text-rendering="geometricPrecision">',
        f"<title>{escape(scene.title)}</title>",
        "<defs>",
    ]
    for glyph, name in names.items():
        lines += [f'<g id="{name}">', *_elements(glyph, names, digits=2), "</g>"]
    lines += [
        "</defs>",
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{scene.background}"/>',
    ]
    for layer in scene.layers:
        lines += [f'<g id="{layer.name}">', *_elements(layer.shapes, names, digits=1), "</g>"]
    return "\n".join([*lines, "</svg>", ""])


def _glyphs(shapes: Iterable[Shape]) -> Iterator[Glyph]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield shape.shapes
            yield from _glyphs(shape.shapes)


def _elements(shapes: Iterable[Shape], names: dict[Glyph, str], digits: int) -> Iterator[str]:
    """Texts that follow each other in one style share a group that states it."""
    for style, alike in groupby(shapes, lambda s: s.style if isinstance(s, Text) else None):
        elements = (_element(shape, names, digits) for shape in alike)
        yield from [f"<g{_font(style)}>", *elements, "</g>"] if style else elements


def _element(shape: Shape, names: dict[Glyph, str], digits: int) -> str:
    match shape:
        case Lines(runs, pen, opacity):
            path = "".join(_path(run, digits) for run in runs)
            return f'<path d="{path}"{_paint(None, pen, opacity)}/>'
        case Area(rings, fill, pen, opacity):
            path = "".join(f"{_path(ring, digits)}z" for ring in rings)
            return f'<path d="{path}"{_paint(fill, pen, opacity)}/>'
        case Disc((x, y), radius, fill, pen):
            where = f'cx="{_number(x)}" cy="{_number(y)}" r="{_number(radius)}"'
            return f"<circle {where}{_paint(fill, pen, 1)}/>"
        case Text():
            return _text(shape)
        case Group(glyph) if name := names.get(glyph):
            return f'<use xlink:href="#{name}" transform="{_transform(shape)}"/>'
        case Group(glyph):
            inside = _elements(glyph, names, digits=2)
            return "\n".join([f'<g transform="{_transform(shape)}">', *inside, "</g>"])


def _path(run: Run, digits: int) -> str:
    """Steps are shorter to write than positions. Rounding first keeps their errors from adding."""
    unit = 10**digits
    points = [(round(x * unit), round(y * unit)) for x, y in run]
    steps = (_step(x - u, y - v, unit) for (u, v), (x, y) in pairwise(points))
    return f"M{_step(*points[0], unit)}l{' '.join(steps)}".replace(" -", "-")


@lru_cache(maxsize=8192)
def _step(x: int, y: int, unit: int) -> str:
    return re.sub(r"\b0\.", ".", f"{_number(x / unit)} {_number(y / unit)}")


def _text(text: Text) -> str:
    x, y = map(_number, text.at)
    turn = f' transform="rotate({_number(text.angle)} {x} {y})"' if text.angle else ""
    fit = f'textLength="{_number(text.width)}" lengthAdjust="spacingAndGlyphs"'
    return f'<text x="{x}" y="{y}" {fit}{turn}>{escape(text.text, quote=False)}</text>'


def _font(style: Style) -> str:
    face = style.face
    return _attributes(
        font_family=", ".join(face.families),
        font_size=_number(style.size),
        font_weight=face.bold and "bold",
        font_style=face.italic and "italic",
        letter_spacing=style.spacing > 0 and _number(style.spacing),
        paint_order=style.halo and "stroke",
    ) + _paint(
        style.color, Pen(style.halo, style.halo_width) if style.halo else None, style.opacity
    )


def _paint(fill: str | None, pen: Pen | None, opacity: float) -> str:
    faded = opacity < 1 and _number(opacity)
    filling = _attributes(fill=fill or "none", fill_opacity=fill and faded)
    if pen is None:
        return filling
    return filling + _attributes(
        stroke=pen.color,
        stroke_width=_number(pen.width),
        stroke_opacity=faded,
        stroke_dasharray=" ".join(map(_number, pen.dashes)),
        stroke_linecap=pen.blunt and "butt",
    )


def _transform(group: Group) -> str:
    moved = f"translate({_number(group.at[0])} {_number(group.at[1])})"
    turned = f" rotate({_number(group.angle)})" if group.angle else ""
    return moved + turned + (f" scale({group.scale:.3g})" if group.scale != 1 else "")


def _attributes(**values: str | bool | None) -> str:
    """Those that have a value, with hyphens in their names."""
    return "".join(
        f' {name.replace("_", "-")}="{value}"' for name, value in values.items() if value
    )


def _number(value: float) -> str:
    return f"{round(value, 2) + 0.0:.2f}".rstrip("0").rstrip(".")  # Adding 0.0 turns -0 into 0.
