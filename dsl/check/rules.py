"""Checks the rest of a rule whose heading is known, and gives it the engine's form."""

from functools import partial

from hexside.engine import rules as e
from hexside.engine.primitives import SPELLINGS
from hexside.engine.statements import Body
from hexside.engine.terms import FALSE, Apply, Term
from hexside.engine.values import Basic, Group, Type

from ..codes import Code
from ..parse import rule_syntax as r
from ..parse.syntax import Expression
from . import expressions
from .context import Context
from .headings import Outline, within
from .operations import on_groups
from .statements import Block, always_gives, side_of
from .typed import Heading, Typed, coerce, described

_STAGES = {
    "plus": (e.Stage.ADD, "+"),
    "minus": (e.Stage.SUBTRACT, "-"),
    "times": (e.Stage.MULTIPLY, "*"),
    "at least": (e.Stage.AT_LEAST, ""),
    "at most": (e.Stage.AT_MOST, ""),
}


def complete(context: Context, tree: r.Rule, outline: Outline) -> e.AnyRule:
    heading, terms, target = outline.heading, outline.terms, outline.target
    context, named = within(context, heading.parameters), (heading.name, heading.parameters)

    def holds(node: Expression | None) -> Term:
        """A mistake here must not hide those in the rest of the rule."""
        return context.attempt(tree, partial(expressions.condition, context, node)) or FALSE

    match tree:
        case r.Definition(kind="let"):
            return e.Definition(*named, heading.gives, *terms)
        case r.Definition(seen_by=node):
            seen_by = _audience(context, node) if node else None
            return e.Variable(*named, heading.gives, terms[0], seen_by)
        case r.Routine(kind="action"):
            body, test = Block(context).body(tree.body), holds(tree.condition)
            beside = context.rule_named(tree.beside, "action").name if tree.beside else None
            return e.Action(*named, tree.title, body, terms, test, beside)
        case r.Routine():
            return e.Procedure(*named, tree.title, _procedure(context, tree, heading))
        case r.Trigger(moment=moment):
            event = (e.Moment(moment), target.name) if moment and target else None
            body, test = Block(context).body(tree.body), holds(tree.condition)
            return e.Trigger(*named, tree.title, test, tree.once, body, event, terms)
        case r.Rider():
            assert target
            return _rider(context, tree, heading, target, holds(tree.condition))
        case r.Victory():
            test = holds(tree.condition)
            return e.Victory(*named, tree.title, test, tree.at_end, side_of(context, tree.winner))
    assert isinstance(tree, r.Setup)
    return e.Requirement(*named, tree.reason, holds(tree.condition), terms)


def check_headless(context: Context, tree: r.Rule) -> None:
    """Looks for mistakes in the block of a rule whose heading has one."""
    if isinstance(tree, r.Trigger) or (isinstance(tree, r.Routine) and not tree.gives):
        pattern = tree.pattern.variables if isinstance(tree, r.Trigger) and tree.pattern else ()
        for name in (*(each.name for each in tree.parameters), *pattern):
            context = context.binding(name.text, None)
        Block(context).body(tree.body)


def _audience(context: Context, node: Expression) -> Term:
    sides = Group(Basic.SIDE)
    if expressions.infer(context, node, sides).type in (Basic.COUNTRY, Basic.NONE):
        return Apply("just", (side_of(context, node),))
    return expressions.check(context, node, sides).term


def _procedure(context: Context, tree: r.Routine, heading: Heading) -> Body:
    if tree.name.text in (e.TURN, e.SET_UP) and heading.parameters:
        cause = f"The game itself runs `{tree.name.text}`, so it takes no parameters."
        raise context.error(Code.WRONG_FORM, tree, cause)
    reported = len(context.report.events)
    body = Block(context, heading.gives, tree.kind == "sequence").body(tree.body)
    if tree.gives and len(context.report.events) == reported and not always_gives(body):
        cause = f"`{tree.name.text}` can reach its end without giving {described(heading.gives)}."
        raise context.error(Code.TYPE_MISMATCH, tree, cause, "End it with `give VALUE`.")
    return body


def _rider(
    context: Context, tree: r.Rider, own: Heading, target: Heading, test: Term
) -> e.Contingent:
    common = own.name, own.parameters, tree.title, test, target.name
    if tree.kind == "except":
        return e.Exemption(*common)
    if tree.kind == "forbid":
        if target.gives is not (Basic.TRUTH if target.kind == "let" else Basic.NONE):
            name = tree.pattern.target
            cause = f"`{name.text}` gives {described(target.gives)}, so it cannot be forbidden."
            hint = "To change its value, use `modify`." if target.kind == "let" else None
            raise context.error(Code.TYPE_MISMATCH, name, cause, hint)
        return e.Prohibition(*common)
    assert tree.stage
    assert tree.amount
    kind = target.gives
    if tree.stage.key == "is":
        amount = expressions.check(context, tree.amount, kind)
        return e.Modifier(*common, e.Stage.SET, amount.term, kind, "", None)
    stage, sign = _STAGES[tree.stage.key]
    if (combination := _combination(stage, sign, kind)) is None:
        cause = f"`{tree.stage.text}` does not work on {described(kind)}."
        raise context.error(Code.TYPE_MISMATCH, tree.stage, cause, "To set its value, use `is`.")
    primitive, wanted, neutral = combination
    amount = expressions.infer(context, tree.amount, wanted)
    if wanted == Group(amount.type):
        amount = Typed(Apply("just", (amount.term,)), wanted)
    if (fitted := coerce(amount, wanted)) is None:
        raise expressions.mismatch(context, tree.amount, described(wanted), amount.type)
    return e.Modifier(*common, stage, fitted.term, wanted, primitive, neutral)


def _combination(stage: e.Stage, sign: str, kind: Type) -> tuple[str, Type, object] | None:
    """The primitive that applies an amount, the amount's type, and one that changes nothing."""
    if not sign:
        return (stage.name.lower(), kind, None) if kind in (Basic.NUMBER, Basic.DATE) else None
    if isinstance(kind, Group):
        return (on_groups(sign, kind), kind, ()) if sign != "*" else None
    wanted, neutral = (kind, ()) if kind is Basic.LINE else (Basic.NUMBER, int(sign == "*"))
    fitting = (each.primitive for each in SPELLINGS[sign] if each.parameters == (kind, wanted))
    return next(((primitive, wanted, neutral) for primitive in fitting), None)
