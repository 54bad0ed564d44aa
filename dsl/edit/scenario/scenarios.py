"""Gestures on the chosen scenario's title, dates, sides and treasuries."""

from decimal import Decimal
from fractions import Fraction

from hexside.engine.scenario import Scenario
from hexside.engine.values import Basic, Number

from ...compiler import Compiled
from ...lower.cells import printed_number
from ..entries.data import Revision, body_of, layers_of, revise
from ..entries.layers import merged
from ..entries.yaml_writing import Body, Data, as_body, key_in
from ..splices import Edit, EditError
from ..workspace import Workspace
from .rosters import cells_of, key_for, lineage_of


def chosen(workspace: Workspace) -> Scenario:
    if (scenario := workspace.ruleset.scenarios.get(workspace.scenario or "")) is None:
        raise EditError("First choose a scenario, or make one, in the Scenario panel.")
    return scenario


def basis_of(compiled: Compiled, scenario: str) -> Scenario | None:
    """The one that it is based on."""
    *earlier, _ = lineage_of(compiled, scenario)
    return compiled.ruleset.scenarios.get(earlier[-1].name) if earlier else None


def set_title(workspace: Workspace, title: str) -> Edit:
    title = " ".join(title.split())
    return _set(workspace, "Change Title", "title", title or chosen(workspace).name, not title)


def set_date(workspace: Workspace, date: int) -> Edit:
    basis = basis_of(workspace.compiled, chosen(workspace).name)
    text = workspace.ruleset.calendar.show(date)
    return _set(workspace, "Change Date", "date", text, basis is not None and basis.date == date)


def set_end(workspace: Workspace, date: int | None) -> Edit:
    scenario, show = chosen(workspace), workspace.ruleset.calendar.show
    basis = basis_of(workspace.compiled, scenario.name)
    inherited = basis.ends if basis and (basis.ends or 0) >= scenario.date else None
    if date is not None:
        return _set(workspace, "Change End", "ends", show(date), date == inherited)
    if basis and inherited is not None:
        raise EditError(f"This scenario must have an end, as it is based on {basis.name}.")
    body = body_of(workspace.compiled, "scenarios", scenario.name)
    body.pop("ends", None)
    return revise(workspace, "Change End", [Revision("scenarios", scenario.name, body)])


def set_side(workspace: Workspace, nation: str, side: str | None) -> Edit:
    basis = basis_of(workspace.compiled, chosen(workspace).name)
    usual = basis.sides[nation] if basis else workspace.ruleset.countries[nation].side
    return _set(workspace, "Change Side", "sides", side or "none", side == usual, nation)


def set_treasury(workspace: Workspace, nation: str, amount: str) -> Edit:
    """The amount is as the designer typed it. Without one, it is what `based_on` gives, or 0."""
    basis = basis_of(workspace.compiled, chosen(workspace).name)
    text = amount.strip() or written_number(basis.treasury.get(nation, 0) if basis else 0)
    if printed_number(text) is None:
        raise EditError(f"A treasury must be a number, such as 30 or 12.5, and not “{text}”.")
    return _set(workspace, "Change Treasury", "treasury", text, not amount.strip(), nation)


def written_number(number: Number) -> str:
    decimal = f"{Decimal(number.numerator) / number.denominator:f}"
    return decimal if Fraction(decimal) == number else str(number)


def put_for_country(
    workspace: Workspace, body: Body, key: str, nation: str, value: Data, is_usual: bool
) -> None:
    """`is_usual` says that the scenario would be the same if it left the country out."""
    part = as_body(body.setdefault(key, {}))
    spelling = key_for(cells_of(workspace.compiled), part, nation, Basic.COUNTRY)
    _put(part, spelling, value, is_usual, as_body(_beneath(workspace).get(key)))
    if not part:
        _put(body, key, part, True, _beneath(workspace))


def _set(
    workspace: Workspace, title: str, key: str, value: str, is_usual: bool, nation: str = ""
) -> Edit:
    name = chosen(workspace).name
    body = body_of(workspace.compiled, "scenarios", name)
    if nation:
        put_for_country(workspace, body, key, nation, value, is_usual)
    else:
        _put(body, key, value, is_usual, _beneath(workspace))
    return revise(workspace, title, [Revision("scenarios", name, body)])


def _put(body: Body, key: str, value: Data, is_usual: bool, beneath: Body) -> None:
    """What goes without saying is left out, unless it has to overrule something."""
    body[key] = value
    if is_usual and key_in(beneath, key) not in beneath:
        del body[key]


def _beneath(workspace: Workspace) -> Body:
    """What the declarations say that an edit can only lie over."""
    layers = layers_of(workspace.compiled, "scenarios", chosen(workspace).name)
    return merged([each for each in layers if workspace.scope.beats(each.scope)])
