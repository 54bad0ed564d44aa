"""The exact distribution of what is under way, by walking every branch and merging equal states."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic

from ..faults import RuleError, RunawayError, Where
from ..pending import Chance, Decision, Option
from ..state import State
from . import machine
from .markov import NeverEndsError, Weight, absorbed

MOST_STATES = 200_000


@dataclass(frozen=True)
class Odds(Generic[Weight]):
    endings: list[tuple[State, Weight]]
    states: int
    declined: dict[Where, str]
    """Offers that were taken to be turned down, with their prompts."""
    guessed: dict[Where, str]
    """Choices that the rules have no usual answer for, and that were made at random."""


def odds(start: State, one: Weight) -> Odds[Weight]:
    """`one` is 1.0 to work in floats, or Fraction(1)."""
    start = start.copy()
    start.is_quiet = True
    states, numbers = [start], {start.key(): 0}
    moves: list[dict[int, Weight]] = []
    declined: dict[Where, str] = {}
    guessed: dict[Where, str] = {}
    for state in states:
        moves.append({})
        question = state.pending
        if not isinstance(question, Chance | Decision):
            continue
        if len(states) > MOST_STATES:
            cause = f"There are more than {MOST_STATES:,} ways for this to go: too many to add up."
            raise RuleError(cause, [question.where])
        if isinstance(question, Decision) and question.usual is None:
            guessed[question.where] = question.prompt
        for option, chance in _branches(question, declined):
            after = machine.apply(state, option)
            after.log, after.rolls = None, 0
            key: Hashable = after.key()
            if (number := numbers.setdefault(key, len(states))) == len(states):
                states.append(after)
            moves[-1][number] = moves[-1].get(number, 0) + one * chance
    try:
        endings = [(states[node], chance) for node, chance in absorbed(moves, one).items()]
    except NeverEndsError as loop:
        questions = (states[node].pending for node in loop.nodes)
        places = dict.fromkeys(q.where for q in questions if isinstance(q, Chance | Decision))
        raise RunawayError("This can come round for ever, whatever the dice.", places) from None
    return Odds(endings, len(states), declined, guessed)


def _branches(
    question: Chance | Decision, declined: dict[Where, str]
) -> Iterable[tuple[Option, Fraction]]:
    if isinstance(question, Chance):
        return zip(question.options, question.probabilities, strict=True)
    if question.usual and question.offered:
        declined[question.where] = question.prompt
    options = (question.usual,) if question.usual else question.options
    return ((option, Fraction(1, len(options))) for option in options)
