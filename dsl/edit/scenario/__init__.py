"""Gestures on scenarios and their counters."""
