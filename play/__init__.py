"""Games in progress: saved games, dice and bots."""
