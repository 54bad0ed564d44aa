"""Section F: each of Germany's allies gives up at its threshold, and not just short of it."""

import pytest

from support import value

AFRICA = {"Britain": ["Libya", "Egypt"], "France": "French North Africa"}
INITIATIVE = {"allies_have_initiative": True}


def cases(*rows):
    """Each row is a name, a position, and the answer under each variant; "" is the base game."""
    return pytest.mark.parametrize(
        ("position", "variant", "expected"),
        [
            pytest.param(position, variant, expected, id=f"{name}, {variant or 'base game'}")
            for name, position, answers in rows
            for variant, expected in answers.items()
        ],
    )


@cases(
    ("two border hexes and Helsinki", {"USSR": "A46 B45 Helsinki"}, {"": True, "F1": False}),
    (
        "three border hexes",
        {"USSR": "A46 B45", "control": {"USSR": "C44"}},
        {"": False, "F1": True},
    ),
    ("the third is British", {"USSR": "A46 B45", "Britain": "C44"}, {"F1": False}),
)
def test_finland_gives_up_when_soviets_take_its_three_border_hexes(
    ask, position, variant, expected
):
    assert ask("finland_gives_up", variant, **position) is expected


@cases(
    ("two units in one hex", {"USSR": "X34 X34", "air": {"Britain": "X33"}}, {"F2": False}),
    ("two hexes", {"USSR": "X34", "Britain": "Z30"}, {"": False, "F2": True}),
    ("Sofia alone", {"USSR": "Sofia"}, {"": True, "F2": True}),
)
def test_bulgaria_gives_up_on_losing_sofia_or_any_two_hexes(ask, position, variant, expected):
    assert ask("bulgaria_gives_up", variant, **position) is expected


@cases(
    (
        "Bucharest and two more, with Bessarabia and the Vienna Award",
        {
            "USSR": "Bucharest V35 U35",
            "control": {"USSR": "R35, R36, S36, T36, U36, S33, S34, T34"},
        },
        {"": True, "F3": False},
    ),
    ("four hexes", {"USSR": "S35 T35 U35 V35"}, {"": False, "F3": True}),
)
def test_rumania_gives_up_on_losing_four_hexes_that_it_has_kept(ask, position, variant, expected):
    assert ask("rumania_gives_up", variant, **position) is expected


@cases(
    ("Sicily and no landing", {"Britain": "Messina Syracuse"}, {"F4": False}),
    ("half of Sicily and a landing", {"Britain": "Syracuse Taranto"}, {"F4": False}),
    ("Sicily and a British landing", {"Britain": "Messina Syracuse DD22"}, {"": False, "F4": True}),
    (
        "Sardinia and an American landing",
        {"control": {"USA": "Sardinia"}, "USA": "Naples"},
        {"F4": True},
    ),
    (
        "Africa, Sicily, the initiative and a French foothold",
        {"control": AFRICA | {"USA": "Sicily"}, "state": INITIATIVE, "France": "Turin"},
        {"": True, "F4": False},
    ),
)
def test_italy_gives_up_on_a_western_landing_once_an_island_falls(ask, position, variant, expected):
    assert ask("italy_gives_up", variant, **position) is expected


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        pytest.param({}, True, id="all four"),
        pytest.param({"state": {}}, False, id="no initiative"),
        pytest.param({"Italy": "Tripoli"}, False, id="Tripoli holds"),
        pytest.param({"Germany": "Ajaccio"}, False, id="Sardinia without Corsica"),
        pytest.param({"USA": "Cagliari"}, False, id="no foothold"),
    ],
)
def test_base_game_italy_needs_initiative_africa_islands_and_a_foothold(ask, change, expected):
    position = {"control": AFRICA, "state": INITIATIVE, "USA": "Cagliari Naples"}
    assert ask("italy_gives_up", **position | change) is expected


@cases(
    (
        "four hexes off, with aircraft nearer",
        {"USSR": "S34", "air": {"USSR": "S33"}},
        {"F6": False},
    ),
    ("three hexes off", {"USSR": "S33"}, {"": False, "F6": True}),
    ("Poles three hexes off", {"Poland": "Krakow"}, {"F6": False}),
    ("Budapest", {"USSR": "Budapest"}, {"": True}),
)
def test_hungary_gives_up_with_allies_three_hexes_from_budapest(ask, position, variant, expected):
    assert ask("hungary_gives_up", variant, **position) is expected


def test_a_coerced_hungary_outlasts_budapest_and_is_not_paid_for_twice(ask):
    question = "[hungary_gives_up, may_coerce_hungary]"
    assert ask(question, "F6", USSR="Budapest", state={"hungary_coerced": True}) == [False, False]


# S38 is four hexes from the Vienna Award, and farther from the rest of Hungary.
@cases(
    ("four hexes off in 1943", {"USSR": "S38", "date": "spring 1943"}, {"F6": True}),
    ("four hexes off in 1942", {"USSR": "S38", "date": "winter 1942"}, {"F6": False}),
    ("five hexes off, the British nearer", {"USSR": "S39", "Britain": "S38"}, {"F6": False}),
)
def test_germany_may_coerce_hungary_from_1943_with_soviets_near(ask, position, variant, expected):
    assert ask("may_coerce_hungary", variant, **position) is expected


def test_nobody_gives_up_in_the_1939_set_up():
    allies = ["finland", "bulgaria", "rumania", "italy", "hungary"]
    question = f"any([{', '.join(f'{ally}_gives_up' for ally in allies)}])"
    assert value("third-reich", question, "--scenario", "1939-deployed", "--with", "F") == "false"
