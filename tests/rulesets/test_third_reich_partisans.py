"""Section D: how many partisans there can be, where, and from when."""

import pytest


def column(game, name):
    return {area: row[name] for area, row in game["tables"]["partisans"]["rows"].items()}


def areas(game):
    return {name: set(hexes) for name, hexes in column(game, "area").items()}


def country(board, name):
    return {label for label, node in board()[0].items() if node.get("country") == name}


def may_appear(*names):
    return f"[{', '.join(f'partisans_may_appear({name})' for name in names)}]"


def test_the_base_game_has_12_factors_in_four_countries(third_reich):
    limits = column(third_reich(), "limit")
    assert limits.keys() == {"France", "Greece", "USSR", "Yugoslavia"}
    assert sum(limits.values()) == 12


def test_d1_has_20_factors_with_the_limits_that_the_article_gives(third_reich):
    limits = column(third_reich("D1"), "limit")
    given = {"Yugoslavia": 6, "Greece": 3, "Albania": 1, "Czechia": 1, "Slovakia": 1}
    assert limits.items() >= given.items()
    assert limits.keys() - given.keys() == {"France", "USSR", "Italy", "Poland"}
    assert sum(limits.values()) == 20


def test_the_limits_that_the_article_does_not_give_are_marked_assumed(third_reich):
    assumed = {
        each["part"]
        for rule in third_reich("D1")["rules"]
        if (rule["name"], rule["variant"]) == ("partisans", "D1")
        for each in rule["assumed"]
    }
    assert assumed == {"France", "USSR", "Italy", "Poland"}


def test_d3_adds_britain_spain_and_turkey(third_reich):
    added = {"Britain": 2, "Spain": 3, "Turkey": 4}
    assert column(third_reich("D3"), "limit") == column(third_reich("D1"), "limit") | added


def test_czechoslovakia_has_two_areas(third_reich):
    found = areas(third_reich("D1"))
    assert (found["Czechia"], found["Slovakia"]) == ({"P29", "P30", "P31"}, {"Q32", "Q33"})


def test_polish_partisans_keep_between_the_vistula_and_the_partition_line(third_reich):
    area = areas(third_reich("D1"))["Poland"]
    east_bank, west_bank = {"L35", "M35", "N35", "O34"}, {"K34", "L34", "M34", "N34", "O33"}
    short_of_the_line, past_it = {"K37", "L37", "M36", "O35", "P34"}, {"K38", "M37", "N36", "P35"}
    assert area >= east_bank | short_of_the_line
    assert area.isdisjoint(west_bank | past_it)


@pytest.mark.parametrize("name", ["Albania", "Turkey", "USSR", "Yugoslavia"])
def test_an_undivided_area_is_its_whole_country(third_reich, board, name):
    assert areas(third_reich("addenda"))[name] == country(board, name)


@pytest.mark.parametrize(
    ("name", "outlying"),
    [
        ("Britain", {"AA7", "GG19", "FF35", "GG33", "GG34", "HH33"}),
        ("Italy", {"FF30"}),
        ("Spain", {"BB6", "BB7", "BB8"}),
        ("France", set()),
        ("Greece", set()),
    ],
)
def test_an_area_is_its_country_without_the_colonies(third_reich, board, name, outlying):
    assert areas(third_reich("addenda"))[name] == country(board, name) - outlying


def test_d4_opens_corsica_crete_and_two_hexes_of_ireland(third_reich):
    before, after = areas(third_reich("D3")), areas(third_reich("addenda"))
    gained = {name: after[name] ^ before[name] for name in after if after[name] != before[name]}
    assert gained == {
        "France": {"X20"},
        "Greece": {"GG26", "GG27", "GG28"},
        "Britain": {"F24", "E24"},
    }


@pytest.mark.parametrize(("variant", "in_trieste"), [("D1", False), ("D6", True)])
def test_d6_lets_only_yugoslav_partisans_into_trieste(ask, variant, in_trieste):
    moves = ["Yugoslavia, Trieste", "Yugoslavia, Zagreb", "Yugoslavia, Venice", "Greece, Trieste"]
    question = f"[{', '.join(f'partisans_may_enter({move})' for move in moves)}]"
    assert ask(question, variant) == [in_trieste, True, False, False]


def test_no_partisans_appear_just_short_of_each_areas_condition(ask):
    # P34 is five hexes from Prague. Spain and Turkey are invaded, but their capitals hold.
    found = ask(
        may_appear("Slovakia", "Czechia", "Italy", "Spain", "Turkey", "Greece"),
        "D",
        date="summer 1944",
        USSR="P34",
        air={"USSR": "P33"},
        Germany="Barcelona Istanbul",
    )
    assert found == [False] * 6


def test_partisans_appear_just_at_each_areas_condition(ask):
    found = ask(
        may_appear("Slovakia", "Czechia", "Italy", "Spain", "Turkey", "Greece"),
        "D",
        date="fall 1944",
        USSR="P33",
        Germany="Madrid Ankara Salonika",
        state={"italy_has_surrendered": True},
    )
    assert found == [True] * 6
