"""`hexside edit`."""

import click

from hexside.dsl.diagnostics import CompileError, MistakeError
from hexside.dsl.read import folders
from hexside.editor.readiness import obstacle

from . import console


def edit(ruleset: str | None) -> None:
    with console.exiting_on_errors():
        try:
            if ruleset is not None:
                folders.locate(ruleset)
        except MistakeError as error:
            raise CompileError([error.diagnostic]) from None
    if cause := obstacle():
        raise click.ClickException(cause)
    from hexside.editor.application import run  # Only now is Qt known to load.

    raise click.exceptions.Exit(run(ruleset))
