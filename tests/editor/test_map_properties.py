"""Random gestures on every kind of grid give the board that plain dictionaries say they should."""

import random
import re

import pytest

from hexside.dsl.compiler import Project
from hexside.dsl.edit.map import hexsides, lines, painting, places, regions
from hexside.dsl.edit.splices import Edit, EditError, Splice
from hexside.editor.document import Document

from support import write

GRIDS = [
    *(
        (f"orientation: {orientation}, stagger: {stagger}", "0101..0807")
        for orientation in ("flat", "pointy")
        for stagger in ("odd", "even", "slant", "backslant")
    ),
    ("orientation: pointy, stagger: slant, lettering: doubled", "X7..DD13"),
    ("lettering: spreadsheet, first: column, rows_run: north, columns_run: west", "X1..AD7"),
    (
        "sheets: {1: {columns: 4, rows: 7}, 2: {columns: 4, rows: 7, columns_before: 4}}",
        "1:0101..2:0407",
    ),
]
WATER = ("sea", "lake")
NAMES = ["Ashby", "Port Said", "Brest-Litovsk", "Köln", "Ely", "from", "St. Ives, North", "Ur"]


class Model:
    """Makes each gesture twice: through the text, and on dictionaries."""

    def __init__(self, document, seed):
        self.document, self.chance = document, random.Random(seed)
        self.layout = self.board.layout
        self.terrain, self.country = dict.fromkeys(self.layout.hexes, "clear"), {}
        self.objectives, self.cities, self.regions, self.notes = set(), {}, {}, []
        self.unnamed, self.lines = {"border": set(), "railway": set()}, {}

    @property
    def board(self):
        return self.document.compiled.ruleset.board

    def do(self, gesture, *arguments):
        self.document.perform(gesture(self.document.workspace(), *arguments))

    def does_unless_needed(self, gesture, *arguments):
        """A name that text out of reach depends on is the one good reason to refuse."""
        try:
            self.do(gesture, *arguments)
        except EditError as error:
            if "depends on its name" not in str(error) or not self.document.active:
                raise
            return False
        return True

    def blot(self):
        centre = self.chance.choice([*self.layout.hexes])
        near = self.layout.within(self.chance.choice([0, 1, 1, 2, 4]), [centre])
        share = self.chance.choice([0.5, 1, 1])
        return {label for label in near if self.chance.random() < share} | {centre}

    def wander(self, kind, start=(), avoid=()):
        """Hexsides in one line, found from the ends of each and not by the gestures' geometry."""
        ends = self.layout.ends if kind in ("river", "border") else tuple
        every = [side for side in self.layout.hexsides() if side not in avoid]
        route = [*start] or [self.chance.choice(every)]
        for _ in range(self.chance.randint(0, 6)):
            seen = {stop for side in route[:-1] for stop in ends(side)}
            tips = [stop for stop in ends(route[-1]) if stop not in seen][-1:]
            seen |= set(ends(route[-1]))
            onward = [s for s in every if seen.intersection(ends(s)) == set(tips) and tips]
            route += self.chance.sample(onward, min(1, len(onward)))
        return route

    def fresh(self, taken, prefix=""):
        return self.chance.choice([prefix + n for n in NAMES if prefix + n not in taken] or [None])

    def paint_terrain(self):
        kind = self.chance.choice([None, "clear", "forest", "mountain", *WATER])
        labels = self.blot() - set(self.cities.values() if kind in WATER else ())
        self.do(painting.paint_terrain, kind, labels)
        self.terrain |= dict.fromkeys(labels, kind or "clear")

    def paint_country(self):
        name, labels = self.chance.choice([None, "Westria", "East Mark"]), self.blot()
        self.do(painting.paint_country, name, labels)
        self.country = {h: c for h, c in (self.country | dict.fromkeys(labels, name)).items() if c}

    def mark(self):
        labels, present = self.blot(), self.chance.random() < 0.5
        self.do(painting.set_mark, "objective", labels, present)
        self.objectives = self.objectives | labels if present else self.objectives - labels

    def paint_region(self):
        name, labels = self.chance.choice(["Alps", "Low Lands"]), self.blot()
        held, present = self.regions.pop(name, set()), self.chance.random() < 0.6
        self.do(regions.paint_region, name, labels, present)
        if held := (held | labels if present else held - labels):
            self.regions[name] = held

    def change_place(self):
        land = [label for label, kind in self.terrain.items() if kind not in WATER]
        if not land:
            return
        label, new = self.chance.choice(land), self.fresh(self.cities)
        name = self.chance.choice([*self.cities, None, None])
        verb = self.chance.choice(["move", "rename", "remove"]) if name else "add"
        if verb == "add" and new:
            self.do(places.add_place, "city", new, label)
            self.cities[new] = label
        elif verb == "rename" and new and self.does_unless_needed(places.rename_place, name, new):
            self.cities[new] = self.cities.pop(name)
        elif verb == "remove" and self.does_unless_needed(places.remove_place, name):
            del self.cities[name]
        elif verb == "move" and label not in self.objectives:
            had = self.cities[name] in self.objectives
            if not had and self.does_unless_needed(places.move_place, name, label):
                self.cities[name] = label

    def draw_unnamed(self):
        kind = self.chance.choice([*self.unnamed])
        drawn, route = self.unnamed[kind], self.wander(kind)
        if drawn and self.chance.random() < 0.4:
            gone = {*route, *self.chance.sample(sorted(drawn), min(2, len(drawn)))}
            self.do(hexsides.set_hexside, kind, sorted(gone), False)
            drawn -= gone
        else:
            self.do(self.chance.choice([hexsides.add_line, hexsides.set_hexside]), kind, route)
            drawn |= set(route)

    def change_line(self):
        name, new = self.chance.choice([*self.lines, None]), self.fresh(self.lines, "Old ")
        verb = self.chance.choice(["extend", "extend", "shorten", "cut", "rename", "remove"])
        if name is None:
            if new:
                kind = self.chance.choice(["river", "road"])
                self.lines[new] = kind, self.wander(kind)
                self.do(hexsides.add_line, *self.lines[new], new)
            return
        kind, route = self.lines[name]
        if verb == "rename" and new:
            self.do(lines.rename_line, name, new)
            self.lines[new] = self.lines.pop(name)
            return
        if verb == "extend":
            route = self.wander(kind, route)
        elif verb == "cut":
            gone = self.chance.choice(route)
            route = [side for side in route if side != gone]
        else:
            route = self.wander(kind, route[:-2])[:-1] if verb == "shorten" else []
        self.do(lines.redraw_line, name, route)
        self.lines[name] = kind, route
        if not route:
            del self.lines[name]

    def annotate(self):
        """Breaks a list as a person might, with a comment that no gesture may lose."""
        text, note = self.document.texts["main.rules"], f"# Note {len(self.notes)}."
        if breaks := [found.end() for found in re.finditer(r"[0-9NSEW],(?= \w)|:(?= \w)", text)]:
            at = self.chance.choice(breaks)
            self.notes.append(note)
            self.do(lambda _: Edit("Type", (Splice("main.rules", at, at, f"  {note}\n   "),)))

    def play(self, turns):
        self.document.refresh()
        gestures = [self.paint_terrain, self.paint_terrain, self.paint_country, self.paint_region]
        gestures += [self.mark, self.change_place, self.draw_unnamed, self.change_line]
        gestures.append(self.annotate)
        for _ in range(turns):
            self.chance.choice(gestures)()
            self.check()

    def check(self):
        board = self.board
        assert not [each.message for each in self.document.problems if each.is_error]
        assert (board.terrain, board.country) == (self.terrain, self.country)
        assert set(board.marks.get("objective", ())) == self.objectives
        assert set(board.marks.get("city", ())) == set(self.cities.values())
        assert {name: place.hex for name, place in board.places.items()} == self.cities
        assert {name: set(each.hexes) for name, each in board.regions.items()} == self.regions
        assert {kind: set(board.edges.get(kind, ())) for kind in self.unnamed} == self.unnamed
        assert {n: (each.kind, [*each.hexsides]) for n, each in board.lines.items()} == self.lines
        text = self.document.texts["main.rules"]
        assert sorted(re.findall("#.*", text)) == sorted(self.notes)
        assert max(len(line.partition("#")[0].rstrip()) for line in text.split("\n")) <= 100


def saved(document):
    for name, text in document.texts.items():
        (document.folder / name).write_text(text, "utf-8")
    return document.folder


def summary(board):
    return board.terrain, board.country, board.marks, board.edges, board.places, board.regions


def played_out(folder, grid, extent, seed, turns):
    data = f"grid: {{{grid}}}\ncountries: {{Westria: {{}}, East Mark: {{}}}}\n"
    rules = f"hexes: {extent}\nvariant first {{}}\n"
    model = Model(Document(write(folder / "game", rules, data)), seed)
    model.play(turns)
    base = summary(model.board)
    model.document.active = "first"
    model.play(turns)
    game = saved(model.document)

    model.document = Document(
        write(folder / "mine", "variant mine {\n}", manifest="extends: ../game")
    )
    model.notes = []
    model.document.adopted, model.document.active = ("first",), "mine"
    model.play(turns)
    mine = saved(model.document)

    assert summary(Document(game).compiled.ruleset.board) == base
    for each in (game, mine):
        assert not [found.message for found in Project(str(each)).check_each() if found.is_error]


@pytest.mark.parametrize("seed", range(len(GRIDS)))
def test_random_gestures_give_the_board_of_a_plain_model(tmp_path, seed):
    played_out(tmp_path, *GRIDS[seed], seed, turns=25)
