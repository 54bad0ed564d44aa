"""The JSON Schemas that define every YAML and JSON file that Hexside reads or writes."""

import json
from functools import cache
from pathlib import Path
from typing import TypeAlias

Json: TypeAlias = "bool | int | float | str | list[Json] | dict[str, Json] | None"
Schema: TypeAlias = dict[str, Json]


@cache
def load(name: str) -> Schema:
    schema: Schema = json.loads((Path(__file__).parent / f"{name}.schema.json").read_bytes())
    return schema


def part(schema: Schema, keyword: str) -> Schema:
    """The object under a keyword, or an empty one."""
    return found if isinstance(found := schema.get(keyword), dict) else {}


def words(schema: Schema, keyword: str) -> list[str]:
    """The string or strings under a keyword such as `type` or `enum`."""
    found = schema.get(keyword, [])
    return [
        word for word in (found if isinstance(found, list) else [found]) if isinstance(word, str)
    ]


def resolved(schema: Schema, root: Schema) -> Schema:
    """The schema with its `$ref` written out; its own keywords win."""
    if not isinstance(reference := schema.get("$ref"), str):
        return schema
    target = root
    for step in reference.removeprefix("#/").split("/"):
        target = part(target, step)
    return resolved(target, root) | {k: v for k, v in schema.items() if k != "$ref"}
