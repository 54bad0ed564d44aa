"""Hexside does its main job when installed as users install it, away from the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

from support import ROOT

IGNORED = shutil.ignore_patterns(".*", "build", "dist", "*.egg-info", "__pycache__", "typings")


def call(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def as_wheel(source):
    call(sys.executable, "-m", "build", "--no-isolation", source)  # By way of the sdist.
    return next(source.glob("dist/*.whl"))


def as_git_url(source):
    if not shutil.which("git"):
        pytest.skip("needs git")
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], [*author, "commit", "-m", "Test"]):
        call("git", "-C", source, *step)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("packed", [as_wheel, as_git_url])
def test_an_installed_copy_checks_and_draws(packed, tmp_path):
    source, site, home = (tmp_path / name for name in ("source", "site", "home"))
    shutil.copytree(ROOT, source, ignore=IGNORED)
    offline = ["--no-deps", "--no-index", "--no-build-isolation"]
    call(sys.executable, "-m", "pip", "install", *offline, "--target", site, packed(source))
    shutil.rmtree(source / "rulesets")
    home.mkdir()

    def hexside(*arguments):
        # -S leaves out the hook by which an editable install would lend its own files.
        path = os.pathsep.join([str(site), sysconfig.get_path("purelib")])
        command = sys.executable, "-S", site / "bin/hexside", *arguments
        return call(*command, cwd=home, env={**os.environ, "PYTHONPATH": path})

    hexside("new", "mine", "--extends", "third-reich")
    hexside("map", "mine", "--with", "H", "-o", "europe.svg")
    assert "Guadiana" in (home / "europe.svg").read_text("utf-8")
    packages = [each.name for each in site.iterdir() if each.suffix != ".dist-info"]
    assert sorted(packages) == ["bin", "hexside"]
    for folder in ("cli", "dsl", "editor", "engine", "formats", "play", "rulesets", "schemas"):
        assert files_in(site / "hexside" / folder) == files_in(ROOT / folder)


def files_in(folder):
    found = (each for each in folder.rglob("*") if each.is_file() and each.suffix != ".pyc")
    return sorted(each.relative_to(folder) for each in found)
