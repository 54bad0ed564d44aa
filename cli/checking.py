"""`hexside check`."""

import json
from collections.abc import Sequence

import click

from hexside.dsl.compiler import Project
from hexside.dsl.diagnostics import CompileError, Diagnostic, distinct
from hexside.dsl.names import comma_separated, listed
from hexside.dsl.render import as_json, printable, tally

from . import console


def check_rulesets(
    rulesets: Sequence[str], variants: Sequence[str], strict: bool, form: str
) -> None:
    names = comma_separated(variants)
    found = distinct(each for ruleset in rulesets for each in _check(ruleset, names))
    if form == "json":
        click.echo(json.dumps({"diagnostics": [as_json(each) for each in found]}, indent=2))
    else:
        console.show(found, err=False)
        click.echo(printable(f"Checked {listed(rulesets)}: {tally(found)}."))
    raise click.exceptions.Exit(
        console.status(found) or (console.FAILED if strict and found else 0)
    )


def _check(ruleset: str, variants: Sequence[str]) -> Sequence[Diagnostic]:
    try:
        project = Project(ruleset)
        return project.check(project.select(variants)) if variants else project.check_each()
    except CompileError as error:
        return error.diagnostics
