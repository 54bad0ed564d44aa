"""`hexside eval`."""

from collections.abc import Sequence

import click

from hexside.dsl.compiler import Project
from hexside.dsl.query import answer
from hexside.dsl.render import printable

from . import console


def ask(ruleset: str, expression: str, variants: Sequence[str], scenario: str | None) -> None:
    with console.exiting_on_errors():
        game = console.compiled(Project(ruleset), variants)
        value = answer(game, expression, console.scenario_named(game.ruleset, scenario))
    click.echo("\n".join(map(printable, value.split("\n"))))
