"""Builds named lines such as rivers: a first walk, then what extends and reroutes it."""

from functools import partial

from hexside.engine.key import FeatureKind, Placement
from hexside.engine.layout import Hexside
from hexside.engine.terms import Extent

from ..check.places import Locator
from ..check.walks import Route, Walker, as_steps
from ..codes import Code
from ..diagnostics import Report, mistake
from ..link.named import Linked
from ..link.scope import conflict
from ..parse import syntax
from ..parse.syntax import Change
from .atlas import Atlas, Statement
from .painting import Stroke

Traced = tuple[Route, dict[Hexside, Extent]]


def trace(report: Report, atlas: Atlas, kind: FeatureKind, statement: Statement) -> Traced | None:
    def how(locator: Locator) -> Traced:
        assert statement.body.body
        return Walker(locator, kind.on, statement.name).trace(statement.body.body)

    return atlas.resolve(report, statement, how, kind.on)


def lower_line(
    report: Report, atlas: Atlas, kind: FeatureKind, linked: Linked[syntax.OnMap]
) -> tuple[Route, list[Stroke[Hexside]]] | None:
    """The line's route, and which statement gave each of its hexsides."""
    if (first := trace(report, atlas, kind, linked.definition)) is None:
        return None
    steps = [(linked.definition, first)]
    amendments = _in_force(linked.amendments)
    for index, amendment in enumerate(amendments):
        rivals = [other for other in amendments[:index] if _independent(other, amendment)]
        # Each is written for the line as it was before its rivals, and must be judged on that.
        before = [s for s in steps if s[0] not in rivals][-1][1][0]
        amend = partial(_amend, kind.on, amendment, before)
        if (amended := atlas.resolve(report, amendment, amend, kind.on, before)) is None:
            break
        applied = [s for s in steps if s[0] in rivals]
        if any(traced[1].keys() == amended[1].keys() for _, traced in applied):
            continue
        if applied and not (
            amended := _combined(atlas, kind.on, amendment, amended, applied, steps[-1][1][0])
        ):
            sides = (amendment.scope, amendment.span), (applied[-1][0].scope, applied[-1][0].span)
            report.add(conflict(f"the course of the {linked.definition}", *sides))
            break
        steps.append((amendment, amended))

    route = steps[-1][1][0]
    kept = set(route.hexsides)
    return route, [
        Stroke(statement, kind.name, {side: at for side, at in written.items() if side in kept})
        for statement, (_, written) in steps
    ]


def _combined(
    atlas: Atlas,
    on: Placement,
    amendment: Statement,
    alone: Traced,
    rivals: list[tuple[Statement, Traced]],
    route: Route,
) -> Traced | None:
    """The amendment on top of its rivals, if it gives the same hexsides there as it does alone."""
    if amendment.change is Change.EXTEND and any(r.change is Change.EXTEND for r, _ in rivals):
        return None
    together = atlas.resolve(Report(), amendment, partial(_amend, on, amendment, route), on, route)
    wanted = {side for _, (_, written) in rivals for side in written} | alone[1].keys()
    return together if together and wanted <= set(together[0].hexsides) else None


def _in_force(amendments: tuple[Statement, ...]) -> list[Statement]:
    """Drops extensions that another overrides, having been written without them in mind."""
    return [
        ours
        for ours in amendments
        if not any(
            other.change is ours.change is Change.EXTEND
            and other.scope.beats(ours.scope)
            and not other.scope.builds_on(ours.scope)
            for other in amendments
        )
    ]


def _independent(earlier: Statement, later: Statement) -> bool:
    """Within one file the order of statements counts; between files it may not."""
    if earlier.scope == later.scope:
        return earlier.site.source is not later.site.source
    return not later.scope.beats(earlier.scope)


def _amend(on: Placement, statement: Statement, route: Route, locator: Locator) -> Traced:
    assert statement.body.body
    walker = Walker(locator, on, statement.name)
    reroutes = statement.change is Change.REROUTE
    body = statement.body.body if reroutes else as_steps(statement.body.body)
    if isinstance(body, syntax.Selection) and not reroutes:
        added, written = walker.trace(body)
        return walker.strung(tuple(dict.fromkeys(route.hexsides + added.hexsides))), written

    def detached(node: syntax.Node, cause: str, hint: str | None = None) -> Exception:
        span = statement.site.span(node.extent)
        return mistake(Code.DETACHED_WALK, span, cause, hint, rests_on=(statement.name,))

    if not route.stops:
        raise detached(body, f"The {statement} is not one unbroken line, so it has no course.")
    if isinstance(body, syntax.Walk) and not reroutes:
        if body.start and not walker.begins_at_end(route, body.start):
            cause = f"The {statement} does not end here, but at {'-'.join(route.hexsides[-1])}."
            raise detached(body.start, cause, "Leave out `from ... go` to go on from its end.")
        return walker.go_on(route, body)

    detour, written = walker.trace(body)
    if not detour.stops or not {detour.stops[0], detour.stops[-1]} <= set(route.stops):
        raise detached(body, f"This must leave the {statement} and join it again.")
    start, end = route.stops.index(detour.stops[0]), route.stops.index(detour.stops[-1])
    if start > end:
        start, end, detour = end, start, detour.reversed()
    hexsides = route.hexsides[:start] + detour.hexsides + route.hexsides[end:]
    if len(set(hexsides)) < len(hexsides):
        span = statement.site.span(body.extent)
        raise mistake(Code.RETRACED_WALK, span, f"This retraces a part of the {statement}.")
    return Route(hexsides, route.stops[:start] + detour.stops + route.stops[end + 1 :]), written
