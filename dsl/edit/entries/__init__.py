"""Gestures on YAML entries, which keep comments and layout."""
