"""Whatever passes `check` runs to its end or names a line: it never raises a Python exception."""

import random
import re

import pytest

import hexside

from support import island

# For each type, the ways to write one. `<type>` stands for another expression.
FORMS = {
    "number": "0 | 1 | 2 | -1 | 1/2 | count(<hexes>) | count(<units>) | count(<numbers>)"
    " | (<number> + <number>) | (<number> - <number>) | (<number> * <number>)"
    " | (<number> / <number>) | round_up(<number>) | abs(<number>) | sum(<numbers>)"
    " | min(<numbers>) | max(<number>, <number>) | first(<numbers>) | (<date> - <date>)"
    " | distance(<hexes>, <hexes>) | <unit>.strength | <unit_type>.strength | <hex>.row"
    " | <country>.treasury | <date>.year | pool(<country>, <unit_type>, <date>)"
    " | loss[<number>] | toll[<hex>.terrain] | by_date[<date>] | by_odds[<number>]",
    "truth": "true | false | game_over | during(orders) | (not <truth>) | (<truth> and <truth>)"
    " | (<truth> or <truth>) | (<number> < <number>) | (<date> >= <date>) | (<hex> == <hex>)"
    " | (<hex> in <hexes>) | (<unit> in <units>) | (<hexes> == <hexes>) | (<side> != <side>)"
    " | (<dice> == <dice>) | (<line> == <line>) | (<sky> in sky) | (<number> in <numbers>)"
    " | any(<hexes>) | all(<truth> for h in <hexes>) | <hex>.coast | <hex>.terrain.water"
    " | between(<hex>, <hex>, <line>) | in_sight(<hex>, <hex>, <hexes>)"
    " | (<date>.period == fall)",
    "hex": "Salonika | Kronstadt | nowhere | <unit>.hex | first(<hexes>) | (2 NE (<unit>.hex))",
    "hexes": "mountain | city | [] | <hex> | <country> | [<hex>, <hex>] | <hex>.terrain"
    " | (<hexes> + <hexes>) | (<hexes> - <hexes>) | (h in <hexes> where <truth>)"
    " | (u.hex for u in <units>) | within(<number>, <hexes>) | neighbours(<hexes>)"
    " | along(<line>) | <unit>.area | joined(neighbours(h) for h in <hexes>)"
    " | reach(<hexes>, <number>, <number>, <truth>) | (c for c in [<country>])"
    " | route(<hexes>, <hex>, <number>, to.row, <truth>)"
    " | connected(<hexes>, <hexes>, <line>, <number>)",
    "unit": "first(units) | nobody | first(<units>)",
    "units": "units | [] | <unit> | [<unit>, <unit>] | units_in(<hexes>) | (<units> - <units>)"
    " | (<units> + <units>) | (u in <units> where <truth>)",
    "numbers": "[1, 2] | [] | numbers(<number>, 3) | [<number>, <number>]"
    " | (<numbers> + <numbers>) | (u.strength for u in <units>)",
    "country": "Westria | Eastria | <unit>.nation | <hex>.country | <hex>.controller",
    "side": "Blue | Red | player | winner | <unit>.side | <country>.side",
    "unit_type": "armor | infantry | <unit>.type",
    "date": "today | last_turn | (fall 1940) | (<date> + <number>) | max(<date>, <date>)",
    "line": "river | Vardar | (<line> + <line>) | (<line> - <line>)",
    "dice": "1d6 | 2d3 | (<dice> + <number>) | (<dice> + <dice>) | hits(<dice>, <numbers>)",
    "sky": "fair | rain | first(sky)",
}
FORMS = {kind: forms.split(" | ") for kind, forms in FORMS.items()}
MAY_BE_NONE = ("hex", "unit", "country", "side", "unit_type", "date", "sky")
KEYS = (*MAY_BE_NONE, "number", "truth")
MEMBERS = {"hexes": "hex", "units": "unit", "numbers": "number"}
STAGES = {
    "number": ["plus <number>", "times <number>", "at most <number>"],
    "date": ["minus <number>", "at least <date>"],
    "dice": ["plus <number>"],
    **{kind: [f"plus <{kind}>", f"minus <{kind}>"] for kind in (*MEMBERS, "line")},
}
EFFECTS = [
    *("set <unit>.hex = <hex>", "set <unit>.type = <unit_type>", "set <unit>.nation = <country>"),
    *("set <hex>.controller = <country>", "set <country>.side = <side>", "destroy <units>"),
    *("add <number> to <country>.treasury", "set today = <date>", "set last_turn = <date>"),
    *("create <unit_type> of <country> at <hex>", "may act", "must once act", "stop"),
]
BLOCKS = ["if <truth>", "while <truth>", "repeat <number>", "as <side>", "after 1 turn"]
TABLES = """
tables:
  loss: {rows_by: d6, gives: number, rows: {1-3: 0, 4-6: 1}}
  toll: {rows_by: terrain, gives: number, rows: {clear: 1}}
  by_date: {rows_by: date, gives: number, rows: {spring 1940: 1}}
  by_odds: {rows_by: odds, gives: number, rows: {1:2: 1, 2:1: 2}}
"""


class Author:
    """Writes a ruleset in which every expression has the type that its place needs."""

    def __init__(self, seed):
        self.chance, self.serial, self.lets = random.Random(seed), 0, []

    def fill(self, form, names, depth=2):
        return re.sub(r"<(\w+)>", lambda kind: self.value(kind[1], names, depth), form)

    def value(self, kind, names, depth):
        known = [name for name, own in (*names, *self.lets) if own == kind]
        if known and self.chance.random() < 0.35:
            return self.fill(self.chance.choice(known), names, 0) if depth >= 0 else f"s_{kind}"
        forms = [form for form in FORMS[kind] if depth > 0 or "<" not in form]
        if depth > 0:
            forms.append(f"(if <truth> then <{kind}> else <{kind}>)")
        form = self.fill(self.chance.choice(forms), names, depth - 1)
        # Passing through a typed function makes `[]` or a lone hex a whole group.
        return f"as_{kind}({form})" if kind in MEMBERS else form

    def block(self, names, callees, depth=2):
        names = [*names]
        lines = [self.statement(names, callees, depth) for _ in range(self.chance.randint(1, 4))]
        return "{\n" + "\n".join(lines) + "\n}"

    def statement(self, names, callees, depth):
        pick, self.serial = self.chance.choice, self.serial + 1
        name, kind, group = f"v_{self.serial}", pick([*FORMS]), pick([*MEMBERS])
        sort = pick(["binding", "effect", "change", "block", "loop"][: 5 if depth else 3])
        if sort == "block":
            heading = self.fill(pick([*BLOCKS, "secretly"]), names)
            first = "{\nroll _" + name + " = d2\n"  # So that no `while` spins to the limit.
            return heading + " " + first + self.block(names, callees, depth - 1)[2:]
        if sort == "loop":
            inside = self.block([*names, (name, MEMBERS[group])], callees, depth - 1)
            return self.fill(f"for {name} in <{group}> ", names) + inside
        if sort == "effect":
            return self.fill(pick([*EFFECTS, *callees]), names)
        if sort == "change":
            local = [f"set {each} = <{own}>" for each, own in names]
            key = pick(KEYS)
            stored = [f"set s_{kind} = <{kind}>", f"add 1 to by_{key}(<{key}>)"]
            said = [f'say "{{<{kind}>}}"', f"reset s_{kind}"]
            return self.fill(pick([*local, *stored, *said]), names)
        form, own = pick(
            [
                (f"let {name}: {kind} = <{kind}>", kind),
                (f"roll {name} = <dice>", "number"),
                (f"draw {name} from <{group}> until <truth>", MEMBERS[group]),
                (f"choose {name} in <{group}> usually most <number>", MEMBERS[group]),
                (f"choose {name} in (<{kind}> for i in [1, 2])", kind),
            ]
        )
        line = self.fill(form, names)
        names.append((name, own))
        return line

    def ruleset(self):
        pick = self.chance.choice
        rules = ["choices sky: fair, rain", "let nowhere: hex = none", "let nobody: unit = none"]
        rules += [f"let as_{kind}(x: {kind}) = x" for kind in MEMBERS]
        rules += [f"state by_{kind}(k: {kind}) = 0" for kind in KEYS]
        for kind, forms in FORMS.items():
            first = "none" if kind in MAY_BE_NONE and pick([0, 0, 1]) else forms[0]
            rules += [f"state s_{kind}: {kind} = {first}"]
            self.lets += [(f"s_{kind}", kind)]
        for name in ("f_1", "f_2", "f_3"):
            kind, taken = pick([*FORMS]), pick([*FORMS])
            form = f"let {name}(x: {taken}): {kind} = <{kind}>"
            for part in "ab":
                stage = pick([f"is <{kind}>", *STAGES.get(kind, ())])
                form += f"\nmodify {name}{part}: {name}(x) {stage} when <truth>"
            rules.append(self.fill(form, [("x", taken)]))
            self.lets.append((f"{name}(<{taken}>)", kind))
        group, unit = pick([*MEMBERS]), [("x", "unit")]
        both = [*unit, ("y", MEMBERS[group])]
        rules += [
            self.fill(f"action act(x in <units>, y in <{group}>) ", []) + self.block(both, []),
            self.fill('forbid no: act(x, y) "No" when <truth>', both),
            self.fill("trigger t_1 after act(x) when <truth> ", unit) + self.block(unit, [], 1),
            self.fill("trigger t_2(x in units) once when begun and <truth> ", unit)
            + self.block(unit, [], 0),
        ]
        rules += [f"procedure p{n} {self.block([], [f'p{n - 1}'] * (n > 0))}" for n in range(8)]
        rules += ["state begun = false", "action go(n in numbers(0, 7)) {", "set begun = true"]
        rules += [f"if n == {n} {{ p{n} }}" for n in range(8)]
        rules += ["}", "sequence turn { orders }", "procedure orders { as Blue { must once go } }"]
        return "\n".join(rules)


def faults_in_play(folder, seed):
    """Starts with each procedure in turn, and plays on at random."""
    start, chance = hexside.load(folder).start("opening"), random.Random(seed)
    for option in hexside.pending(start).options:
        state = start
        try:
            for _ in range(12):
                state = hexside.apply(state, option)
                if isinstance(step := hexside.pending(state), hexside.Result):
                    break
                option = chance.choice(step.options)
        except hexside.RulesetError as error:
            yield from error.diagnostics


@pytest.mark.parametrize("seed", range(20))
def test_a_well_typed_program_runs_or_names_its_faulty_line(tmp_path, seed):
    text = Author(seed).ruleset()
    for fault in faults_in_play(island(tmp_path, text, TABLES), seed):
        assert fault.code in ("evaluation", "endless"), str(fault)
        assert fault.file.endswith("main.rules"), str(fault)
        assert 1 <= fault.line <= text.count("\n") + 1
