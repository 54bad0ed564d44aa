"""`hexside new`."""

import json
import os
import re
import shlex
from pathlib import Path

import click

from hexside.dsl.compiler import Project
from hexside.dsl.read import folders
from hexside.dsl.render import printable

from . import console, output

_STARTERS = Path(__file__).parent / "starters"


def start(folder: Path, extends: str | None) -> None:
    if os.path.lexists(folder) and not (folder.is_dir() and _is_blank(folder)):
        raise click.ClickException(
            f"{folder} already exists and is not empty; nothing was written."
        )
    name = printable(folder.resolve().name).strip() or "untitled"
    manifest = f"format: {folders.FORMAT}\nname: {_as_yaml(name)}\n"
    if extends is None:
        manifest += "uses: [map-key]\n"
    else:
        manifest += f"extends: {_as_yaml(_reference(extends, folder))}\n"
    for starter in sorted((_STARTERS / ("game" if extends is None else "variant")).iterdir()):
        output.write(folder / starter.name, starter.read_bytes())
    output.write(folder / folders.MANIFEST, manifest.encode())
    shown = shlex.quote(click.format_filename(folder))
    click.echo(f"Started {shown}. Edit its files, and then:\n  hexside check {shown}")
    click.echo(f"  hexside map {shown}{' --with house' if extends else ''} -o map.svg")


def _is_blank(folder: Path) -> bool:
    """A fresh git repository counts as empty."""
    return all(path.name.startswith(".") for path in folder.iterdir())


def _reference(ruleset: str, folder: Path) -> str:
    """How the new manifest must name the game that it extends."""
    with console.exiting_on_errors():
        Project(ruleset).compile(frozenset())
    parent = folders.locate(ruleset).resolve()
    for name, path in folders.bundled().items():
        if path.resolve() == parent:
            return name
    relative = Path(os.path.relpath(parent, folder.resolve())).as_posix()
    if printable(relative) != relative:
        raise click.ClickException(f"A manifest cannot hold the path {printable(relative)}.")
    return relative


def _as_yaml(text: str) -> str:
    return text if re.fullmatch(r"[\w./][\w./-]*", text) else json.dumps(text, ensure_ascii=False)
