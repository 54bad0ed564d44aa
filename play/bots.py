"""Players that need no person."""

import random

from .game import Game


def random_option(game: Game, chance: random.Random) -> str:
    """Each action on offer is as likely as any other, however many ways it can be begun."""
    by_action: dict[str | None, list[str]] = {}
    for spelling, option in game.options.items():
        by_action.setdefault(option.action, []).append(spelling)
    if (done := by_action.pop("", None)) and chance.randrange(len(game.options)) == 0:
        return done[0]
    return chance.choice(chance.choice([*by_action.values()]))
