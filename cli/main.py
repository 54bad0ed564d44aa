"""The `hexside` command. Each command imports what it needs as it runs, to keep `--help` quick."""

import gc
import io
import math
import os
import re
import sys
from pathlib import Path

import click

_ruleset = click.argument("ruleset")
_with = click.option(
    "--with",
    "variants",
    multiple=True,
    metavar="A,B",
    help="Adopt these variants or presets. May be repeated.",
)
_scenario = click.option("--scenario", metavar="NAME", help="Use this scenario's position.")
_PATH = click.Path(path_type=Path)
_SHIELD = "\N{WORD JOINER}"  # Invisible, should a usage error quote the argument.


class _ExpressionCommand(click.Command):
    """An expression may start with a minus, which is then no option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = [name for param in self.params for name in param.opts if name.startswith("-")]
        shielded = [
            _SHIELD + arg if re.match("-(?!-|h$)", arg) and before not in options else arg
            for before, arg in zip(["", *args], args, strict=False)
        ]
        return super().parse_args(ctx, shielded)


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="hexside")
def hexside() -> None:
    """Check, compile and draw the rules of board wargames.

    RULESET is a folder, or the name of a bundled game. Try:

    \b
      hexside list
      hexside map third-reich --with H -o europe.svg
    """


@hexside.command("list")
@click.argument("ruleset", required=False)
@click.option("--assumed", is_flag=True, help="List the values and readings that no source gives.")
def list_command(ruleset: str | None, assumed: bool) -> None:
    """List the bundled games, or what one ruleset offers.

    \b
      hexside list third-reich
    """
    from . import listing

    if ruleset is None and assumed:
        raise click.UsageError("--assumed needs a RULESET.")
    if ruleset is None:
        listing.list_bundled()
    else:
        listing.list_ruleset(ruleset, assumed)


@hexside.command()
@click.argument("rulesets", nargs=-1, required=True, metavar="RULESET...")
@_with
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text")
def check(rulesets: tuple[str, ...], variants: tuple[str, ...], strict: bool, form: str) -> None:
    """Find every mistake in rulesets.

    Without --with, it checks the base game and each variant by itself.

    \b
      hexside check my-variant --strict
    """
    from .checking import check_rulesets

    check_rulesets(rulesets, variants, strict, form)


@hexside.command()
@_ruleset
@_with
@click.option("-o", "--output", type=_PATH, help="A .json or .graphml file.")
def build(ruleset: str, variants: tuple[str, ...], output: Path | None) -> None:
    """Write the compiled map and tables as JSON.

    \b
      hexside build third-reich --with H -o europe.json
    """
    from .building import build_ruleset

    build_ruleset(ruleset, variants, output)


@hexside.command("map")
@_ruleset
@_with
@_scenario
@click.option("--changes", is_flag=True, help="Mark what the adopted variants changed.")
@click.option("--scale", type=click.FloatRange(0.01, 100), help="Enlarge a .png by this much.")
@click.option("-o", "--output", type=_PATH, required=True, help="An .svg, .png or .pdf file.")
def map_command(
    ruleset: str,
    variants: tuple[str, ...],
    scenario: str | None,
    changes: bool,
    scale: float | None,
    output: Path,
) -> None:
    """Draw the map.

    \b
      hexside map third-reich --with H --changes -o changes.png
    """
    from .mapping import draw

    if scale is not None and math.isnan(scale):
        raise click.UsageError("--scale must be a number.")
    draw(ruleset, variants, scenario, changes, scale, output)


@hexside.command("eval", cls=_ExpressionCommand)
@_ruleset
@click.argument("expression", metavar="EXPR")
@_with
@_scenario
def eval_command(
    ruleset: str, expression: str, variants: tuple[str, ...], scenario: str | None
) -> None:
    """Print the value of an expression.

    \b
      hexside eval third-reich "1 E Toulouse"
    """
    from .asking import ask

    ask(ruleset.removeprefix(_SHIELD), expression.removeprefix(_SHIELD), variants, scenario)


@hexside.command()
@click.argument("folder", type=_PATH)
@click.option("--extends", metavar="RULESET", help="Start a variant of this game.")
def new(folder: Path, extends: str | None) -> None:
    """Start a ruleset in a new folder.

    \b
      hexside new my-variant --extends third-reich
    """
    from .starting import start

    start(folder, extends)


def main() -> None:
    # The compiler makes many small objects and few cycles, so frequent collection is wasted.
    gc.set_threshold(100_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A console may lack an author's letters.
    try:
        hexside()
    except Exception as error:
        if os.environ.get("HEXSIDE_DEBUG"):
            raise
        if isinstance(error, OSError):
            sys.exit(f"error: {error.strerror or error}.")
        sys.exit(
            f"error: Hexside itself has a fault ({type(error).__name__}: {error})."
            " Please report it, with what it prints when HEXSIDE_DEBUG=1 is set."
        )
