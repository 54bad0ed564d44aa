"""The bundled Third Reich, built once, and the records that it is held to."""

import csv
import json
from functools import cache

import pytest

from support import SHARED, build, value, write

INFANTRY = {"Britain": "infantry 3-4", "USA": "infantry 3-4", "Germany": "infantry 3-3"}


@pytest.fixture(scope="session")
def third_reich():
    """What `build` prints with these variants."""

    @cache
    def built(variants=""):
        return build("third-reich", *(["--with", variants] if variants else []))

    return built


@pytest.fixture(scope="session")
def board(third_reich):
    """The map with these variants, as hexes by label and hexsides by pair of labels."""

    @cache
    def mapped(variants=""):
        graph = third_reich(variants)["map"]
        hexsides = {
            frozenset([edge["source"], edge["target"]]): {
                kind: name for kind, name in edge.items() if kind not in ("source", "target")
            }
            for edge in graph["edges"]
        }
        return {node["id"]: node for node in graph["nodes"]}, hexsides

    return mapped


@pytest.fixture(scope="session")
def records():
    """The rows of one of the board's CSV files."""

    def read(name):
        with (SHARED / "board" / name).open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))

    return read


@pytest.fixture
def ask(tmp_path, warm_compiler):
    """Evaluates a condition, or a list of them, in a position. `USSR="A46 B45"` places troops."""

    def answer(
        question, variants="", *, date="fall 1944", air=None, control=None, state=None, **at
    ):
        setup = {
            nation: [
                {"at": place, "units": {INFANTRY.get(nation, "infantry 2-3"): 1}}
                for place in places.split()
            ]
            for nation, places in at.items()
        }
        for nation, place in (air or {}).items():
            setup.setdefault(nation, []).append({"at": place, "units": {"air 5-4": 1}})
        position = {"date": date, "setup": setup, "control": control or {}, "state": state or {}}
        data = json.dumps({"scenarios": {"position": position}})
        folder = write(tmp_path, data=data, manifest="extends: third-reich")
        options = ["--with", variants] if variants else []
        return json.loads(value(folder, question, "--scenario", "position", *options))

    return answer
