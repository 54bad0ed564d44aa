"""Exact odds against sums worked out here."""

import random
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from support import rehearse

D6 = range(1, 7)


def shares(outcomes):
    counts = Counter(outcomes)
    return {outcome: Fraction(n, counts.total()) for outcome, n in counts.items()}


def has_odds(folder, body, expected, rules=""):
    """Asserts the whole distribution of the state `n` after these statements."""
    assert sum(expected.values()) == 1
    lines = [f"expect chance of n == {n} after p == {p}" for n, p in expected.items()]
    rehearse(folder, f"state n = 0; {rules}; procedure p {{; {body}; }}", ";".join(lines))


def throws(count):
    return product(D6, repeat=count)


CASES = {
    "a sum of dice": ("roll x = 3d6 - 2; set n = x", shares(sum(t) - 2 for t in throws(3))),
    "unlike dice": (
        "roll x = d4 + d6; set n = x",
        shares(map(sum, product(range(1, 5), D6))),
    ),
    "the better of two": (
        "roll a = d6; roll b = d6; set n = max(a, b)",
        shares(map(max, throws(2))),
    ),
    "until": (
        "roll x = 2d6 until x != 7 and x > 4; set n = x",
        shares(x for x in map(sum, throws(2)) if x != 7 and x > 4),
    ),
    "the same as a loop": (
        "while n == 7 or n <= 4 { roll x = 2d6; set n = x }",
        shares(x for x in map(sum, throws(2)) if x != 7 and x > 4),
    ),
    "the same by recursion": (
        "roll x = 2d6; if x == 7 or x <= 4 { p } else { set n = x }",
        shares(x for x in map(sum, throws(2)) if x != 7 and x > 4),
    ),
    "hits": (
        "roll x = hits(d6, [1, 3, 3, 9/2]); set n = x",
        shares(sum(d <= k for d, k in zip(t, [1, 3, 3, 4.5], strict=True)) for t in throws(4)),
    ),
    "sure hits and misses": ("roll x = hits(d6, [0, 6, 7]); set n = x", {2: 1}),
    "no dice": ("roll x = hits(d6, []); set n = x + 1", {1: 1}),
    "hits with two dice": (
        "roll x = hits(2d6, [5, 8]); set n = x",
        shares((a + b <= 5) + (c + d <= 8) for a, b, c, d in throws(4)),
    ),
    "repeats weigh a draw": (
        "draw x from (u.strength for u in units); set n = x",
        shares([2, 2, 2, 2, 5]),
    ),
    "draw until": ("draw x from [1, 1, 2, 3] until x < 3; set n = x", shares([1, 1, 2])),
    "usually least": (
        "roll x = d6; choose y in [2, 5] usually least abs(x - y); set n = y",
        shares([2, 2, 2, 5, 5, 5]),
    ),
    "usually most": ("choose u in units usually most u.strength; set n = u.strength", {5: 1}),
    "else at random": ("choose x in [1, 1, 2, 3]; set n = x", shares([1, 2, 3])),
    "a random walk": (
        "set n = 2; while n > 0 and n < 6 { roll x = d6; add if x <= 2 then 1 else -1 to n }",
        {6: Fraction(2**2 - 1, 2**6 - 1), 0: 1 - Fraction(2**2 - 1, 2**6 - 1)},
    ),
    "craps": (
        "roll point = 2d6; if point in [7, 11] { set n = 1 };"
        "if point in [2, 3, 7, 11, 12] { stop };"
        "while true { roll x = 2d6; if x == point { set n = 1 }; if x in [7, point] { stop } }",
        {1: Fraction(244, 495), 0: Fraction(251, 495)},
    ),
    "2 to the 40th ways merge": (
        "repeat 40 { roll x = d2; if x == 1 { set n = 1 } }",
        {0: Fraction(1, 2**40), 1: 1 - Fraction(1, 2**40)},
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_distributions(tmp_path, case):
    has_odds(tmp_path, *CASES[case])


def test_may_is_turned_down_and_must_is_taken_at_random(tmp_path):
    rules = "action big { add 100 to n }; action small(k in [1, 2]) { add k to n }"
    has_odds(tmp_path, "may big; must once small", shares([1, 2]), rules)


def test_triggers_and_modified_dice_count(tmp_path):
    rules = """
        let die = 1d6; modify lucky: die plus 1
        trigger again once when n == 7 { roll x = d2; add x to n }
    """
    expected = shares([*range(2, 7), *range(2, 7), 8, 9])
    has_odds(tmp_path, "roll x = die; set n = x", expected, rules)


@pytest.mark.parametrize("seed", range(3))
def test_a_battle_to_the_death_in_which_the_weakest_fall_first(tmp_path, seed):
    chance = random.Random(seed)
    blue, red = (tuple(sorted(chance.choices([2, 5], k=chance.randint(2, 3)))) for _ in "br")

    def hit_odds(army):
        return shares(sum(d <= k for d, k in zip(t, army, strict=True)) for t in throws(len(army)))

    @cache
    def blue_left(blue, red):
        if not blue or not red:
            return {len(blue): Fraction(1)}
        ours, theirs, ends = hit_odds(blue), hit_odds(red), Counter()
        for (won, p), (lost, q) in product(ours.items(), theirs.items()):
            for left, r in blue_left(blue[lost:], red[won:]).items() if won or lost else ():
                ends[left] += p * q * r / (1 - ours[0] * theirs[0])
        return ends

    rules = """
        let army(s: side) = u in units where u.side == s
        procedure lose(s: side, losses: number) { repeat min(losses, count(s.army)) {
          as s { choose u in s.army usually least u.strength; destroy u }
        } }
    """
    kinds = {2: "infantry", 5: "armor"}
    armies = [f"create {kinds[k]} of Westria" for k in blue[::-1]]
    armies += [f"create {kinds[k]} of Eastria" for k in red[::-1]]
    body = f"""destroy units; {";".join(armies)}
        while any(Blue.army) and any(Red.army) {{
          roll won = hits(d6, u.strength for u in Blue.army)
          roll lost = hits(d6, u.strength for u in Red.army)
          lose(Red, won); lose(Blue, lost)
        }}; set n = count(Blue.army)"""
    has_odds(tmp_path, body, blue_left(blue, red), rules)
