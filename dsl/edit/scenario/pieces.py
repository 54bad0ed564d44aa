"""Gestures that take counters between the map, set-up areas, pools and the dates of arrival."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping

from hexside.engine.scenario import Scenario

from ...compiler import Compiled
from ..entries.data import revise
from ..splices import Edit, EditError
from ..workspace import Workspace
from .arrivals import rescheduled
from .redeploying import redeployed
from .rosters import Group, roster
from .scenarios import chosen
from .stations import POOL, Lot, Piece, Station, available

_Transfer = tuple[Lot, Lot]


def pieces_of(scenario: Scenario) -> list[Piece]:
    return [piece for piece, _ in _on_map(scenario)]


def origin_of_piece(compiled: Compiled, scenario: str, piece: Piece) -> Group | None:
    """The deployment that puts it there."""
    label, nation, unit_type, serial = piece
    groups = roster(compiled, scenario).get(nation, [])
    here = sorted((g for g in groups if g.station.hex == label), key=lambda g: g.station.area or "")
    owners = [group for group in here for _ in range(group.units[unit_type])]
    return owners[serial] if serial < len(owners) else None


def place_pieces(workspace: Workspace, counters: Iterable[tuple[str, str, str]]) -> Edit:
    """Each is a hex, a nation and a unit type."""
    lots = (Lot(nation, unit_type, Station(label)) for label, nation, unit_type in counters)
    return _transfer(workspace, "Place", [(lot._replace(station=POOL), lot) for lot in lots])


def move_pieces(workspace: Workspace, destinations: Mapping[Piece, str]) -> Edit:
    pairs = zip(_lots(workspace, destinations), destinations.values(), strict=True)
    return _transfer(workspace, "Move", [(lot, _sent(lot, Station(to))) for lot, to in pairs])


def retype_pieces(workspace: Workspace, pieces: Collection[Piece], unit_type: str) -> Edit:
    lots = _lots(workspace, sorted(pieces))
    return _transfer(
        workspace, "Change", [(lot, lot._replace(unit_type=unit_type)) for lot in lots]
    )


def remove_pieces(workspace: Workspace, pieces: Collection[Piece]) -> Edit:
    lots = _lots(workspace, sorted(pieces))
    return _transfer(workspace, "Remove", [(lot, _sent(lot, POOL)) for lot in lots])


def withdraw_pieces(workspace: Workspace, pieces: Collection[Piece], target: Station) -> Edit:
    return relocate(workspace, _lots(workspace, sorted(pieces)), target)


def relocate(workspace: Workspace, lots: Iterable[Lot], target: Station) -> Edit:
    """One counter of each lot."""
    verb = "Place" if target.hex else "Move"
    return _transfer(workspace, verb, [(lot, _sent(lot, target)) for lot in lots])


def discard(workspace: Workspace, lot: Lot) -> Edit:
    """One that is set up goes back to its pool. One that is yet to arrive never does."""
    if lot.station == POOL:
        raise EditError("The size of a force pool is changed in the Tables panel.")
    if lot.station.is_set_up:
        return _transfer(workspace, "Remove", [(lot, _sent(lot, POOL))])
    revision = rescheduled(workspace, lot.nation, chosen(workspace).date, Counter({lot: -1}))
    return revise(workspace, "Remove Reinforcement", [revision])


def _on_map(scenario: Scenario) -> Iterator[tuple[Piece, Lot]]:
    serials = Counter[tuple[str, str, str]]()
    for group, unit_type in scenario.counters():
        if group.hex:
            kind = group.hex, group.nation, unit_type
            yield Piece(*kind, serials[kind]), Lot(*kind[1:], Station(group.hex, group.area_name))
            serials[kind] += 1


def _lots(workspace: Workspace, pieces: Collection[Piece]) -> list[Lot]:
    lots = dict(_on_map(chosen(workspace)))
    if any(piece not in lots for piece in pieces):
        raise EditError("That counter is no longer there.")
    return [lots[piece] for piece in pieces]


def _sent(lot: Lot, target: Station) -> Lot:
    """On the map, a counter stays bound to the area in which it was to be placed."""
    return lot._replace(station=target._replace(area=lot.station.area) if target.hex else target)


def _transfer(workspace: Workspace, verb: str, transfers: list[_Transfer]) -> Edit:
    scenario, ruleset = chosen(workspace), workspace.ruleset
    set_up, due = Counter[Lot](), Counter[Lot]()
    for old, new in transfers:
        _check(workspace, new)
        set_up.update({old: -1} if old.station.is_set_up else {})
        set_up.update({new: 1} if new.station.is_set_up else {})
        if old.station.date is not None or new.station.date is not None:
            # With none left to hold back, a reinforcement is one counter more.
            is_extra = old.station == POOL and (available(ruleset, scenario, old) or 0) <= 0
            due[old._replace(station=Station(date=old.station.date))] -= not is_extra
            due[new._replace(station=Station(date=new.station.date))] += 1
    revisions = [
        rescheduled(workspace, nation, scenario.date, due)
        for nation in dict.fromkeys(lot.nation for lot in due)
    ]
    if any(set_up.values()):
        revisions.append(redeployed(workspace, scenario.name, set_up))
    return revise(workspace, f"{verb} Counter{'s' * (len(transfers) > 1)}", revisions)


def _check(workspace: Workspace, lot: Lot) -> None:
    ruleset = workspace.ruleset
    if lot.nation not in ruleset.countries:
        raise EditError(f"This game has no country called {lot.nation}.")
    if lot.unit_type not in ruleset.unit_types:
        raise EditError(f"This game has no unit type called {lot.unit_type}.")
    if lot.station.hex and lot.station.hex not in ruleset.board.terrain:
        raise EditError(f"{lot.station.hex} is not on the map.")
