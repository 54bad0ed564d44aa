"""Questions about a scenario's position."""

import operator

from ..values import HEXES, UNITS, Basic, Number, Unit, Value
from ..world import World
from .geography import country
from .registry import DATE, HEX, NUMBER, Hexes, Values, internal, lift, needed, spelt


@spelt("today", gives=DATE)
def today(world: World) -> int:
    return world.position.date


@spelt("units", gives=UNITS)
def all_units(world: World) -> Values:
    return world.position.units


@spelt("units_in", HEXES, gives=UNITS)
def units_in(world: World, hexes: Hexes) -> Values:
    stacks = world.position.stacks
    return tuple(unit for label in dict.fromkeys(hexes) for unit in stacks.get(label, ()))


@spelt(".controller", HEX, gives=Basic.COUNTRY)
def controller(world: World, label: str | None) -> str | None:
    return world.position.control.get(label or "") or country(world, label)


@spelt(".side", Basic.COUNTRY, gives=Basic.SIDE)
def side(world: World, name: str | None) -> str | None:
    if world.scenario is None:
        return name and world.ruleset.countries[name].side
    return name and world.scenario.sides[name]


@spelt(".treasury", Basic.COUNTRY, gives=NUMBER)
def treasury(world: World, name: str | None) -> Number:
    return world.position.treasury.get(needed(name), 0)


@spelt(".side", Basic.UNIT, gives=Basic.SIDE)
def unit_side(world: World, unit: Unit) -> str | None:
    return side(world, unit.nation)


spelt(".nation", Basic.UNIT, gives=Basic.COUNTRY)(lift("nation", operator.attrgetter("nation")))
spelt(".hex", Basic.UNIT, gives=HEX)(lift("unit_hex", operator.attrgetter("hex")))
spelt(".type", Basic.UNIT, gives=Basic.UNIT_TYPE)(lift("type_of", operator.attrgetter("type")))


@internal
def state(world: World, name: str, initial: Value) -> Value:
    return world.scenario.state.get(name, initial) if world.scenario else initial
