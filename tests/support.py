"""Tests go in as source text and commands; these are the few ways in."""

import json
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner

from hexside.cli.main import hexside
from hexside.dsl.compiler import compile_ruleset

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="needs the folder ../shared")


def run(*arguments):
    """Runs a command. Any exception but an exit fails the test."""
    return CliRunner().invoke(hexside, [str(each) for each in arguments], catch_exceptions=False)


def write(folder, rules="", data="", manifest="uses: [map-key]", **more):
    """Makes a ruleset of `main.rules` and `data.yaml`; `extra_rules=` gives `extra.rules`."""
    folder.mkdir(parents=True, exist_ok=True)
    files = {"main_rules": rules, "data_yaml": data, **more}
    files["ruleset_yaml"] = f"format: 1\nname: test\n{manifest}\n"
    for name, text in files.items():
        path = folder / ".".join(name.rsplit("_", 1))
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return folder


def compiled(folder, rules="", data="", variants=(), **more):
    """The engine's ruleset for this text."""
    return compile_ruleset(str(write(folder, rules, data, **more)), variants)


def check(ruleset, *options):
    """The diagnostics that `check` prints as JSON."""
    result = run("check", ruleset, "--format", "json", *options)
    found = json.loads(result.stdout)["diagnostics"]
    assert bool(result.exit_code) == any(each["severity"] == "error" for each in found)
    return found


def codes(ruleset, *options):
    return [each["code"] for each in check(ruleset, *options)]


def build(ruleset, *options):
    result = run("build", ruleset, *options)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def value(ruleset, expression, *options):
    result = run("eval", ruleset, expression, *options)
    assert result.exit_code == 0, result.stderr
    return result.stdout.strip()
