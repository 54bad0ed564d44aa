"""A scenario may change the game's force pools for itself alone."""

import json

import pytest

from support import codes, island, run, value

LATE = """
scenarios:
  late:
    date: spring 1941
    pools:
      Westria:
        start: {infantry: -1, armor: 2}
        fall 1941: {armor: 1}
    setup:
      Westria: [{at: Salonika, units: {armor: 3}}]
  later: {based_on: late, date: fall 1941}
"""


@pytest.mark.parametrize(
    ("scenario", "infantry", "armor"), [("opening", 3, 1), ("late", 2, 3), ("later", 2, 4)]
)
def test_a_scenario_adds_to_the_games_pool(tmp_path, scenario, infantry, armor):
    folder = island(tmp_path, "let held(t: unit_type) = pool(Westria, t, today)", LATE)
    asked = value(folder, "[held(infantry), held(armor)]", "--scenario", scenario)
    assert asked == f"[{infantry}, {armor}]"


def test_a_fixed_date_is_read_from_the_scenario_too(tmp_path):
    folder = island(tmp_path, "let tanks = pool(Westria, armor, fall 1941)", LATE)
    assert (value(folder, "tanks"), value(folder, "tanks", "--scenario", "late")) == ("1", "4")


@pytest.mark.parametrize(
    ("old", "new"), [("infantry: -1", "infantry: -4"), ("armor: 3", "armor: 4")]
)
def test_neither_a_change_nor_a_set_up_may_overdraw_it(tmp_path, old, new):
    assert codes(island(tmp_path, "", LATE.replace(old, new))) == ["pool-exceeded"]


def test_the_build_has_the_whole_pool(tmp_path):
    built = json.loads(run("build", island(tmp_path, "", LATE)).stdout)
    assert built["scenarios"]["late"]["pools"]["Westria"]["start"] == {"armor": 3, "infantry": 2}
