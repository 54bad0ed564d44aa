"""Writes a trigger from its form, and finds the form of one that has that shape.

A trigger `name` may have companions: `name_hexes` for hexes picked on the map, and `name_fired`
with `name_victory` for a side that wins.
"""

import re
from collections.abc import Iterator
from textwrap import fill, indent

from ..compiler import Compiled
from ..link.scope import Scoped
from ..names import fold
from ..parse import rule_syntax, syntax
from ..parse.syntax import Change
from .grounds import with_grounds
from .soundness import naming, require_sound
from .splices import Edit, EditError, Splice
from .statements import (
    add_statements,
    as_name,
    numbered,
    remove_statement,
    rewrite_statement,
    whole_span,
)
from .trigger_forms import (
    CLAUSES,
    EFFECTS,
    WINS,
    Sentence,
    Slot,
    TriggerForm,
    read,
    word,
    written,
)
from .workspace import Workspace

_FILE = "triggers.rules"


def write_trigger(workspace: Workspace, form: TriggerForm, name: str | None = None) -> Edit:
    """With the name of a trigger that has a form, changes that one."""
    if not form.title.strip() or re.search('["“”„]', form.title):
        raise EditError("Give it a title, without double quotes.")
    if not form.clauses or not form.effects:
        raise EditError("Say when it happens, and what happens.")
    if sum(each.phrase is WINS for each in form.effects) > 1:
        raise EditError("Only one side can win.")
    old = _family(workspace.compiled, name) if name else {}
    statements = dict(_statements(form, name or _new_name(workspace, form.title)))
    return _restated(workspace, f"{'Change' if name else 'Add'} trigger", old, statements)


def remove_trigger(workspace: Workspace, name: str) -> Edit:
    family = _family(workspace.compiled, name)
    doomed = family if form_of(workspace.compiled, name) else {name: family[name]}
    return _restated(workspace, "Remove trigger", doomed, {})


def form_of(compiled: Compiled, name: str) -> TriggerForm | None:
    """None unless the form can say all that the trigger does."""
    family = _family(compiled, name)
    trigger = family.get(name)
    if trigger is None or not isinstance(rule := trigger.body, rule_syntax.Trigger):
        return None
    if not (rule.once and rule.condition) or rule.parameters or rule.moment or trigger.assumptions:
        return None
    joiner = rule.condition.operator.text if isinstance(rule.condition, syntax.Operation) else ""
    texts = (trigger.site.span(part.extent).text for part in _joined(rule.condition, joiner))
    clauses = [_with_hexes(read(text, CLAUSES), family) for text in texts]
    orders = (trigger.site.span(order.extent).text for order in rule.body)
    effects = [read(text, EFFECTS) or _victory(text, name, family) for text in orders]
    if not (all(clauses) and all(effects)):
        return None
    sentences = (tuple(filter(None, each)) for each in (clauses, effects))
    return TriggerForm(rule.title, joiner != "or", *sentences)


def _statements(form: TriggerForm, name: str) -> Iterator[tuple[str, str]]:
    title, clauses, orders = f'"{" ".join(form.title.split())}"', [], []
    area_names = numbered(f"{name}_hexes", "_")
    for phrase, fillings in form.clauses:
        if (labels := fillings.get(Slot.AREA)) and isinstance(labels, tuple):
            fillings = {**fillings, Slot.AREA: (area := next(area_names))}
            line = f"let {area}: hexes = [{', '.join(labels)}]"
            yield area, fill(line, 92, subsequent_indent="  ", break_long_words=False)
        clauses.append(written(Sentence(phrase, fillings)))
    for effect in form.effects:
        orders.append(f"set {name}_fired = true" if effect.phrase is WINS else written(effect))
    condition = f"\n  {'and' if form.needs_all else 'or'} ".join(clauses)
    body = indent("\n".join(orders), "  ")
    yield name, f"trigger {name} {title} once\n  when {condition}\n{{\n{body}\n}}"
    for effect in (each for each in form.effects if each.phrase is WINS):
        side = word(Slot.SIDE, effect.fillings.get(Slot.SIDE, ""))
        yield f"{name}_fired", f"state {name}_fired = false"
        yield f"{name}_victory", f"victory {name}_victory {title} for {side} when {name}_fired"


def _restated(
    workspace: Workspace, title: str, old: dict[str, Scoped[object]], new: dict[str, str]
) -> Edit:
    edit = with_grounds(workspace, Edit(title, _splices(workspace, old, new)))
    require_sound(workspace, workspace.after(edit), naming(workspace, old.keys()))
    return edit


def _splices(
    workspace: Workspace, old: dict[str, Scoped[object]], new: dict[str, str]
) -> tuple[Splice, ...]:
    # What this variant has removed comes back in the place of its `remove`.
    old = old | {
        each.name: each
        for each in workspace.compiled.program.definitions
        if each.name in new and (each.change, each.scope) == (Change.REMOVE, workspace.scope)
    }
    splices, added = [], [text for name, text in new.items() if name not in old]
    for name, declared in old.items():
        removal = f"remove {declared.kind} {name}"
        if declared.scope != workspace.scope:
            if not workspace.scope.builds_on(declared.scope):
                raise EditError(f"This belongs to {declared.scope}. Make that the active variant.")
            added.append(f"replace {new[name]}" if name in new else removal)
        elif declared.change is not Change.ADD:
            splices.append(
                rewrite_statement(
                    workspace, declared, f"replace {new[name]}" if name in new else removal
                )
            )
        elif name in new:
            splices.append(rewrite_statement(workspace, declared, new[name]))
        else:
            splices.append(remove_statement(workspace, declared))
    return (*splices, *([add_statements(workspace, added, _FILE)] if added else []))


def _new_name(workspace: Workspace, title: str) -> str:
    stem = "_".join(re.findall("[a-z0-9]+", fold(title).replace("'", ""))[:5])
    # One word alone could hide a built-in name or a place.
    stem = stem if "_" in stem and as_name(stem) == stem else f"trigger_{stem}".rstrip("_")
    taken = {each.name for each in workspace.compiled.program.definitions}
    names = numbered(stem, "_")
    return next(name for name in names if not any(_is_kin(other, name) for other in taken))


def _is_kin(other: str, name: str) -> bool:
    return bool(re.fullmatch(rf"{re.escape(name)}(_hexes(_[0-9]+)?|_fired|_victory)?", other))


def _family(compiled: Compiled, name: str) -> dict[str, Scoped[object]]:
    """The trigger, and those of its companions that it uses."""
    declared = compiled.lowering.definitions.declared
    if name not in declared:
        return {}
    used = {name, *re.findall(r"\w+", whole_span(declared[name]).text)}
    used |= {f"{name}_victory"} if f"{name}_fired" in used else set()
    return {
        other: each for other, each in declared.items() if other in used and _is_kin(other, name)
    }


def _joined(tree: syntax.Expression, joiner: str) -> Iterator[syntax.Expression]:
    if isinstance(tree, syntax.Operation) and tree.operator.text == joiner in ("and", "or"):
        for operand in tree.operands:
            yield from _joined(operand, joiner)
    else:
        yield tree


def _with_hexes(clause: Sentence | None, family: dict[str, Scoped[object]]) -> Sentence | None:
    if clause is None or (area := family.get(str(clause.fillings.get(Slot.AREA)))) is None:
        return clause
    match area.body:
        case rule_syntax.Definition(value=syntax.Listing(members=members)):
            labels = tuple(area.site.span(each.extent).text for each in members)
            return Sentence(clause.phrase, {**clause.fillings, Slot.AREA: labels})
    return None


def _victory(order: str, name: str, family: dict[str, Scoped[object]]) -> Sentence | None:
    if order.split() != ["set", f"{name}_fired", "=", "true"] or f"{name}_victory" not in family:
        return None
    match family[f"{name}_victory"].body:
        case rule_syntax.Victory(
            at_end=False, winner=syntax.Name(text=side), condition=syntax.Name(text=flag)
        ) if flag == f"{name}_fired":
            return Sentence(WINS, {Slot.SIDE: side})
    return None
