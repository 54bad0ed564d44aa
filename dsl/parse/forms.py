"""What the grammar lets through, so that it can be refused in a designer's words."""

from collections.abc import Iterator

from ..codes import Code
from ..diagnostics import mistake
from ..source import Site
from . import rule_syntax as r
from .parser import opening_words
from .syntax import Change

Fault = tuple[str, str | None]


def check_form(rule: r.Rule, site: Site) -> None:
    for cause, hint in (*_of_change(rule), *_of_parts(rule)):
        raise mistake(Code.WRONG_FORM, site.span(rule.extent), cause, hint)


def _of_change(rule: r.Rule) -> Iterator[Fault]:
    is_bare = type(rule) is r.Rule or (isinstance(rule, r.StepEdit) and not rule.position)
    if rule.kind == "step" and rule.change not in (Change.ADD, Change.REMOVE):
        yield "A step can only be inserted or removed.", "Remove it, and insert another before it."
    if rule.change is Change.REROUTE or (rule.change is Change.EXTEND and rule.kind != "choices"):
        yield f"`{rule.kind}` can only be replaced or removed.", f"Write `replace {rule.kind}`."
    if rule.change is Change.REMOVE and not is_bare:
        yield "`remove` takes only the name.", None
    if rule.change is not Change.REMOVE and is_bare:
        yield f"`{rule.change}` needs the whole new rule, not only its name.", None


def _of_parts(rule: r.Rule) -> Iterator[Fault]:
    parameters: tuple[r.Parameter, ...] = getattr(rule, "parameters", ())
    ranges = rule.kind in ("action", "trigger", "setup")
    for each in parameters:
        name = each.name.text
        if ranges and each.type:
            yield f"`{name}` needs a group to range over.", f"Write `{name} in GROUP`."
        if each.group and not ranges:
            yield f"`{name}` needs a type, since its caller gives it.", f"Write `{name}: TYPE`."
    match rule:
        case r.Definition(kind="let", seen_by=seen_by) if seen_by:
            yield "Only a `state` can be secret.", None
        case r.Routine(name=called) if called.text.lower() in opening_words("order"):
            yield f"`{called.text}` starts a statement, so it cannot name a procedure.", None
        case r.Routine(kind=kind) if kind != "action" and (rule.beside or rule.condition):
            yield "Only an action takes `beside` or `when`.", "To skip a procedure, `forbid` it."
        case r.Routine(kind=kind) if kind != "procedure" and rule.gives:
            yield "Only a `procedure` can give a value.", None
        case r.Trigger(pattern=None, condition=None):
            yield "A trigger needs `when`, `before` or `after`.", None
        case r.Trigger(pattern=pattern) if pattern and parameters:
            hint = f"Name them after the event, as in `{rule.moment} {pattern.target.text}(u)`."
            yield "A trigger on an event has the parameters of that event.", hint
        case r.Victory(at_end=False, condition=None):
            yield "A victory needs `when` or `at end`.", None
        case r.Rider(kind="forbid", title="") | r.Victory(title="") | r.Setup(reason=""):
            yield "This needs some words for the players between its quotes.", None
