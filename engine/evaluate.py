"""Turns typed terms into Python closures, and runs them against one position."""

from collections.abc import Callable, Mapping
from typing import cast

from .primitives import FUNCTIONS
from .terms import Apply, Conditional, Constant, Each, Invoke, Local, Term
from .values import Value
from .world import RuleError, World

Locals = Mapping[str, Value]
Closure = Callable[[Locals], Value]


def evaluate(term: Term, world: World) -> Value:
    try:
        return _Evaluator(world).closure(term)({})
    except RecursionError:
        raise RuleError("This rests on too long a chain of rules.") from None


class _Evaluator:
    def __init__(self, world: World) -> None:
        self.world = world
        self._bodies: dict[str, Closure] = {}
        # A position never changes, so neither does the answer to any question about it.
        self._answers: dict[tuple[str, tuple[Value, ...]], Value] = {}

    def closure(self, term: Term) -> Closure:
        match term:
            case Constant(value):
                return lambda _: value
            case Local(name):
                return lambda scope: scope[name]
            case Conditional():
                test, then, otherwise = map(
                    self.closure, (term.condition, term.then, term.otherwise)
                )
                return lambda scope: then(scope) if test(scope) else otherwise(scope)
            case Invoke(name, arguments):
                operands = [self.closure(argument) for argument in arguments]
                return lambda scope: self._invoke(name, tuple(each(scope) for each in operands))
            case Apply():
                return self._apply(term)
            case Each():
                return self._each(term)

    def _apply(self, term: Apply) -> Closure:
        function, world = FUNCTIONS[term.primitive], self.world
        operands = [self.closure(argument) for argument in term.arguments]

        def apply(scope: Locals) -> Value:
            arguments = [operand(scope) for operand in operands]
            try:
                return function(world, *arguments)
            except RuleError as error:
                error.extent = term.extent
                raise

        return apply

    def _each(self, term: Each) -> Closure:
        source, test, result = map(self.closure, (term.source, term.condition, term.result))

        def each(scope: Locals) -> Value:
            members = cast("tuple[Value, ...]", source(scope))
            scopes = ({**scope, term.variable: member} for member in members)
            return tuple(result(inner) for inner in scopes if test(inner))

        return each

    def _invoke(self, name: str, arguments: tuple[Value, ...]) -> Value:
        if (name, arguments) not in self._answers:
            definition = self.world.ruleset.definitions[name]
            if name not in self._bodies:
                self._bodies[name] = self.closure(definition.body)
            parameters = (parameter for parameter, _ in definition.parameters)
            try:
                answer = self._bodies[name](dict(zip(parameters, arguments, strict=True)))
            except RuleError as error:
                error.definition = error.definition or name
                raise
            self._answers[name, arguments] = answer
        return self._answers[name, arguments]
