"""Plays a compiled ruleset: the machine, and what is built on it."""
