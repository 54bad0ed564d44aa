"""What each statement does, and what states hold."""

import pytest

from support import rehearse

RULES = """
    choices sky: fair, rain, snow
    state weather: sky = fair
    state n = 0
    state seen: hexes = []
    state morale(c: country) = 10
    state dug_in(u: unit) = false
    state marker(h: hex) = 0
    state points(s: side) = 0
    state grudge(a: side, b: side) = 0
    state built(t: unit_type) = 0
    state days(w: sky) = 0
    state rolled(face: number) = 0
    state ruled(d: date): side = none
    state steps(u: unit) = u.strength
    let tank = first(u in units where u.type == armor)
"""

STATES = {
    "until it is set": "expect n == 0; expect weather == fair; expect Eastria.morale == 10",
    "for the game": "set weather = snow; expect weather == snow",
    "for a country": "set Westria.morale = 3; expect (c.morale for c in countries) == [3, 10]",
    "for a unit": "set tank.dug_in = true; expect (u in units where u.dug_in) == [tank]",
    "for a hex": "set marker(0203) = 2; expect Salonika.marker == 2; expect marker(0204) == 0",
    "for a side": "add 2 to player.points; expect Blue.points == 2; expect Red.points == 0",
    "for a pair": "set grudge(Blue, Red) = 1; expect grudge(Blue, Red) - grudge(Red, Blue) == 1",
    "for a unit type": "add 1 to tank.type.built; expect armor.built - infantry.built == 1",
    "for a choice": "add 1 to days(weather); expect (w in sky where w.days > 0) == [fair]",
    "for a number": "set rolled(1/2 + 1/2) = 5; expect rolled(1) == 5; expect rolled(2) == 0",
    "for a date": "set ruled(today + 1) = Red; expect ruled(fall 1940) == Red",
    "first value by key": "subtract 1 from tank.steps; expect sum(u.steps for u in units) == 12",
    "set back": "set Westria.morale = 3; set Westria.morale = 10; expect Westria.morale == 10",
    "reset": "set n = 1; set tank.steps = 0; reset n, steps; expect n + tank.steps == 5",
    "reset only those named": "set n = 1; set weather = rain; reset n; expect weather == rain",
    "of a lost unit": "let t = tank; set t.steps = 1; destroy t; expect t.steps == 1",
}

CHANGES = {
    "local": "let x = 1; set x = x + 1; add 1/2 to x; expect x == 5/2",
    "typed local": "let x: hex = none; expect x == none; set x = 0304; expect x == 0304",
    "let copies": "let x = n; add 1 to n; expect x == 0",
    "add to hexes": "add 0303 to seen; add [0303, 0304] to seen; expect count(seen) == 2",
    "subtract from hexes": "set seen = Westria; subtract Salonika from seen;"
    "expect count(seen) == 17",
    "add to units": "let g: units = []; add tank to g; add tank to g; expect count(g) == 1",
    "today": "add 3 to today; expect today == spring 1941",
    "last turn": "set last_turn = today + 2; subtract 1 from last_turn;"
    "expect last_turn == fall 1940",
    "a unit's hex": "set tank.hex = Salonika; expect count(units_in(Salonika)) == 3;"
    "expect not any(units_in(0404))",
    "off the map": "set tank.hex = none; expect count(units_in(hexes)) == 4;"
    "expect count(units) == 5",
    "a unit's type": "let t = tank; set t.type = infantry; expect t.strength == 2",
    "a unit's nation": "set tank.nation = Eastria; expect tank.side == Red",
    "controller": "set Kronstadt.controller = Westria; expect Kronstadt.controller == Westria;"
    "expect Kronstadt.country == Eastria",
    "no controller": "set Kronstadt.controller = none; expect Kronstadt.controller.side == none",
    "a country's side": "set Westria.side = none; expect tank.side == none",
    "treasury": "subtract 15 from Westria.treasury; expect Westria.treasury == -3;"
    "expect Eastria.treasury == 0",
    "create": "create u = armor of Eastria at Kronstadt; expect u in units_in(Kronstadt);"
    "expect u.side == Red",
    "create off the map": "create armor of Eastria;"
    "expect count(u in units where u.hex == none) == 1",
    "destroy one": "let t = tank; destroy t; expect t not in units; expect t.type == armor;"
    "expect t.hex == none",
    "destroy a group": "destroy units_in(Westria); expect count(units) == 2",
    "destroy twice": "let t = tank; destroy t; destroy t; expect count(units) == 4",
    "a new unit is not the lost one": "let t = tank; set t.dug_in = true; destroy t;"
    "create u = armor of Westria; expect u != t; expect not u.dug_in",
}

FLOW = {
    "else if": "for i in [1, 2, 3] { if i == 1 { add 1 to n } else if i == 2 { add 10 to n } "
    "else { add 100 to n } }; expect n == 111",
    "only the first branch": "if true { add 1 to n } else if true { add 1 to n }; expect n == 1",
    "for where": "for u in units where u.side == Blue { add u.strength to n }; expect n == 9",
    "the group is fixed": "for u in units { create armor of Westria }; expect count(units) == 10",
    "its filter is fixed": "for i in [1, 2, 3] where n == 0 { add i to n }; expect n == 6",
    "while": "while n < 7 { add 2 to n }; expect n == 8",
    "repeat": "repeat 2 { repeat 3 { add 1 to n } }; expect n == 6",
    "repeat no times": "repeat 0 { add 1 to n }; repeat -1 { add 1 to n }; expect n == 0",
    "the count is fixed": "set n = 2; repeat n { add 1 to n }; expect n == 4",
    "as": "as Eastria { add 1 to player.points }; expect Red.points == 1; expect player == Blue",
    "roll": "roll x = 2d6 + 1; rolls 13; expect x == 13",
    "a number before dice": "roll x = 1 + d6; rolls 7; expect x == 7",
    "one outcome is no roll": "roll x = d6 until x > 5; expect x == 6",
    "draw": "draw w from sky; rolls snow; expect w == snow",
    "choose": "choose h in Westria where h.column == 2; picks Salonika; expect h == 0203",
    "one option is no question": "choose u in units where u.strength > 4; expect u == tank",
    "repeats are one option": "choose c in (u.nation for u in units_in(Westria));"
    "expect c == Westria",
    "locals outlast rolls in loops": "let total = 0; for i in [1, 10] { repeat 2 { roll x = d6;"
    "add x * i to total } }; rolls 1, 2, 3, 4; expect total == 73",
    "a name can be used again after its block": "if true { let x = 1; add x to n };"
    "let x = Salonika; expect x == 0203",
}


@pytest.mark.parametrize("case", STATES)
def test_a_state_holds_a_value(tmp_path, case):
    rehearse(tmp_path, RULES, STATES[case])


@pytest.mark.parametrize("case", CHANGES)
def test_statements_change_the_position(tmp_path, case):
    rehearse(tmp_path, RULES, CHANGES[case])


@pytest.mark.parametrize("case", FLOW)
def test_blocks_rolls_and_choices(tmp_path, case):
    rehearse(tmp_path, RULES, FLOW[case])


PROCEDURES = {
    "recursion": (
        "procedure f(k: number): number { if k == 0 { give 1 }; let rest = f(k - 1);"
        "give k * rest }",
        "let x = f(5); expect x == 120",
    ),
    "give leaves a loop": (
        "procedure f: number { for i in numbers(1, 9) { roll x = d6; if x == 6 { give i } };"
        "give 0 }",
        "let x = f; rolls 2, 3, 6; expect x == 3",
    ),
    "stop": ("procedure f { add 1 to n; if n > 0 { stop }; add 1 to n }", "f; expect n == 1"),
    "stop leaves only its own procedure": (
        "procedure f { while true { stop } }; procedure g { f; add 1 to n }",
        "g; expect n == 1",
    ),
    "give restores the player": (
        "procedure f: side { as Red { secretly { as Blue { as Red { give player } } } } }",
        "let s = f(); expect s == Red; expect player == Blue",
    ),
    "arguments are copies": (
        "procedure f(k: number) { add 1 to k; set n = k }",
        "let k = 1; f(k); expect k == 1; expect n == 2",
    ),
    "a value follows the position": (
        "let far = count(h in hexes where any(distance(h, u.hex) > 3 for u in units));"
        "procedure f { set n = far; destroy units; subtract far from n }",
        "let before = far; f; expect before > 0; expect n == before",
    ),
    "reach is of the position when it was asked": (
        "procedure f { let g = reach(0304, 1, 1, n == 0); set n = 1; set seen = g }",
        "f; expect count(seen) == 6",
    ),
    "empty brackets": ("procedure f() { add 1 to n }", "f(); expect n == 1"),
    "many statements": ("procedure f {" + "add 1 to n;" * 600 + "}", "f; expect n == 600"),
    "a long chain of else": (
        "procedure f(k: number) { if k == 0 { stop }"
        + "".join(f" else if k == {k} {{ set n = {k} }}" for k in range(1, 61))
        + "}",
        "f(60); expect n == 60",
    ),
    "many loops in each other": (
        "procedure f {" + "repeat 1 {" * 25 + "add 1 to n" + "}" * 26,
        "f; expect n == 1",
    ),
}


@pytest.mark.parametrize("case", PROCEDURES)
def test_procedures(tmp_path, case):
    rules, lines = PROCEDURES[case]
    rehearse(tmp_path, RULES + rules, lines)


def test_a_scenario_gives_states_their_values(tmp_path):
    data = """
        scenarios:
          late:
            based_on: opening
            state:
              n: 1½
              weather: Snow
              seen: [Salonika, 0304]
              morale: {Eastria: 4}
              marker: {Westria: 2, Kronstadt: 1}
              days: {rain: 3}
    """
    lines = """
        expect n == 3/2; expect weather == snow; expect seen == [0203, 0304]
        expect Eastria.morale == 4; expect Westria.morale == 10; expect days(rain) == 3
        expect sum(h.marker for h in hexes) == 37
        reset morale; expect Eastria.morale == 10
    """
    rehearse(tmp_path, RULES, lines, heading="in late", data=data)


def test_choices_can_be_extended(tmp_path):
    rules = "extend choices sky: fog; let kinds = count(sky)"
    lines = "set weather = fog; expect kinds == 4; expect days(weather) == 0"
    rehearse(tmp_path, RULES + rules, lines)
