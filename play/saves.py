"""Saved games as JSON: the rules' own text, and the moves. schemas/save.schema.json defines it."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypedDict, cast

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from hexside import schemas
from hexside.dsl.codes import Code
from hexside.dsl.diagnostics import CompileError, Diagnostic, MistakeError, mistake
from hexside.dsl.read.sources import File, Sources
from hexside.dsl.read.text import read_text
from hexside.dsl.source import Source, Span

from .game import Move

FORMAT = 1
_MOVE = re.compile(r'"(?:chose|rolled)"\s*:\s*("(?:[^"\\]|\\.)*")')


@dataclass(frozen=True)
class Save:
    ruleset: str
    """Where its rules came from: a bundled name, or a folder as seen from the saved game."""
    sources: Sources
    variants: tuple[str, ...]
    scenario: str
    seed: int | None
    """None if the dice are typed in."""
    moves: tuple[Move, ...] = ()
    text: Source = field(default=Source("", ""), compare=False)

    def span_of(self, move: int | None = None) -> Span:
        """Where a move, counted from 0, is written; or else the whole file."""
        for index, found in enumerate(_MOVE.finditer(self.text.text)):
            if index == move:
                return Span(self.text, *found.span(1))
        return Span.of_file(self.text.path)


class _File(TypedDict):
    layer: int
    name: str
    lines: list[str]


class _Rules(TypedDict):
    name: str
    title: str
    layer: int
    files: list[_File]


class _Document(TypedDict):
    format: int
    ruleset: str
    variants: list[str]
    scenario: str
    seed: int | None
    moves: list[dict[str, str]]
    rules: _Rules


def to_bytes(save: Save) -> bytes:
    """A move to a line, and the rules last, so that the game can be read from the top."""
    sources, mark = save.sources, "\0moves"
    files = [_File(layer=f.layer, name=f.name, lines=f.text.split("\n")) for f in sources.files]
    document = {
        "format": FORMAT,
        "ruleset": save.ruleset,
        "variants": save.variants,
        "scenario": save.scenario,
        "seed": save.seed,
        "moves": mark,
        "rules": _Rules(name=sources.name, title=sources.title, layer=sources.top, files=files),
    }
    moves = ({"by": by, "chose": text} if by else {"rolled": text} for by, text in save.moves)
    lines = ",".join(f"\n  {json.dumps(move, ensure_ascii=False)}" for move in moves)
    text = json.dumps(document, indent=1, ensure_ascii=False)
    return (text.replace(json.dumps(mark), f"[{lines}\n ]", 1) + "\n").encode(
        errors="backslashreplace"
    )


def read_save(path: Path) -> Save:
    """Raises CompileError."""
    try:
        source = Source(str(path), read_text(path, str(path)))
        document = _validated(source)
    except MistakeError as error:
        raise CompileError([error.diagnostic]) from None
    rules = document["rules"]
    files = (
        File(
            int(each["layer"]),
            each["name"],
            f"{path.name}: {each['name']}",
            "\n".join(each["lines"]),
        )
        for each in rules["files"]
    )
    return Save(
        document["ruleset"],
        Sources(rules["name"], rules["title"], tuple(files), int(rules["layer"])),
        tuple(document["variants"]),
        document["scenario"],
        None if document["seed"] is None else int(document["seed"]),
        tuple(Move(m.get("by"), m.get("chose", m.get("rolled", ""))) for m in document["moves"]),
        source,
    )


def _validated(source: Source) -> _Document:
    whole = Span.of_file(source.path)
    try:
        document = json.loads(source.text, strict=False)
    except json.JSONDecodeError as error:
        at = min(error.pos, max(len(source.text.rstrip()) - 1, 0))
        cause = f"This saved game is cut short or damaged: {error.msg.removesuffix(' at').lower()}."
        raise mistake(Code.BAD_SAVE, Span(source, at, at + 1), cause) from None
    except (RecursionError, ValueError):
        document = None
    if not isinstance(document, dict) or not {"format", "moves"} <= document.keys():
        raise mistake(Code.BAD_SAVE, whole, "This is not a saved game.")
    if isinstance(version := document["format"], int) and version > FORMAT:
        cause = f"This game is saved in format {version}; this Hexside reads up to {FORMAT}."
        raise mistake(Code.NEWER_FORMAT, whole, cause, "Upgrade Hexside.")
    if fault := best_match(Draft202012Validator(schemas.load("save")).iter_errors(document)):
        where = fault.json_path.removeprefix("$").removeprefix(".") or "the top"
        cause = f"This saved game is damaged at {where}: {fault.message[:200]}."
        raise MistakeError(
            Diagnostic(Code.BAD_SAVE, _span_of_key(source, fault.path) or whole, cause)
        )
    return cast("_Document", document)


def _span_of_key(source: Source, path: Sequence[str | int]) -> Span | None:
    found = path and re.search(rf'"{re.escape(str(path[0]))}"(?=\s*:)', source.text)
    return Span(source, *found.span()) if found else None
