"""`hexside build`."""

from collections.abc import Sequence
from pathlib import Path

import click

from hexside.dsl.compiler import Project
from hexside.formats.compiled import to_graphml, to_json

from . import console, output

_WRITERS = {".json": to_json, ".graphml": to_graphml}


def build_ruleset(ruleset: str, variants: Sequence[str], path: Path | None) -> None:
    writer = _WRITERS[output.suffix_of(path, list(_WRITERS))] if path else to_json
    with console.exiting_on_errors():
        data = writer(console.compiled(Project(ruleset), variants).ruleset).encode()
    if path:
        output.write(path, data)
    else:
        click.echo(data, nl=False)
