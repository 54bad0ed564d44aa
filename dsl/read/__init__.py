"""Finds a ruleset's files and turns their bytes into text and YAML nodes."""
