"""Resize Map, through its dialog, and as a property on every kind of grid."""

import random
from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from hexside.dsl.edit.resize.margins import Margins
from hexside.dsl.edit.resize.resizing import resize_map
from hexside.dsl.edit.splices import EditError
from hexside.editor.document import Document
from hexside.engine.grid import Cell, Grid, Lettering, Sheet

from support import check, island, run, write


def resize(designer, terrain=None, **margins):
    """What the dialog said last."""
    said = []

    def answer(dialog):
        for side, count in margins.items():
            dialog.sides[side].selectAll()
            QTest.keyClicks(dialog.sides[side], str(count))
        dialog.terrain.setCurrentIndex(dialog.terrain.findData(terrain) if terrain else 0)
        QTest.mouseClick(dialog.ok, Qt.MouseButton.LeftButton)
        said.append(dialog.outcome.text())
        dialog.reject()

    designer.when_asked(answer)
    designer.command("Resize Map…")
    return said[0]


def resized(folder, terrain=None, **margins):
    document = Document(folder)
    document.perform(resize_map(document.workspace(), Margins(**margins), terrain))
    for name, text in document.texts.items():
        (folder / name).write_text(text, "utf-8")
    return document


def refusal(folder, **margins):
    with pytest.raises(EditError) as caught:
        resize_map(Document(folder).workspace(), Margins(**margins))
    return str(caught.value)


def test_a_column_on_the_west_keeps_neighbours_rivers_and_roads(edit, tmp_path):
    designer = edit(island(tmp_path, "road Highway: 0203-0303-0403  # from 0203\n"))
    old = designer.board

    said = resize(designer, "sea", west=1)

    def moved(label):
        return f"{int(label) + 100:04}"

    new = designer.board
    assert said == "Adds 6 hexes. Labels change in all your files: 0101 becomes 0201."
    for label in old.terrain:
        around = [h for h in new.layout.neighbours(moved(label)) if not h.startswith("01")]
        assert around == [*map(moved, old.layout.neighbours(label))]
    assert new.lines["Vardar"].hexsides == tuple(
        (moved(a), moved(b)) for a, b in old.lines["Vardar"].hexsides
    )
    assert len(new.hexes_by_terrain["sea"]) == 12
    texts = designer.document.texts
    assert texts["main.rules"] == "road Highway: 0303-0403-0503  # from 0203\n"
    assert texts["island.rules"].startswith("hexes: 0101..0906\n")
    assert texts["island.yaml"].startswith("grid: {orientation: flat, stagger: odd}\n")


def test_two_rows_on_top_keep_units_and_places_and_one_undo_restores_all(edit, tmp_path):
    designer = edit(island(tmp_path, "terrain forest: 0404\ncity Ambush: 0404\nlabel Wood: 0404\n"))
    before = dict(designer.document.texts)

    resize(designer, north=2)

    board, setup = designer.board, designer.document.compiled.ruleset.scenarios["opening"].setup
    assert board.hexes_by_terrain["forest"] == ("0406",)
    assert board.places["Ambush"].hex == board.places["Wood"].hex == "0406"
    assert [group.hex for group in setup if "armor" in group.units] == ["0406"]
    designer.command("Undo")
    assert designer.document.texts == before


def test_cutting_off_a_city_is_refused_in_the_dialog(edit, tmp_path):
    designer = edit(island(tmp_path))

    said = resize(designer, west=-2)

    assert "still in use: island.rules says `city Salonika: 0203`" in said
    assert not designer.document.is_modified


def test_labels_change_in_rules_tables_examples_and_variants_but_numbers_do_not(tmp_path):
    rules = """
        hexes: 0901..1203
        let home = 0902
        let far(h: hex) = distance(h, 1103) < 1103
        state depot: hex = 1 S 1001
        variant a { terrain swamp: 1001; }
        variant b { terrain swamp: 1001; }
        procedure tell { say "1001 is {distance(home, 0901)} from {0903}"; }
        procedure go { choose h in [home, 1201]; set depot = h; }
        example "picking" in start as Blue { go(); picks 1201; expect depot == 1201; }
    """
    data = """
        tables:
          depth: {title: 1001, rows_by: hex, gives: number, rows: {"1001": 1001}, otherwise: 0}
        sides: {Blue: {}}
        countries: {Ruritania: {}}
        scenarios:
          start:
            date: turn 1
            state: {depot: 1202}
            control:
              Ruritania: 1001, 1002,
                1101..1102 except 1002
    """
    rules = rules.replace("0901..1203", "0101..1203").replace("{ ", "{\n").replace("; ", "\n")
    texts = resized(write(tmp_path, rules, data), west=1).texts

    for line in (
        'let home = "1002"',
        "distance(h, 1203) < 1103",
        "= 1 S 1101",
        "say \"1001 is {distance(home, '1001')} from {'1003'}\"",
        "picks 1301\n",
    ):
        assert line in texts["main.rules"]
    assert texts["main.rules"].count("terrain swamp: 1101") == 2
    for line in ("title: 1001,", '{"1101": 1001}', "depot: 1302", "1201..1202 except 1102"):
        assert line in texts["data.yaml"]
    assert run("test", tmp_path).output.endswith("1 example: 1 passed.\n")


def test_cutting_takes_terrain_and_countries_along_and_keeps_comments(tmp_path):
    rules = "variant v {\n  terrain lake: 0801,  # deep\n    0702, 0802\n  terrain swamp: 0803\n}\n"

    texts = resized(island(tmp_path, rules), east=-1, west=-1).texts

    assert texts["main.rules"] == "variant v {\n  terrain lake:  # deep\n    0702\n}\n"
    assert texts["island.rules"].startswith(
        "hexes: 0201..0706\nterrain mountain: 0601, 0602\n"
        "country Westria: 0201..0406\ncountry Eastria: 0501..0706\n"
    )


@pytest.mark.parametrize(
    ("rules", "margins", "reason"),
    [
        ("variant v {\n fortress: 0801\n}", {"east": -1}, "says `fortress: 0801`"),
        ("port: 0202", {"west": -1}, "needs a coast"),
        ("let west(h: hex) = h.column < 3", {"west": 1}, "`west` uses `.column`"),
        ("variant v {\n terrain swmap: 0301\n}", {"north": 1}, "Mend this mistake first"),
        ("", {"north": -3, "south": -3}, "the whole map"),
        ("", {"north": 999, "east": 999}, "at most 1,000,000 hexes"),
    ],
)
def test_what_would_do_damage_is_refused(tmp_path, rules, margins, reason):
    assert reason in refusal(island(tmp_path, rules), **margins)


def test_labels_get_another_digit_when_they_need_one(tmp_path):
    document = resized(write(tmp_path, "hexes: 0101..9902\ncity Ur: 9901\n"), east=1)

    assert document.texts["main.rules"] == "hexes: 001001..100002\ncity Ur: 099001\n"
    assert document.texts["grid.yaml"] == "grid: {digits: 3}\n"


def test_an_extended_game_grows_where_labels_exist_and_is_never_cut(tmp_path):
    folder = write(tmp_path, manifest="extends: kettle-bridge")

    assert "cannot change" in refusal(folder, west=2)
    assert "cannot be cut off" in refusal(folder, south=-1)
    assert resized(folder, west=1, east=2).texts["map.rules"] == "hexes: 0001..0007, 1101..1207\n"


_SHEETS = Sheet("1", 3, 5), Sheet("2", 3, 5, columns_before=3)
_SCHEMES = {
    "first: column": Grid(),
    "first: row, rows_run: north": Grid(row_first=True),
    "lettering: doubled, columns_run: west": Grid(lettering=Lettering.DOUBLED, row_first=True),
    "lettering: spreadsheet, first: column": Grid(lettering=Lettering.SPREADSHEET),
    "sheets: {1: {columns: 3, rows: 5}, 2: {columns: 3, rows: 5, columns_before: 3}}": Grid(
        sheets=_SHEETS
    ),
}


@pytest.mark.parametrize("scheme", _SCHEMES)
@pytest.mark.parametrize("stagger", ["odd", "even", "slant", "backslant"])
@pytest.mark.parametrize("orientation", ["flat", "pointy"])
def test_any_resizing_moves_the_whole_game_as_one(tmp_path, orientation, stagger, scheme):
    chance = random.Random(orientation + stagger + scheme)
    label = {at: _SCHEMES[scheme].label(Cell(*at)) for at in product(range(1, 7), range(1, 6))}
    inner = [*product(range(2, 6), range(2, 5))]
    wood, fort = label[chance.choice(inner)], label[chance.choice(inner)]
    rules = [
        f"hexes: {label[1, 1]}..{label[6, 5]}",
        f"country Ruritania: {label[1, 2]}..{label[4, 5]}",
        f"river Styx: {label[3, 3]}-{label[4, 3]}, {label[3, 3]}-{label[3, 4]}",
        *(f"place P{c}x{r}: {label[c, r]}" for c, r in inner),
        f"variant wooded {{\n terrain forest: {wood}\n}}\nlet keep = {fort}\n",
    ]
    data = f"grid: {{orientation: {orientation}, stagger: {stagger}, {scheme}}}\n"
    folder = write(tmp_path, "\n".join(rules), data + "countries: {Ruritania: {}}\n")
    margins = {side: chance.choice([-1, 0, 1, 2, 3]) for side in Margins._fields}

    def survey(document):
        """All in terms of places, which have no labels."""
        document.adopted = ("wooded",)
        game = document.workspace().ruleset
        board, point = game.board, game.board.layout.grid.orientation.point
        name = {place.hex: place.name for place in board.places.values()}
        x0, y0 = point(board.layout.hexes[board.places["P2x2"].hex])
        offsets = {name[h]: point(board.layout.hexes[h]) for h in name}
        return (
            {n: (round(x - x0, 6), round(y - y0, 6)) for n, (x, y) in offsets.items()},
            {name[h]: (board.terrain[h], board.country.get(h)) for h in name},
            [(name[a], name[b]) for a, b in board.lines["Styx"].hexsides],
            name[game.definitions["keep"].body.value],
        )

    before = survey(Document(folder))
    document = resized(folder, **margins)

    assert survey(document) == before
    columns, rows = 6 + margins["west"] + margins["east"], 5 + margins["north"] + margins["south"]
    assert len(document.compiled.ruleset.board.terrain) == columns * rows
    assert check(folder) == []
