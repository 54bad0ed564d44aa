"""The keys and values that the schema allows at an offset of a YAML file."""

import re
from collections.abc import Iterator

from hexside import schemas
from hexside.schemas import Schema, part

from ..compiler import Compiled
from . import words
from .completions import Completion, Offer, matching
from .words import Word, of_sort

_KEY = r"""("[^"]*"|'[^']*'|[^\s"'#,\[\]{}:][^#,\[\]{}:\n]{0,80}?) *:(?!\S)"""
_BLOCK_LINE = re.compile(rf"( *(?:- +)*)(?:{_KEY})?")
_FLOW_TOKEN = re.compile(rf"""{_KEY}|"[^"\n]*"|(?<!\S)#.*|[\[\]{{}},\n]""")
_TYPED = re.compile(r"""(?:[^\W\d][\w .'’-]*)?\Z""")


def complete_yaml(compiled: Compiled | None, text: str, offset: int, schema_name: str) -> Offer:
    """`schema_name` is `data` or `ruleset`. It reads the layout, so the text need not parse."""
    line = text[text.rfind("\n", 0, offset) + 1 : offset]
    typed = _TYPED.search(line, max(len(line) - 80, 0))
    assert typed
    before = line[: typed.start()]
    if re.search(r"(?<!\S)#", before) or before.count('"') % 2 or before[-1:].isalnum():
        return Offer(offset, offset, [])
    start, root = offset - len(typed[0]), schemas.load(schema_name)
    path, is_key = _place(text[:start])
    schema = _schema_at(root, path)
    keys = list(part(schema, "properties")) if is_key else []
    known = of_sort("key", keys) or list(_values(compiled, schema, path))
    is_mapping = "object" in schemas.words(schema, "type")
    ending = ": " if is_key and is_mapping and not text.startswith(":", offset) else ""
    choices = [Completion(word, _spelt(word.text) + ending) for word in matching(known, typed[0])]
    return Offer(start, offset, choices)


def _place(text: str) -> tuple[list[str], bool]:
    """The keys that lead to the end of the text, and whether another key could stand there."""
    blocks: list[tuple[int, str]] = []
    flows: list[tuple[str, str | None]] = []
    has_key = False
    for line in re.split(r"(?m)^---.*", text)[-1].split("\n"):
        rest = line
        if not flows and (found := _BLOCK_LINE.match(line)):
            if line.strip()[:1] not in ("", "#"):
                blocks = [(depth, key) for depth, key in blocks if depth < len(found[1])]
            if has_key := found[2] is not None:
                blocks.append((len(found[1]), found[2]))
            rest = line[found.end() :]
        _follow_flows(flows, rest)
    if flows:
        keys = [key for _, key in (*blocks, *flows) if key]
        return [key.strip("\"'") for key in keys], flows[-1] == ("{", None)
    if not line.strip():
        blocks = [(depth, key) for depth, key in blocks if depth < len(line)]
    return [key.strip("\"'") for _, key in blocks], not has_key


def _follow_flows(flows: list[tuple[str, str | None]], text: str) -> None:
    """Keeps each bracket that is open, with the key whose value is being written in it."""
    for token in _FLOW_TOKEN.finditer(text):
        if token[0] in ("[", "{"):
            flows.append((token[0], None))
        elif flows and token[0] in ("]", "}"):
            flows.pop()
        elif flows and (token[1] or token[0] == ","):
            flows[-1] = flows[-1][0], token[1]


def _schema_at(root: Schema, path: list[str]) -> Schema:
    """A list is passed through, to its items."""
    schema = root
    for key in path:
        inner = part(part(schema, "properties"), key) or part(schema, "additionalProperties")
        schema = schemas.resolved(inner, root)
        while items := part(schema, "items"):
            schema = schemas.resolved(items, root)
    return schema


def _values(compiled: Compiled | None, schema: Schema, path: list[str]) -> Iterator[Word]:
    if options := schemas.words(schema, "enum"):
        yield from of_sort("choice", options)
    elif schemas.words(schema, "type") == ["boolean"]:
        yield from of_sort("choice", ("true", "false"))
    elif compiled and path == ["variant"]:
        yield from words.variants(compiled)
    elif compiled and path[-1:] not in (["title"], ["name"], ["assumed"]):
        yield from (*words.places(compiled), *words.data(compiled))
        yield from of_sort("unit field", compiled.ruleset.unit_fields)


def _spelt(name: str) -> str:
    return name if re.fullmatch(r"\w[\w .'’-]*", name) else f'"{name}"'
