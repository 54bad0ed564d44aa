"""`hexside map`."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import click

from hexside.dsl.compiler import Project
from hexside.engine.ruleset import Ruleset
from hexside.engine.scenario import Scenario
from hexside.formats.drawing.map import draw_map
from hexside.formats.drawing.scene import DrawingError, Scene
from hexside.formats.drawing.svg import to_svg

from . import console, output

_SUFFIXES = (".svg", ".png", ".pdf")


def draw(
    ruleset: str,
    variants: Sequence[str],
    scenario: str | None,
    changes: bool,
    scale: float | None,
    path: Path,
) -> None:
    suffix = output.suffix_of(path, _SUFFIXES)
    if scale is not None and suffix != ".png":
        raise click.UsageError("--scale is for .png; the other formats have no pixels.")
    with console.exiting_on_errors():
        project = Project(ruleset)
        game = console.compiled(project, variants).ruleset
        position = console.scenario_named(game, scenario)
        before = project.compile(frozenset()).ruleset if changes and game.variants else None
    if changes and not before:
        click.echo("No variant is adopted, so there are no changes to mark.", err=True)
    _write(path, suffix, partial(draw_map, game, scenario=position, before=before), scale)


def draw_position(game: Ruleset, position: Scenario, path: Path) -> None:
    _write(
        path, output.suffix_of(path, _SUFFIXES), partial(draw_map, game, scenario=position), None
    )


def _write(path: Path, suffix: str, drawing: Callable[[], Scene], scale: float | None) -> None:
    try:
        data = _encoded(drawing(), suffix, scale)
    except DrawingError as error:
        raise click.ClickException(str(error)) from None
    output.write(path, data)
    click.echo(f"Wrote {click.format_filename(path)}")


def _encoded(scene: Scene, suffix: str, scale: float | None) -> bytes:
    if suffix == ".svg":
        return to_svg(scene).encode()
    from hexside.formats.drawing import qt  # SVG must work without Qt's system libraries.

    return qt.to_png(scene, scale) if suffix == ".png" else qt.to_pdf(scene)
