"""Turns a ruleset's typed rules into Python functions."""
