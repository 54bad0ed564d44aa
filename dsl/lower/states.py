"""Reads the values that a scenario gives to `state` declarations."""

import unicodedata

from hexside.engine.rules import Variable
from hexside.engine.values import Basic, Type, Value

from ..codes import Code
from ..diagnostics import MistakeError, mistake, unknown
from ..read.nodes import Mapping, Node, Scalar
from .cells import Cells

States = tuple[tuple[str, tuple[tuple[str, Variable], ...]], ...]
"""For each file that an entry draws on, the states by the names that they have there."""


def read_states(cells: Cells, written: Mapping, states: States) -> dict[str, Value]:
    values: dict[str, Value] = {}
    for key, node in written:
        declared = {_plain(name): rule for name, rule in dict(states)[key.span.source.path]}
        with cells.report.recovering():
            if (rule := declared.get(_plain(key.text))) is None:
                hint = f"Declare it in a rules file: state {key.text} = ..."
                raise MistakeError(
                    unknown(Code.UNKNOWN_NAME, key.span, "state", key.text, declared, hint)
                )
            values[rule.name] = _value(cells, key, node, rule)
    return values


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _value(cells: Cells, name: Scalar, node: Node, rule: Variable) -> Value:
    kinds = [kind for _, kind in rule.parameters]
    if not kinds:
        return cells.value(node, rule.gives)
    if len(kinds) > 1 or kinds == [Basic.UNIT]:
        cause = "A scenario can set a state with no parameter, or with one that is not a unit."
        raise mistake(Code.BAD_VALUE, name.span, cause, "Set this one in `procedure set_up`.")
    if not isinstance(node, Mapping):
        cause = f"`{name.text}` has a value for each {kinds[0]}."
        raise mistake(Code.BAD_VALUE, node.span, cause, "Write them as `{KEY: VALUE, ...}`.")
    pairs: dict[Value, Value] = {}
    for key, cell in node:
        with cells.report.recovering():
            value = cells.value(cell, rule.gives)
            for each in _keys(cells, key, kinds[0]):
                if pairs.setdefault(each, value) != value:
                    raise mistake(Code.CONFLICT, key.span, f"{each} is given two values.")
    return tuple(sorted(pairs.items(), key=lambda pair: str(pair[0])))


def _keys(cells: Cells, key: Scalar, kind: Type) -> list[Value]:
    return [*cells.hexes(key)] if kind is Basic.HEX else [cells.value(key, kind)]
