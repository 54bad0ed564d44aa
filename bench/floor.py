"""The least that any checker built on these libraries does: import them and parse the files.

It imports only what `check` imports, so not networkx. Statements are cut apart by Hexside's own
outline, since the grammar is of one statement, and parsed by Lark with its grammar.
"""

import sys
from pathlib import Path

import click  # noqa: F401
import jsonschema  # noqa: F401
import yaml

from hexside.dsl.diagnostics import Report
from hexside.dsl.parse.outline import outline
from hexside.dsl.parse.parser import parse_header, parse_opening, parse_order, parse_statement
from hexside.dsl.source import Site, Source


def parse(source, pieces):
    for piece in pieces:
        (parse_header if piece.brace else parse_statement)(source, piece.tokens)
        is_variant = piece.tokens[0].text in ("variant", "with")
        (parse if is_variant else parse_body)(source, piece.inside)


def parse_body(source, pieces):
    for piece in pieces:
        (parse_opening if piece.brace else parse_order)(Site(source, 0), piece.tokens)
        parse_body(source, piece.inside)


for path in map(Path, sys.argv[1:]):
    if path.suffix == ".yaml":
        list(yaml.compose_all(path.read_text("utf-8"), yaml.CBaseLoader))
    else:
        text = Source(str(path), path.read_text("utf-8"))
        parse(text, outline(Report(), text))
