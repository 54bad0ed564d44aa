"""Plays Third Reich at random to its end: each scenario with no addenda, each section, and all."""

import random
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import product

import hexside

SCENARIOS = ("1939", "1942", "1944", "campaign")
SECTIONS = tuple("BCDEFGHIJK")
SELECTIONS = ((), *((each,) for each in SECTIONS), SECTIONS)
LONGEST_GAME = 200_000

# Air units and fleets make change, so they are counted in factors. Partisans have area limits.
OVERDRAWN = (
    "(c in countries where c.air_factors > c.air_pool or c.naval_factors > c.naval_pool"
    " or any(buildable(c, t) < 0 for t in unit_types"
    " where t.arm not in [air, fleet, partisan] and (t.strength > 0 or t.arm == airbase)))"
)
TOO_MANY_PARTISANS = "(p in partisans where p.partisan_room < 0)"
DECISIONS_BETWEEN_CHECKS = 50


@cache
def third_reich(variants):
    return hexside.load("third-reich", variants)


def check_pools(state):
    for question in OVERDRAWN, TOO_MANY_PARTISANS:
        if culprits := state.value(question):
            raise AssertionError(f"Units are outside their pools: {culprits}")


def play(scenario, variants, seed, haste=0.0):
    """The end of a game, its decisions, and the seconds that its moves took.

    `haste` is how often a player who may stop does so, besides picking that at random.
    """
    chance, state = random.Random(seed), third_reich(variants).start(scenario)
    decisions, seconds = 0, 0.0
    while not isinstance(question := hexside.pending(state), hexside.Result):
        if isinstance(question, hexside.Chance):
            (option,) = chance.choices(question.options, question.probabilities)
        else:
            is_hasty = "done" in question.options and chance.random() < haste
            option = "done" if is_hasty else chance.choice(question.options)
            decisions += 1
            if decisions % DECISIONS_BETWEEN_CHECKS == 0:
                check_pools(state)
            if decisions > LONGEST_GAME:
                raise AssertionError("The game does not end.")
        began = time.perf_counter()
        state = hexside.apply(state, option)
        seconds += time.perf_counter() - began
    check_pools(state)
    return state, decisions, seconds


def _report(game):
    seed, (variants, scenario) = game
    state, decisions, seconds = play(scenario, variants, seed)
    title = f"{scenario} with {','.join(variants) or 'no addenda'}"
    line = f"{title:<36}{decisions:>7,} decisions{decisions / seconds:>6.0f} a second"
    return f"{line}  {hexside.pending(state).reason}", decisions, seconds


if __name__ == "__main__":
    decisions = seconds = 0
    with ProcessPoolExecutor() as workers:
        for line, made, taken in workers.map(_report, enumerate(product(SELECTIONS, SCENARIOS))):
            print(line, flush=True)
            decisions, seconds = decisions + made, seconds + taken
    print(f"In all, {decisions:,} decisions at {decisions / seconds:.0f} a second on one core.")
