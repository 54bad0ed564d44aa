"""Checks operators: logic, comparison, membership, and arithmetic on numbers and groups."""

from hexside.engine.primitives import ANY_GROUP, SPELLINGS, Spelling
from hexside.engine.terms import Apply, Term, all_of, any_of, negation
from hexside.engine.values import HEXES, Basic, Group, Type

from ..codes import Code
from ..parse import syntax as s
from . import expressions
from .context import Context
from .typed import Typed, coerce, described, in_common

_LOGIC = {"and": all_of, "or": any_of}


def operation(context: Context, node: s.Operation, hint: Type | None) -> Typed:
    sign = node.operator.text
    if sign in ("and", "or", "not"):
        terms = expressions.check_all(context, ((each, Basic.TRUTH) for each in node.operands))
        return Typed(negation(*terms) if sign == "not" else _LOGIC[sign](*terms), Basic.TRUTH)
    if sign in ("==", "!="):
        a, b = comparable(context, node)
        test: Term = Apply(
            "same_members" if isinstance(a.type, Group) else "equal", (a.term, b.term)
        )
    elif sign in ("in", "not in"):
        test = _membership(context, node)
    else:
        return _arithmetic(context, node, hint)
    return Typed(negation(test) if sign in ("!=", "not in") else test, Basic.TRUTH)


def comparable(context: Context, node: s.Operation) -> list[Typed]:
    """Both sides of `==`, as one type."""
    values = expressions.infer_alike(context, node.operands, None)
    alike = in_common(values)
    # A hex could stand for a group of one, but `h == Spain` is surely meant as `h in Spain`.
    is_slip = any(alike and alike[0].type == Group(value.type) for value in values)
    if not alike or is_slip:
        a, b = (described(value.type) for value in values)
        hint = "To ask whether one is among the other, use `in`." if alike else None
        raise context.error(Code.TYPE_MISMATCH, node, f"This compares {a} with {b}.", hint)
    return alike


def _membership(context: Context, node: s.Operation) -> Term:
    left, right = node.operands
    if expressions.needs_hint(context, left) and not isinstance(right, s.Listing):
        group, kind = expressions.members(context, right)
        if kind is Basic.NONE:
            member = expressions.infer(context, left)
        else:
            member = expressions.check(context, left, kind)
    else:
        member = expressions.infer(context, left)
        group = expressions.check(context, right, Group(member.type)).term
    return Apply("contains", (member.term, group))


def _arithmetic(context: Context, node: s.Operation, hint: Type | None) -> Typed:
    sign = node.operator.text
    flows = isinstance(hint, Group) or hint is Basic.DICE
    values = expressions.infer_alike(context, node.operands, hint if flows else None)
    if result := overloaded(node, SPELLINGS[sign], values):
        return result
    groups = [group for value in values if (group := _as_group(value, values))]
    if sign in ("+", "-") and len(groups) == 2 and (alike := in_common(groups)):
        kind = alike[0].type
        return Typed(Apply(on_groups(sign, kind), tuple(group.term for group in alike)), kind)
    kinds = " and ".join(described(value.type) for value in values)
    raise context.error(Code.TYPE_MISMATCH, node, f"`{sign}` does not work on {kinds}.")


def _as_group(value: Typed, operands: list[Typed]) -> Typed | None:
    """Beside a group of its kind, any value stands for a group of one."""
    if any(other.type == Group(value.type) for other in operands):
        return Typed(Apply("just", (value.term,)), Group(value.type))
    return coerce(value, ANY_GROUP)


def on_groups(sign: str, kind: Type) -> str:
    """The primitive for `+` or `-`."""
    return ("hex_" if kind == HEXES else "") + ("union" if sign == "+" else "difference")


def overloaded(node: s.Node, spellings: list[Spelling], values: list[Typed]) -> Typed | None:
    for spelling in (each for each in spellings if len(each.parameters) == len(values)):
        pairs = zip(values, spelling.parameters, strict=True)
        terms = tuple(fit.term for value, wanted in pairs if (fit := coerce(value, wanted)))
        if len(terms) == len(values):
            return Typed(Apply(spelling.primitive, terms, node.extent), spelling.gives)
    return None
