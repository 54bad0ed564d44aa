"""Gives each expression a type and a term.

A hint of the wanted type flows inwards. It lets `Ex` be a result of the table that it is compared
with, and `1012` a hex where a hex is wanted.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from hexside.engine.primitives import ANY_GROUP, SPELLINGS, Spelling
from hexside.engine.terms import Apply, Conditional, Constant, Each, Invoke, Term
from hexside.engine.values import HEXES, Basic, Choice, Group, Type, exact

from ..codes import Code
from ..diagnostics import Diagnostic, MistakeError
from ..names import counted, listed, nearest
from ..parse import syntax as s
from .context import Context, EchoError, option_named
from .fields import fields_of
from .literals import number_in
from .places import heading_of, whole_number
from .typed import Function, TableShape, Typed, coerce, described, in_common

_TRUE, _FALSE = Constant(True), Constant(False)


def check(context: Context, node: s.Expression, wanted: Type) -> Typed:
    value = infer(context, node, wanted)
    if fitted := coerce(value, wanted):
        return fitted
    raise _mismatch(context, node, described(wanted), value.type)


def infer(context: Context, node: s.Expression, hint: Type | None = None) -> Typed:  # noqa: C901
    match node:
        case s.Name():
            return context.values(node, hint)[0]
        case s.Numeral():
            return _numeral(context, node, hint)
        case s.Literal(value=value):
            return Typed(Constant(value), Basic.NONE if value is None else Basic.TRUTH)
        case s.Percentage(amount=amount):
            return Typed(Constant(exact(Fraction(_number(context, amount), 100))), Basic.NUMBER)
        case s.Date(period=period, year=year):
            date = context.setting.almanac.date(
                period.text, year.text, context.site.span(node.extent)
            )
            return Typed(Constant(date), Basic.DATE)
        case s.Relative():
            return _relative(context, node)
        case s.Listing(members=members):
            return _listing(context, node, members, hint)
        case s.Operation():
            return _operation(context, node, hint)
        case s.Field():
            return _field(context, node)
        case s.Call():
            return _call(context, node)
        case s.Index():
            return _index(context, node)
        case s.Conditional():
            return _conditional(context, node, hint)
        case s.Filtered():
            return _filtered(context, node)
        case s.Mapped(result=result, variable=variable, source=source, condition=condition):
            return _each(context, variable, source, condition, result)


def _all(context: Context, checks: Iterable[Callable[[], Typed]]) -> list[Typed]:
    """Runs every check although one fails, since their mistakes are independent."""
    results, sound = [], True
    for run in checks:
        try:
            results.append(run())
        except (MistakeError, EchoError) as error:
            sound = False
            if isinstance(error, MistakeError):
                context.report.add(error.diagnostic)
    if not sound:
        raise EchoError
    return results


def _check_all(context: Context, pairs: Iterable[tuple[s.Expression, Type]]) -> tuple[Term, ...]:
    checks = (partial(check, context, node, wanted) for node, wanted in pairs)
    return tuple(value.term for value in _all(context, checks))


def _infer_alike(context: Context, nodes: Iterable[s.Expression], hint: Type | None) -> list[Typed]:
    """Infers nodes that should be of one type, letting the plainer ones take it from the others."""
    done: dict[int, Typed] = {}

    def run(index: int, node: s.Expression) -> Typed:
        if failed and isinstance(node, s.Name):
            raise EchoError  # It may be a choice of the type that is now unknown.
        failed.append(index)
        done[index] = infer(context, node, hint or next((v.type for v in done.values()), None))
        failed.pop()
        return done[index]

    failed: list[int] = []
    numbered = sorted(enumerate(nodes), key=lambda pair: _needs_hint(context, pair[1]))
    _all(context, (partial(run, index, node) for index, node in numbered))
    return [done[index] for index in sorted(done)]


def _needs_hint(context: Context, node: s.Expression) -> int:
    if isinstance(node, s.Name):
        return 0 if node.text in context.locals else 1 if context.look_up(node.text) else 3
    return 2 if isinstance(node, s.Numeral | s.Listing | s.Literal) else 0


def _mismatch(context: Context, node: s.Node, wanted: str, found: Type) -> MistakeError:
    return context.error(
        Code.TYPE_MISMATCH, node, f"This is {described(found)}, but I need {wanted}."
    )


def _number(context: Context, numeral: s.Numeral) -> int | Fraction:
    if (number := number_in(numeral.text)) is None:
        raise context.error(Code.BAD_VALUE, numeral, f"`{numeral.text}` is not a number.")
    return number


def _numeral(context: Context, node: s.Numeral, hint: Type | None) -> Typed:
    if isinstance(hint, Choice) and (option := option_named(hint, node.text)):
        return Typed(Constant(option), hint)
    is_label = context.setting.layout.grid.read(node.text) is not None
    only_a_label = hint is not Basic.NUMBER and (node.text.startswith("0") or ":" in node.text)
    if is_label and (hint in (Basic.HEX, HEXES, ANY_GROUP) or only_a_label):
        return Typed(Constant(context.locator().hex(node)), Basic.HEX)
    return Typed(Constant(_number(context, node)), Basic.NUMBER)


def _relative(context: Context, node: s.Relative) -> Typed:
    direction = heading_of(context.site, node.bearing, context.setting.layout.grid)
    origin = check(context, node.origin, Basic.HEX).term
    if isinstance(origin, Constant) and isinstance(origin.value, str):
        start = s.Name(node.origin.extent, origin.value, origin.value)
        return Typed(Constant(context.locator().hex(replace(node, origin=start))), Basic.HEX)
    count = whole_number(context.site, node.count)
    return Typed(Apply("step", (Constant(count), Constant(direction.value), origin)), Basic.HEX)


def _listing(
    context: Context, node: s.Node, members: tuple[s.Expression, ...], hint: Type | None
) -> Typed:
    if not members:
        return Typed(Constant(()), ANY_GROUP)
    if hint == HEXES:
        return Typed(Apply("union", _check_all(context, ((m, HEXES) for m in members))), HEXES)
    inner = hint.member if isinstance(hint, Group) and hint != ANY_GROUP else None
    values = _alike(context, node, _infer_alike(context, members, inner), "A list")
    terms = tuple(value.term for value in values)
    if isinstance(values[0].type, Group):
        return Typed(Apply("union", terms), values[0].type)
    if values[0].type is Basic.NONE:
        raise context.error(Code.TYPE_MISMATCH, node, "A list needs something other than `none`.")
    return Typed(Apply("group", terms), Group(values[0].type))


def _alike(context: Context, node: s.Node, values: list[Typed], subject: str) -> list[Typed]:
    if fitted := in_common(values):
        return fitted
    kinds = listed(list(dict.fromkeys(described(value.type) for value in values)), "with")
    raise context.error(Code.TYPE_MISMATCH, node, f"{subject} cannot mix {kinds}.")


def _conditional(context: Context, node: s.Conditional, hint: Type | None) -> Typed:
    def branches() -> Typed:
        values = _infer_alike(context, (node.then, node.otherwise), hint)
        then, otherwise = _alike(context, node, values, "`then` and `else`")
        return Typed(Conditional(_TRUE, then.term, otherwise.term), then.type)

    test, result = _all(context, [partial(check, context, node.condition, Basic.TRUTH), branches])
    assert isinstance(result.term, Conditional)
    return Typed(replace(result.term, condition=test.term), result.type)


def _operation(context: Context, node: s.Operation, hint: Type | None) -> Typed:
    sign = node.operator.text
    if sign in ("and", "or", "not"):
        a, *rest = _check_all(context, ((operand, Basic.TRUTH) for operand in node.operands))
        then, otherwise = (
            (*rest, _FALSE) if sign == "and" else (_TRUE, *rest) if rest else (_FALSE, _TRUE)
        )
        return Typed(Conditional(a, then, otherwise), Basic.TRUTH)
    if sign in ("==", "!=", "in", "not in"):
        test = _equality(context, node) if "=" in sign else _membership(context, node)
        negated = sign in ("!=", "not in")
        return Typed(Conditional(test, _FALSE, _TRUE) if negated else test, Basic.TRUTH)

    on_groups = sign in ("+", "-") and len(node.operands) == 2
    values = _infer_alike(context, node.operands, hint if isinstance(hint, Group) else None)
    if result := _overloaded(node, SPELLINGS[sign], values):
        return result
    groups = [group for value in values if (group := coerce(value, ANY_GROUP))]
    if on_groups and len(groups) == 2 and (alike := in_common(groups)):
        primitive = "union" if sign == "+" else "difference"
        return Typed(Apply(primitive, tuple(group.term for group in alike)), alike[0].type)
    kinds = " and ".join(described(value.type) for value in values)
    raise context.error(Code.TYPE_MISMATCH, node, f"`{sign}` does not work on {kinds}.")


def _equality(context: Context, node: s.Operation) -> Term:
    values = _infer_alike(context, node.operands, None)
    alike = in_common(values)
    # A hex could stand for a group of one, but `h == Spain` is surely meant as `h in Spain`.
    if not alike or (alike[0].type == HEXES and any(v.type is Basic.HEX for v in values)):
        a, b = (described(value.type) for value in values)
        hint = "To ask whether a hex lies in an area, use `in`." if alike else None
        raise context.error(Code.TYPE_MISMATCH, node, f"This compares {a} with {b}.", hint)
    primitive = "same_members" if isinstance(alike[0].type, Group) else "equal"
    return Apply(primitive, tuple(value.term for value in alike))


def _membership(context: Context, node: s.Operation) -> Term:
    left, right = node.operands
    if _needs_hint(context, left) and not isinstance(right, s.Listing):
        group = check(context, right, ANY_GROUP)
        assert isinstance(group.type, Group)
        member = (
            check(context, left, group.type.member)
            if group.type != ANY_GROUP
            else infer(context, left)
        )
    else:
        member = infer(context, left)
        group = check(context, right, Group(member.type))
    return Apply("contains", (member.term, group.term))


def _overloaded(node: s.Node, spellings: list[Spelling], values: list[Typed]) -> Typed | None:
    for spelling in (each for each in spellings if len(each.parameters) == len(values)):
        pairs = zip(values, spelling.parameters, strict=True)
        terms = tuple(fit.term for value, wanted in pairs if (fit := coerce(value, wanted)))
        if len(terms) == len(values):
            return Typed(Apply(spelling.primitive, terms, node.extent), spelling.gives)
    return None


def _call(context: Context, node: s.Call) -> Typed:
    name, arguments = node.function, node.arguments
    meanings = context.meanings(name)
    if function := next((each for each in meanings if isinstance(each, Function)), None):
        names = [f"`{parameter}`" for parameter, _ in function.parameters]
        terms = _arguments(
            context, node, arguments, [kind for _, kind in function.parameters], names
        )
        return Typed(Invoke(function.name, terms), function.gives)

    spellings = [each for each in SPELLINGS.get(name.text, ()) if each.parameters]
    if not spellings:
        if meanings or name.text in SPELLINGS:
            is_table = any(isinstance(each, TableShape) for each in meanings)
            hint = "A table takes square brackets." if is_table else "Leave out the brackets."
            raise context.error(
                Code.WRONG_ARGUMENTS, name, f"`{name.text}` is not a function.", hint
            )
        raise context.unknown("function", name, [*context.known_names(), *SPELLINGS])
    if name.text == "all" and len(arguments) == 1 and isinstance(arguments[0], s.Filtered):
        hint = "Write `all(CONDITION for h in GROUP)`."
        raise context.error(Code.TYPE_MISMATCH, arguments[0], "`all` needs conditions.", hint)
    if len(spellings) == 1:
        only = spellings[0]
        terms = _arguments(
            context, node, arguments, only.parameters, map(described, only.parameters)
        )
        return Typed(Apply(only.primitive, terms, node.extent), only.gives)

    # The overloaded functions all take one group, which may be written without its brackets.
    value = (
        infer(context, arguments[0], ANY_GROUP)
        if len(arguments) == 1
        else _listing(context, node, arguments, None)
    )
    if result := _overloaded(node, spellings, [value]):
        return result
    wanted = listed([described(each.parameters[0]) for each in spellings], "or")
    raise _mismatch(context, arguments[0] if len(arguments) == 1 else node, wanted, value.type)


def _arguments(
    context: Context,
    node: s.Call | s.Index,
    given: tuple[s.Expression, ...],
    wanted: Sequence[Type],
    names: Iterable[str],
) -> tuple[Term, ...]:
    if len(given) != len(wanted):
        name, noun = (
            (node.function, "argument") if isinstance(node, s.Call) else (node.table, "key")
        )
        cause = f"`{name.text}` takes {counted(len(wanted), noun)}, not {len(given)}."
        raise context.error(Code.WRONG_ARGUMENTS, node, cause, f"It takes {listed([*names])}.")
    return _check_all(context, zip(given, wanted, strict=True))


def _index(context: Context, node: s.Index) -> Typed:
    meanings = context.meanings(node.table)
    table = next((each for each in meanings if isinstance(each, TableShape)), None)
    if table is None:
        if meanings:
            raise context.error(
                Code.TYPE_MISMATCH, node.table, f"`{node.table.text}` is not a table."
            )
        raise context.unknown("table", node.table, context.known_names())
    keys = _arguments(context, node, node.keys, table.keys, map(described, table.keys))
    return Typed(Apply("cell", (Constant(table.name), *keys), node.extent), table.gives)


def _field(context: Context, node: s.Field) -> Typed:
    if isinstance(node.owner, s.Name):
        owners = context.values(node.owner, None)
    else:
        owners = [
            infer(context, node.owner, Basic.HEX if isinstance(node.owner, s.Numeral) else None)
        ]
    for owner in owners:
        if found := fields_of(owner, context.setting, node.extent).get(node.name.text):
            return found
    known = sorted(fields_of(owners[0], context.setting, node.extent))
    subject = described(owners[0].type)
    near = nearest(node.name.text, known)
    hint = f"It has {listed([f'`{name}`' for name in known])}." if known and not near else None
    cause = f"This is {subject}, which has no `{node.name.text}`."
    span = context.site.span(node.name.extent)
    raise MistakeError(
        Diagnostic(Code.UNKNOWN_NAME, span, cause, hint, (), near, (node.name.text,))
    )


def _filtered(context: Context, node: s.Filtered) -> Typed:
    match node.membership:
        case s.Operation(
            operator=s.Name(text="in"), operands=(s.Name(quoted=False) as name, source)
        ):
            return _each(context, name, source, node.condition, name)
    hint = "It is written like this: h in Spain where h.terrain == mountain"
    raise context.error(Code.SYNTAX, node.membership, "`where` must follow `NAME in GROUP`.", hint)


def _each(
    context: Context,
    variable: s.Name,
    source: s.Expression,
    condition: s.Expression | None,
    result: s.Expression,
) -> Typed:
    group = check(context, source, ANY_GROUP)
    assert isinstance(group.type, Group)
    inner = context.binding(variable.text, group.type.member)
    always = s.Literal(variable.extent, True)
    value, test = _all(
        context,
        [partial(infer, inner, result), partial(check, inner, condition or always, Basic.TRUTH)],
    )
    if value.type is Basic.NONE and group.type != ANY_GROUP:
        raise _mismatch(context, result, "something to make a group of", value.type)
    return Typed(Each(variable.text, group.term, test.term, value.term), Group(value.type))
