"""Prints docs/yaml-reference.md from the schemas, which are the one definition of those files."""

from collections.abc import Iterator

from hexside import schemas
from hexside.schemas import Schema, part, words

_INTRODUCTION = """\
# YAML reference

Made from [the schemas](../schemas) by `python docs/make_reference.py > docs/yaml-reference.md`.
[Data files](data.md) has examples. Keys in bold are required, except under `extend`."""


def reference() -> str:
    manifest, data = schemas.load("ruleset"), schemas.load("data")
    sections = [_section("ruleset.yaml", manifest, manifest), _section("Data files", data, data)]
    sections += (_section(f"`{name}`", entry, data) for name, entry in _entries(data, data))
    return "\n\n".join([_INTRODUCTION, *sections]) + "\n"


def _entries(schema: Schema, root: Schema) -> Iterator[tuple[str, Schema]]:
    """Each key that holds entries with keys of their own, and the schema of one entry."""
    for name in part(schema, "properties"):
        inner = part(part(schema, "properties"), name)
        for step in ("additionalProperties", "items"):
            inner = part(inner, step) or inner
        entry = schemas.resolved(inner, root)
        if "$ref" in inner and "properties" in entry:
            yield name, entry
            yield from _entries(entry, root)


def _section(title: str, schema: Schema, root: Schema) -> str:
    rows = ["| key | meaning |", "|---|---|"]
    for name in part(schema, "properties"):
        inner = schemas.resolved(part(part(schema, "properties"), name), root)
        key = f"**`{name}`**" if name in words(schema, "required") else f"`{name}`"
        meaning = "".join(words(inner, "description"))
        if any(f"`{option}`" not in meaning for option in words(inner, "enum")):
            meaning += " One of " + ", ".join(f"`{each}`" for each in words(inner, "enum")) + "."
        rows.append(f"| {key} | {meaning} |")
    return "\n\n".join([f"## {title}", *words(schema, "description"), "\n".join(rows)])


if __name__ == "__main__":
    print(reference(), end="")
