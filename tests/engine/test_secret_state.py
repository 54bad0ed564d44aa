"""What each side can see of states, rolls and the log."""

import pytest

import hexside

from support import island

RULES = """
    state base: hex = none seen by Blue
    state plan(s: side) = 0 seen by s
    state treaty = 0 seen by [Blue, Red]
    state revealed = false
    state spy = 0 seen by if revealed then sides else [Blue]
    action reveal { set revealed = true }
    procedure plot { secretly {
      choose h in [0303, 0304]
      roll die = d6
      set base = h
      say "Based at {h}"
      after 1 turn { say "Later at {h}" }
      stop
    } }
    procedure set_up {
      for s in sides { set s.plan = 7 }
      set treaty = 1
      set spy = 2
      as Blue { plot }
      say "Rules see {base != none}"
    }
    sequence turn { as Red { may once reveal } }
"""


@pytest.fixture(scope="module")
def states(tmp_path_factory):
    states = [hexside.load(island(tmp_path_factory.mktemp("game"), RULES)).start("opening")]
    for option in ("0304", "5", "reveal"):
        states.append(hexside.apply(states[-1], option))
    return states


@pytest.mark.parametrize(
    ("expression", "blue", "red", "onlooker"),
    [
        ("base", "0304", None, None),
        ("[Blue.plan, Red.plan]", [7, 0], [0, 7], [0, 0]),
        ("treaty", 1, 1, 0),
        ("spy", 2, 0, 0),
        ("count(h in hexes where h == base)", 1, 0, 0),
    ],
)
def test_a_secret_reads_to_others_as_never_set(states, expression, blue, red, onlooker):
    seen = [states[2].value(expression, side) for side in ("Blue", "Red", None)]
    assert seen == [blue, red, onlooker]


def test_who_sees_a_secret_can_change(states):
    assert [state.value("spy", "Red") for state in states[2:]] == [0, 2]


def test_only_the_player_sees_what_is_done_secretly_even_after_a_delay(states):
    blue, red = ("\n".join(states[-1].log(side)) for side in ("Blue", "Red"))
    for secret in ("h: 0304", "die: 5", "Based at 0304", "Later at 0304"):
        assert secret in blue
        assert secret not in red
    assert "Rules see true" in red
