"""Keeps a table that a ruleset removes, if the game under it reads that table.

A game may come to read a table that it once left alone, and that must break no ruleset.
"""

from ..codes import Code
from ..diagnostics import Diagnostic, Note, Report
from ..names import fold
from ..parse.rule_syntax import Rule
from ..parse.syntax import Change, Index
from ..parse.trees import nodes_in
from ..read import nodes
from .rules import Rulebook
from .scope import Scoped

Tables = list[Scoped[nodes.Mapping]]


def without_futile_removals(report: Report, tables: Tables, rulebook: Rulebook) -> Tables:
    def is_futile(removal: Scoped[nodes.Mapping]) -> bool:
        rules = (linked.definition for linked in rulebook.named.values())
        for rule in rules:
            if rule.scope.layer < removal.scope.layer and fold(removal.name) in _read_by(rule.body):
                cause = f"The game's own rules read {removal}, so it stays."
                hint = "Replace the table, or the rules that read it."
                note = Note(rule.span, "this reads it")
                report.add(Diagnostic(Code.TABLE_IN_USE, removal.span, cause, hint, (note,)))
                return True
        return False

    return [each for each in tables if each.change is not Change.REMOVE or not is_futile(each)]


def _read_by(rule: Rule) -> set[str]:
    return {fold(each.table.text) for each in nodes_in(rule, Index)}
