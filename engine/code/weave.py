"""Joins rules up: modifiers and prohibitions into values, triggers into procedures.

What comes out is only plain functions and routines, so nothing later knows of those mechanisms.
The parts of a rule are named `rule/part`, which no author can write.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from .. import rules as r
from ..reliance import applications
from ..ruleset import Ruleset
from ..statements import Ask, Body, Call, Effect, Give, If, with_steps_replaced
from ..terms import (
    FALSE,
    NONE,
    TRUE,
    Apply,
    Conditional,
    Constant,
    Each,
    Formula,
    Invoke,
    Local,
    Term,
    all_of,
    any_of,
    free_variables,
    negation,
)
from ..values import HEXES, Basic, Group, Parameters, Type

Kind = TypeVar("Kind")


@dataclass(frozen=True, eq=False)
class Function:
    name: str
    parameters: Parameters
    gives: Type
    body: Term

    @property
    def rule(self) -> str:
        return self.name.partition("/")[0]


@dataclass(frozen=True, eq=False)
class Routine:
    name: str
    parameters: tuple[str, ...]
    body: Body

    @property
    def rule(self) -> str:
        return self.name.partition("/")[0]


def as_step(call: Call) -> Body:
    """A step shows in the phase while it runs, and triggers have their say after it."""
    return *_in_phase(call.procedure, call), Ask(None, Apply("settle", ()))


def _in_phase(name: str, call: Call) -> Body:
    return Effect(Apply("enter_step", (Constant(name),))), call, Effect(Apply("leave_step", ()))


class Woven:
    """A contingent rule becomes a function of its own name that says whether it applies.

    That takes only the leading parameters that it needs, so an action can be refused before the
    rest are chosen.
    """

    def __init__(self, ruleset: Ruleset, asked_about: Iterable[Term] = ()) -> None:
        self.functions: dict[str, Function] = {}
        self.routines: dict[str, Routine] = {}
        self._attached: dict[str, list[r.AnyRule]] = defaultdict(list)
        for rule in ruleset.definitions.values():
            match rule:
                case r.Prohibition(target=to) | r.Modifier(target=to) | r.Exemption(target=to):
                    self._attached[to].append(rule)
                case r.Trigger(event=(_, to)) | r.Action(beside=str(to)):
                    self._attached[to].append(rule)
        rules = tuple(ruleset.definitions.values())
        self._asked_about = {*asked_about, *procedures_asked_about(rules)}
        for rule in rules:
            self._weave(rule)
        self.watchful = [rule for rule in rules if isinstance(rule, r.Trigger) and not rule.event]
        victories = (rule for rule in rules if isinstance(rule, r.Victory))
        self.victories = sorted(victories, key=lambda rule: rule.condition == TRUE)

    def attached(self, name: str, kind: type[Kind]) -> list[Kind]:
        return [rule for rule in self._attached.get(name, ()) if isinstance(rule, kind)]

    def _weave(self, rule: r.AnyRule) -> None:
        if isinstance(rule, r.Contingent):
            self._test(rule)
        if isinstance(rule, r.Action | r.Trigger | r.Requirement):
            for index, domain in enumerate(rule.domains):
                kind = Group(rule.parameters[index][1])
                self._add(f"{rule.name}/domain{index}", rule.parameters[:index], kind, domain)
        match rule:
            case r.Definition():
                self._add(rule.name, rule.parameters, rule.gives, self._modified(rule))
            case r.Variable():
                self._variable(rule)
            case r.Modifier():
                self._add(f"{rule.name}/amount", rule.parameters, rule.amount_type, rule.amount)
            case r.Victory():
                self._add(f"{rule.name}/winner", (), Basic.SIDE, rule.winner)
            case r.Requirement():
                self._add(rule.name, rule.parameters, Basic.TRUTH, rule.condition)
            case r.Trigger():
                say = (Effect(Apply("say", (Constant(rule.title),))),) if rule.title else ()
                self._routine(rule.name, rule.parameters, say + rule.body)
            case r.Procedure():
                self._procedure(rule)

    def _add(self, name: str, parameters: Parameters, gives: Type, body: Term) -> None:
        self.functions[name] = Function(name, parameters, gives, body)

    def _routine(self, name: str, parameters: Parameters, body: Body) -> None:
        names = tuple(name for name, _ in parameters)
        self.routines[name] = Routine(name, names, with_steps_replaced(body, as_step))

    def _test(self, rule: r.Contingent) -> Function:
        if rule.name not in self.functions:
            exempt = (self._applies(each, rule) for each in self.attached(rule.name, r.Exemption))
            test = all_of(rule.condition, *map(negation, exempt))
            self._add(rule.name, _leading(rule.parameters, test), Basic.TRUTH, test)
        return self.functions[rule.name]

    def _applies(self, rule: r.Contingent, to: r.Named) -> Invoke:
        return Invoke(rule.name, _locals(to.parameters[: len(self._test(rule).parameters)]))

    def _forbidden(self, rule: r.Named) -> list[Term]:
        return [self._applies(each, rule) for each in self.attached(rule.name, r.Prohibition)]

    def _modified(self, rule: r.Definition) -> Term:
        def amount(modifier: r.Modifier) -> Term:
            return Invoke(f"{modifier.name}/amount", _locals(rule.parameters))

        value = _as_set(rule.body) if rule.gives == HEXES else rule.body
        modifiers = sorted(self.attached(rule.name, r.Modifier), key=lambda each: each.stage)
        match [each for each in modifiers if each.stage is r.Stage.SET]:
            case [only]:
                value = Conditional(self._applies(only, rule), amount(only), value)
            case [_, *_] as several:
                said = tuple(
                    Conditional(self._applies(m, rule), Apply("group", (amount(m),)), Constant(()))
                    for m in several
                )
                names = Constant(tuple(each.name for each in several))
                value = Apply(
                    "agreed",
                    (names, Apply("group", said), Formula((), value), Constant(rule.gives)),
                )
        for each in (each for each in modifiers if each.stage is not r.Stage.SET):
            by = Conditional(self._applies(each, rule), amount(each), Constant(each.neutral))
            value = Apply(each.primitive, (value, by))
        forbidden = self._forbidden(rule)
        return Conditional(any_of(*forbidden), FALSE, value) if forbidden else value

    def _variable(self, rule: r.Variable) -> None:
        where = Constant(rule.name), key_of(_locals(rule.parameters))
        self._add(f"{rule.name}/initial", rule.parameters, rule.gives, rule.initial)
        initial = Invoke(f"{rule.name}/initial", _locals(rule.parameters))
        value = Conditional(Apply("is_stored", where), Apply("stored", (*where, NONE)), initial)
        self._add(rule.name, rule.parameters, rule.gives, value)
        if rule.seen_by:
            self._add(f"{rule.name}/seen_by", rule.parameters, Group(Basic.SIDE), rule.seen_by)

    def _procedure(self, rule: r.Procedure) -> None:
        forbidden, body = self._forbidden(rule), rule.body
        if after := self._triggers(rule, r.Moment.AFTER):
            self._routine(f"{rule.name}/body", rule.parameters, body)
            inner = Call(f"{rule.name}/body", _locals(rule.parameters), "/given")
            body = (inner, *after, Give(Local("/given")))
        skip = (If(any_of(*forbidden), (Give(NONE),)),) if forbidden else ()
        before = self._triggers(rule, r.Moment.BEFORE)
        body = before + body
        if Constant(rule.name) in self._asked_about:
            # A step shows in the phase anyway. Any other procedure must, for `during` to see it.
            self._routine(f"{rule.name}/within", rule.parameters, body)
            inner = Call(f"{rule.name}/within", _locals(rule.parameters), "/given")
            body = (*_in_phase(rule.name, inner), Give(Local("/given")))
        self._routine(rule.name, rule.parameters, skip + body)
        if isinstance(rule, r.Action):
            tests = [*map(negation, forbidden), rule.condition]
            for count in range(len(rule.parameters) + 1):
                ready = [test for test in tests if len(_leading(rule.parameters, test)) == count]
                name = f"{rule.name}/allows{count}"
                self._add(name, rule.parameters[:count], Basic.TRUTH, all_of(*ready))

    def _triggers(self, rule: r.Procedure, moment: r.Moment) -> Body:
        def firing(trigger: r.Trigger) -> If:
            test, name = self._applies(trigger, rule), (Constant(trigger.name),)
            call = Call(trigger.name, _locals(rule.parameters))
            if not trigger.once:
                return If(test, (call,))
            fresh = negation(Apply("has_fired", name))
            return If(all_of(fresh, test), (Effect(Apply("mark_fired", name)), call))

        triggers = self.attached(rule.name, r.Trigger)
        return tuple(firing(each) for each in triggers if each.event == (moment, rule.name))


def key_of(arguments: tuple[Term, ...]) -> Term:
    """Where a `state` keeps its value for these arguments."""
    return arguments[0] if len(arguments) == 1 else Apply("group", arguments)


def _as_set(hexes: Term) -> Term:
    """Hexes with a name are often asked for a member or joined, which is quicker with a set."""
    if isinstance(hexes, Each) and hexes.result == Local(hexes.variable):
        kept = Formula(("/hexes",), replace(hexes, source=Local("/hexes")))
        return Apply("sifted", (hexes.source, kept))
    return hexes


def _locals(parameters: Parameters) -> tuple[Term, ...]:
    return tuple(Local(name) for name, _ in parameters)


def _leading(parameters: Parameters, term: Term) -> Parameters:
    """The parameters up to the last that the term uses."""
    used = free_variables(term)
    return parameters[: max((n for n, p in enumerate(parameters, 1) if p[0] in used), default=0)]


def procedures_asked_about(tree: object) -> frozenset[Term]:
    """The names after `during`, anywhere in some rules or in a script."""
    return frozenset(each.arguments[0] for each in applications(tree, "during"))
