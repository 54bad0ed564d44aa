"""Triggers, their order, delays and victories."""

import pytest

from support import island, lined, played, rehearse

# `trail` gains a digit for each thing that happens, and so shows their order.
RULES = """
    state n = 0
    state trail = 0
    procedure note(digit: number) { set trail = trail * 10 + digit }
    action put(k in numbers(0, 9)) { set n = k }
"""

TRIGGERS = {
    "before and after": (
        "procedure p { note(2) }; trigger a after p { note(3) }; trigger b before p { note(1) }",
        "p; p",
        123123,
    ),
    "when, with arguments": ("trigger t after put(k) when k > 2 { note(k) }", "put(1); put(3)", 3),
    "before sees the old position": ("trigger t before put { note(n) }", "put(4); put(5)", 4),
    "after an early stop": ("procedure p { stop }; trigger t after p { note(1) }", "p", 1),
    "the given value survives": (
        "procedure p: number { give 7 }; trigger t after p { roll x = d6 }",
        "let v = p; rolls 2; note(v)",
        7,
    ),
    "the arguments survive": (
        "procedure p(k: number) { set k = 9 }; trigger t after p(k) { note(k) }",
        "p(4)",
        4,
    ),
    "once on an event": ("trigger t once after put { note(1) }", "put(1); put(1)", 1),
    "as it comes to hold": ("trigger t when n > 2 { note(n) }", "put(1); put(3); put(4)", 3),
    "again after it ceased": ("trigger t when n > 2 { note(n) }", "put(3); put(1); put(4)", 34),
    "again though an earlier one restores its cause": (
        "trigger a when n == 2 { set n = 3 }; trigger b when n == 3 { note(1) }",
        "put(2); put(2)",
        11,
    ),
    "once on a condition": ("trigger t once when n > 2 { note(n) }", "put(3); put(1); put(4)", 3),
    "one that undoes its cause": (
        "trigger t when n > 2 { note(n); reset n }",
        "put(3); put(4)",
        34,
    ),
    "for each case": (
        "trigger t(k in [1, 2, 3]) when n >= k { note(k) }",
        "put(2); put(1); put(3)",
        1223,
    ),
    "once for each case": (
        "trigger t(k in [1, 2, 3]) once when n >= k { note(k) }",
        "put(2); put(0); put(3)",
        123,
    ),
    "a case that leaves the group": (
        "trigger t(k in numbers(1, n)) when true { note(k) }",
        "put(2); put(1); put(2)",
        122,
    ),
    "two parameters": (
        "trigger t(a in [1, 2], b in numbers(a, 2)) when n > 0 { note(a); note(b) }",
        "put(1)",
        111222,
    ),
    "in the order of their names": (
        "trigger b when n > 0 { note(2) }; trigger a when n > 0 { note(1) };"
        "trigger d after put { note(4) }; trigger c after put { note(3) }",
        "put(1)",
        3412,
    ),
    "again from the first": (
        "trigger a when n == 2 { note(1) }; trigger b when n > 0 { note(2); set n = 2 };"
        "trigger c when n > 0 { note(3) }",
        "put(1)",
        213,
    ),
    "not if an earlier one removed its cause": (
        "trigger a when n > 0 { note(1); reset n }; trigger b when n > 0 { note(2) }",
        "put(1)",
        1,
    ),
    "not in the middle of a procedure": (
        "procedure q { }; procedure p { set n = 1; q; reset n; note(1) };"
        "trigger t when n > 0 { note(2) }",
        "p",
        1,
    ),
    "after each step": (
        "procedure q { }; sequence p { set n = 1; q; reset n; note(1) };"
        "trigger t when n > 0 { note(2) }",
        "p",
        21,
    ),
    "excepted on an event": (
        "trigger t after put(k) { note(k) }; except e: t(k) when k == 2",
        "put(1); put(2); put(3)",
        13,
    ),
    "an exception does not use up once": (
        "trigger t once when n > 0 { note(n) }; except e: t when n == 1",
        "put(1); put(2)",
        2,
    ),
    "as a date begins": (
        "trigger t when today.period == winter { note(1) }",
        "wait 1 turn; note(2); wait 5 turns",
        211,
    ),
    "a delay": ("", "after 2 turns { note(1) }; wait 1 turn; note(2); wait 9 turns", 21),
    "delays by date, then as written": (
        "",
        "after 2 turns { note(3) }; after 1 turn { note(1) }; after 1 turn { note(2) };"
        "wait 2 turns",
        123,
    ),
    "a delay keeps its locals": (
        "procedure p { for k in [1, 2] { let j = k + 4; after k turns { note(j) }; set j = 0 } }",
        "p; wait 2 turns",
        56,
    ),
    "a delay keeps its player": (
        "procedure p { as Red { after 1 turn { if player == Red { note(1) } } } }",
        "p; wait 1 turn; expect player == Blue",
        1,
    ),
    "a delay that is jumped over": (
        "",
        "after 2 turns { note(1) }; add 5 to today; wait 1 turn",
        1,
    ),
    "a delay that repeats": (
        "procedure p { after 2 turns { note(1); p } }",
        "p; wait 7 turns",
        111,
    ),
    "a delay sets off a trigger": (
        "trigger t when n > 0 { note(2) }",
        "after 1 turn { set n = 1 }; after 1 turn { note(3) }; wait 1 turn",
        23,
    ),
}


@pytest.mark.parametrize("case", TRIGGERS)
def test_triggers_and_delays_run(tmp_path, case):
    rules, lines, trail = TRIGGERS[case]
    rehearse(tmp_path, RULES + rules, f"{lines}; expect trail == {trail}")


@pytest.mark.parametrize("cause", ["when n > 0", "after put"])
def test_the_base_games_triggers_run_before_a_variants(tmp_path, cause):
    rules = f"""
        trigger z {cause} {{ say "base" }}
        variant V {{ trigger a {cause} {{ say "variant" }} }}
        sequence turn {{ set last_turn = today\n put(1) }}
    """
    assert played(island(tmp_path, RULES + rules), ["V"])[:2] == ["base", "variant"]


VICTORIES = {
    "at once": ('victory v "Won" for Red when n == 2', "Won: Red wins", 2),
    "for a country's side": ('victory v "Won" for Westria when n == 1', "Won: Blue wins", 1),
    "for none": ('victory v "Peace" for none when n == 1', "Peace: a draw", 1),
    "worked out": (
        'victory v "Won" at end for if n > 2 then Red else Blue',
        "Won: Red wins",
        3,
    ),
    "at end only": ('victory v "Won" at end for Red when n == 1', "Time has run out: a draw", 3),
    "by name": (
        'victory b "B" for Red when n == 1; victory a "A" for Blue when n == 1',
        "A: Blue wins",
        1,
    ),
    "with no when last": (
        'victory a "A" at end for Red; victory b "B" at end for Blue when n == 3',
        "B: Blue wins",
        3,
    ),
    "after triggers": (
        'victory v "Won" for Red when n == 2; trigger z when n == 2 { set n = 5 }',
        "Time has run out: a draw",
        3,
    ),
    "excepted": ('victory v "Won" for Red when n > 0; except e: v when n < 2', "Won: Red wins", 2),
    "the last turn can move": (
        "trigger t once when n == 3 { add 1 to last_turn }",
        "Time has run out: a draw",
        4,
    ),
}


@pytest.mark.parametrize("case", VICTORIES)
def test_a_game_ends(tmp_path, case):
    rules, ending, turns = VICTORIES[case]
    game = """
        state n = 0
        procedure set_up { set last_turn = today + 2 }
        procedure tick { say "tick"; add 1 to n }
        sequence turn { tick }
    """
    log = played(island(tmp_path, lined(game + rules)))
    assert log == ["tick"] * turns + [ending]


def test_the_result_can_be_read(tmp_path):
    rules = 'victory v "Won" for Red when n == 2; sequence turn { as Blue { must put } }'
    lines = "start; put(1); expect not game_over; expect winner == none; put(2);"
    rehearse(tmp_path, RULES + rules, lines + "expect game_over; expect winner == Red")
