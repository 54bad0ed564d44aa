"""Holds YAML nodes to a JSON Schema, which alone decides what type each scalar has."""

import re
from collections.abc import Iterator
from functools import cache

from jsonschema import Draft202012Validator, ValidationError

from hexside import schemas
from hexside.schemas import Json, Schema, part, words

from ..codes import Code
from ..diagnostics import Diagnostic, Note, Report
from ..names import fold, listed, nearest
from ..source import Span
from .nodes import Mapping, Node, Scalar, Sequence

Path = tuple[str | int, ...]

TRUTHS = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)
_NUMBERS = {"integer": r"[+-]?[0-9]{1,18}(\.0*)?", "number": r"[+-]?[0-9]{0,18}\.?[0-9]{1,18}"}
_SHAPES = {
    "object": "a set of `key: value` entries",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
}


def validate(report: Report, document: Node, schema_name: str) -> tuple[Node, list[Path]]:
    """The document in the schema's own spelling, and the paths to its faults."""
    root = schemas.load(schema_name)
    document, value = _Conformer(report, root).conform(document, root)
    faults: list[Path] = []
    for error in _validator(schema_name).iter_errors(value):
        path = tuple(error.absolute_path)
        for diagnostic, faulty_key in _explain(error, *_follow(document, path), root):
            report.add(diagnostic)
            faults.append((*path, faulty_key) if faulty_key else path)
    return document, faults


@cache
def _validator(schema_name: str) -> Draft202012Validator:
    return Draft202012Validator(schemas.load(schema_name))


class _Conformer:
    """Types each scalar as the schema expects, and settles harmless differences of spelling."""

    def __init__(self, report: Report, root: Schema) -> None:
        self.report = report
        self.root = root

    def conform(self, node: Node, schema: Schema) -> tuple[Node, Json]:
        schema = schemas.resolved(schema, self.root)
        types = words(schema, "type")
        match node:
            case Scalar("") if types == ["object"]:
                return Mapping((), node.span), {}
            case Scalar(text) if types == ["array"]:
                return self.conform(Sequence((node,) if text else (), node.span), schema)
            case Scalar():
                return _typed(node, types, words(schema, "enum"))
            case Sequence(items, span):
                pairs = [self.conform(item, part(schema, "items")) for item in items]
                return Sequence(tuple(item for item, _ in pairs), span), [v for _, v in pairs]
            case Mapping():
                return self._mapping(node, schema)

    def _mapping(self, node: Mapping, schema: Schema) -> tuple[Node, Json]:
        properties = part(schema, "properties")
        entries: dict[str, tuple[Scalar, Node]] = {}
        values: dict[str, Json] = {}
        for key, child in node:
            spelling = re.sub("[ -]", "_", fold(key.text)).replace("colour", "color")
            name = spelling if spelling in properties else key.text
            if name in entries:
                note = Note(entries[name][0].span, "first given here")
                cause = f"`{name}` is given twice."
                self.report.add(Diagnostic(Code.DUPLICATE, key.span, cause, notes=(note,)))
                continue
            inner = part(properties, name) or part(schema, "additionalProperties")
            child, values[name] = self.conform(child, inner)
            entries[name] = Scalar(name, key.span), child
        return Mapping(tuple(entries.values()), node.span), values


def _typed(node: Scalar, types: list[str], options: list[str]) -> tuple[Node, Json]:
    text = node.text
    if fold(text) in options:
        return Scalar(fold(text), node.span), fold(text)
    if types == ["boolean"] and fold(text) in TRUTHS:
        return Scalar(str(TRUTHS[fold(text)]).lower(), node.span), TRUTHS[fold(text)]
    if len(types) == 1 and types[0] in _NUMBERS and re.fullmatch(_NUMBERS[types[0]], text):
        number = int(text.partition(".")[0]) if types == ["integer"] else float(text)
        return Scalar(str(number), node.span), number
    return node, text


def _follow(document: Node, path: Path) -> tuple[Node, Scalar | None]:
    """The node at a path, and the last key on the way to it."""
    node, key = document, None
    for step in path:
        if isinstance(node, Mapping):
            key, node = next(entry for entry in node if entry[0].text == step)
        elif isinstance(node, Sequence):
            node = node.items[int(step)]
    return node, key


def _explain(
    error: ValidationError, node: Node, key: Scalar | None, root: Schema
) -> Iterator[tuple[Diagnostic, str | None]]:
    """Diagnostics in the author's terms, each with the key at fault if that is what is wrong."""
    assert isinstance(error.schema, dict)
    schema = schemas.resolved(error.schema, root)
    known = list(part(schema, "properties"))
    subject = f"`{key.text}`" if key else "This file"
    if not isinstance(node, Mapping) or error.validator == "type":
        yield _bad_value(node, key, subject, schema), None
    elif error.validator == "additionalProperties":
        for stray in (name for name, _ in node if name.text not in known):
            near = nearest(stray.text, known)
            hint = None if near else f"It takes {listed([f'`{k}`' for k in known], most=20)}."
            cause = f"{subject} takes no key `{stray.text}`."
            yield Diagnostic(Code.UNKNOWN_KEY, stray.span, cause, hint, (), near), stray.text
    elif error.validator == "required":
        strays = [name.text for name, _ in node if name.text not in known]
        misspelt = {near for stray in strays for near in nearest(stray, known)}
        for name in words(schema, "required"):
            if node.get(name) is None and name not in misspelt:
                span = key.span if key and not isinstance(error.path[-1], int) else node.span
                about = schemas.resolved(part(part(schema, "properties"), name), root)
                hint = "".join(words(about, "description")) or None
                yield Diagnostic(Code.MISSING_KEY, span, f"{subject} needs `{name}`.", hint), None
    else:
        yield _bad_value(node, key, subject, schema), None


def _bad_value(node: Node, key: Scalar | None, subject: str, schema: Schema) -> Diagnostic:
    options = words(schema, "enum")
    shapes = [_SHAPES[name] for name in words(schema, "type")]
    wanted = "".join(words(schema, "title")) or listed(options or shapes, "or", most=20)
    if "minimum" in schema:
        top = f"to {schema['maximum']}" if "maximum" in schema else "up"
        wanted += f" from {schema['minimum']} {top}"
    cause = f"{subject} must be {wanted}."
    if not isinstance(node, Scalar):
        return Diagnostic(Code.BAD_VALUE, key.span if key else node.span, cause)
    if node.text:
        cause = f"{subject} must be {wanted}, not `{node.text[:60]}`."
        return Diagnostic(Code.BAD_VALUE, node.span, cause, suggestions=nearest(node.text, options))
    source = node.span.source
    comment = re.compile(r"[ \t]*#\S").match(source.text, node.span.start)
    hint = 'A # starts a comment unless it is in quotes: write "#336699".' if comment else None
    span = key.span if key else Span(source, 0, 0)
    return Diagnostic(Code.BAD_VALUE, span, f"{subject} is empty; it must be {wanted}.", hint)
