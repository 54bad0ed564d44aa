"""Holds each scenario to the ruleset's `setup` rules, by running them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from hexside.engine.code.program import Program
from hexside.engine.faults import RuleError
from hexside.engine.plain import show
from hexside.engine.reliance import needed_for
from hexside.engine.rules import Requirement
from hexside.engine.ruleset import Ruleset
from hexside.engine.run.refusals import breaches
from hexside.engine.scenario import Deployment, Scenario
from hexside.engine.setting_up import position
from hexside.engine.values import Basic

from ..codes import Code
from ..diagnostics import Diagnostic, Report
from ..faults import Origins, fault_diagnostic, rule_note
from ..memo import Memo
from ..source import Span


class Breach(NamedTuple):
    rule: str
    cause: str
    culprit: int | None
    """The deployment to blame, by its place in the scenario's set-up."""


def check_setups(
    report: Report,
    memo: Memo,
    ruleset: Ruleset,
    origins: Origins,
    spans: Mapping[str, tuple[Span, list[Span]]],
) -> None:
    """`spans` has, for each scenario, its own and those of its deployments."""
    names = [name for name, rule in ruleset.definitions.items() if isinstance(rule, Requirement)]
    if not names:
        return
    ruleset = replace(ruleset, definitions=needed_for(names, ruleset.definitions))
    parts = (
        ruleset.definitions,
        ruleset.tables,
        ruleset.unit_types,
        ruleset.pools,
        ruleset.countries,
    )
    basis = ruleset.board, ruleset.calendar, *(each for part in parts for each in part.values())
    for scenario in ruleset.scenarios.values():
        own, deployments = spans[scenario.name]
        key = basis, scenario
        try:
            found = memo.keep("setup", key, lambda s=scenario: [*_breaches(ruleset, s)])  # type: ignore[misc]
        except RuleError as fault:
            report.add(fault_diagnostic(fault, origins, own))
            continue
        for rule, cause, culprit in found:
            span = own if culprit is None else deployments[culprit]
            report.add(
                Diagnostic(Code.ILLEGAL_SETUP, span, cause, None, (rule_note(rule, origins),))
            )


def _breaches(ruleset: Ruleset, scenario: Scenario) -> Iterator[Breach]:
    state = {name: value for name, value in scenario.state.items() if name in ruleset.definitions}
    start = position(Program(ruleset), replace(scenario, state=state))
    groups: list[Deployment] = [group for group, _ in scenario.counters()]
    for rule, case, refusal in breaches(start):
        typed = list(zip(case, (kind for _, kind in rule.parameters), strict=True))
        units = [
            unit
            for unit in start.units
            if (unit, Basic.UNIT) in typed
            or (start.hex[unit] and (start.hex[unit], Basic.HEX) in typed)
        ]
        culprit = next(
            (i for i, g in enumerate(scenario.setup) if units and g is groups[units[-1] - 1]), None
        )
        subject = ", ".join(show(value, kind, start) for value, kind in typed)
        cause = refusal.reason.rstrip(".") + (f": {subject}." if subject else ".")
        yield Breach(refusal.rule, cause, culprit)
